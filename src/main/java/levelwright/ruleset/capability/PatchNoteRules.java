package levelwright.ruleset.capability;

import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Ruleset;

/**
 * What a ruleset's patch notes tell players, beyond the settings that are the game's own.
 *
 * @param designChoices ids of settings and fields whose defaults we assumed, but which change the game
 * @param unmentioned ids of settings, fields and lists that mean nothing to a player
 * @param groupedBy for a list's id, the field that groups its entries, so that a whole new group takes one line
 * @param typicalAwards the XP for a few typical kills, by how the notes name each
 */
public record PatchNoteRules(
        Set<String> designChoices,
        Set<String> unmentioned,
        Map<String, Scalar> groupedBy,
        Function<Values, Map<String, Integer>> typicalAwards)
        implements Capability {
    public static PatchNoteRules withChoices(String... ids) {
        return new PatchNoteRules(Set.of(ids), Set.of(), Map.of(), values -> Map.of());
    }

    public static PatchNoteRules of(Ruleset ruleset) {
        return ruleset.capability(PatchNoteRules.class).orElseGet(PatchNoteRules::withChoices);
    }
}
