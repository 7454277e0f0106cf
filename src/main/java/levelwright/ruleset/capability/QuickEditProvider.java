package levelwright.ruleset.capability;

import java.util.List;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Settings;

/** Offers edits that are made in one step. */
public interface QuickEditProvider extends Capability {
    List<QuickEdit> quickEdits(Values values);

    static List<QuickEdit> quickEditsOf(Settings settings) {
        return settings.ruleset()
                .capability(QuickEditProvider.class)
                .map(provider -> provider.quickEdits(settings.values()))
                .orElse(List.of());
    }
}
