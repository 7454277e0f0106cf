package levelwright.model;

import java.util.List;

/**
 * Settings with a name: what a preset file holds.
 *
 * @param otherKeys the file's keys that this version has no use for, each with its JSON, kept for the next save
 */
public record Preset(String name, String description, Settings settings, List<OtherKey> otherKeys) {
    public record OtherKey(String key, String json) {}

    public Preset {
        otherKeys = List.copyOf(otherKeys);
    }

    public static Preset defaults(Ruleset ruleset) {
        return new Preset(ruleset.title(), "", Settings.defaults(ruleset), List.of());
    }

    public Ruleset ruleset() {
        return settings.ruleset();
    }

    public Preset with(Settings changed) {
        return new Preset(name, description, changed, otherKeys);
    }

    public Preset described(String newName, String newDescription) {
        return new Preset(newName, newDescription, settings, otherKeys);
    }
}
