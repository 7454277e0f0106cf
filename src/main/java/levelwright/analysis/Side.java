package levelwright.analysis;

import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.Ruleset;

/** One preset among those compared, under a name that tells it from the others. */
public record Side(String name, Results results) {
    public static Side of(Preset preset) {
        return new Side(preset.name(), new Results(preset.settings()));
    }

    public Ruleset ruleset() {
        return results.settings().ruleset();
    }
}
