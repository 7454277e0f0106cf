package levelwright.ruleset.capability;

import java.util.List;
import java.util.function.Function;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Ruleset;

/**
 * The ruleset has the settings of these others, under the same ids. Their presets can be carried over into it, and it
 * reads and writes their games' files.
 *
 * @param exportWarnings what a game's file cannot hold of these settings
 */
public record BuiltOn(List<String> rulesetIds, Function<Values, List<String>> exportWarnings) implements Capability {
    public static List<String> rulesetIdsOf(Ruleset ruleset) {
        return ruleset.capability(BuiltOn.class).map(BuiltOn::rulesetIds).orElse(List.of());
    }

    /** Whether the ruleset is the one with this id, or is built on it. */
    public static boolean includes(Ruleset ruleset, String id) {
        return ruleset.id().equals(id) || rulesetIdsOf(ruleset).contains(id);
    }
}
