package levelwright.bench;

import java.util.List;
import levelwright.Levelwright;
import levelwright.preset.io.PresetLibrary;
import levelwright.ruleset.Settings;

/** The built-in rulesets and presets. */
public final class Presets {
    public static final PresetLibrary LIBRARY = new PresetLibrary(Levelwright.rulesets());

    private Presets() {}

    /** A preset's settings after the given {@code ID=VALUE} assignments. */
    public static Settings settings(String preset, String... assignments) {
        return LIBRARY.find(preset).settings().assign(List.of(assignments));
    }
}
