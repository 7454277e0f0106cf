package levelwright.reports;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import levelwright.analysis.compare.DifferenceFinder;
import levelwright.analysis.compare.SettingDifference;
import levelwright.analysis.compare.SettingDifference.PresetValue;
import levelwright.core.Names;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.PatchNoteRules;

/** Sorts the differences between two presets of one ruleset into changes to the game, and changes to our assumptions. */
public final class GameChanges {
    private final Evaluator before;
    private final Evaluator after;
    private final PatchNoteRules rules;
    private final List<SettingDifference> differences;
    /** The groups' names, by preset and list. */
    private final Map<List<String>, Set<String>> groups = new HashMap<>();

    public GameChanges(Evaluator before, Evaluator after) {
        this.before = before;
        this.after = after;
        rules = PatchNoteRules.of(after.settings().ruleset());
        differences = DifferenceFinder.among(List.of(before.settings(), after.settings()));
    }

    /** The names of the assumptions that differ. */
    public List<String> assumptions() {
        return differences.stream()
                .filter(this::isAssumption)
                .map(difference -> difference.parameter() instanceof ListParameter list
                                && (list.info().origin() == Origin.ASSUMED
                                        || list.info().optional())
                        ? list.label()
                        : difference.label())
                .distinct()
                .toList();
    }

    List<SettingDifference> toTheGame() {
        return differences.stream()
                .filter(difference -> !isAssumption(difference)
                        && !(difference.parameter() instanceof ListParameter list
                                && list.info().origin() == Origin.DISPLAY)
                        && (isWholeEntry(difference)
                                || field(difference)
                                        .filter(field -> !field.info().optional()
                                                && !rules.unmentioned().contains(field.id()))
                                        .isPresent()))
                .toList();
    }

    /** The earlier game under the later assumptions, so that only changes to the game move its figures. Empty if that is not legal. */
    Optional<Evaluator> earlierGame() {
        Values values = before.values();
        for (SettingDifference difference : differences) {
            Optional<Address> was = difference.presetValues().get(0).address();
            Optional<Address> now = difference.presetValues().get(1).address();
            if (isAssumption(difference) && was.isPresent() && now.isPresent()) {
                values = was.get().write(values, now.get().read(after.values()));
            }
        }
        return Optional.of(values)
                .filter(before.settings()::allows)
                .map(legal -> before.with(before.settings().with(legal)).withDisplaySettingsOf(after));
    }

    /** "New: Rat (Cave).", or "New area: Cave." if the other preset has nothing of that group. */
    String newOrRemoved(SettingDifference difference) {
        boolean isNew = difference.presetValues().get(0).isMissing();
        ListParameter list = (ListParameter) difference.parameter();
        Scalar group = rules.groupedBy().get(list.id());
        String verb = isNew ? "New" : "Removed";
        if (group != null
                && difference.presetValues().get(isNew ? 1 : 0).address().orElseThrow()
                        instanceof Address.Field field) {
            String name = (isNew ? after : before)
                    .values()
                    .entries(list)
                    .get(field.index())
                    .text(group);
            if (!groupsOf(isNew ? before : after, list, group).contains(Names.fold(name))) {
                return verb + " " + Names.fold(group.label()) + ": " + name + ".";
            }
        }
        String held = isNew && list instanceof ChangeList
                ? difference.presetValues().get(1).shown()
                : "";
        return verb + ": " + (difference.entry().isEmpty() ? difference.label() : difference.entry())
                + (held.isEmpty() ? "" : ", with " + held) + ".";
    }

    static boolean isWholeEntry(SettingDifference difference) {
        return difference.presetValues().stream().anyMatch(PresetValue::isMissing);
    }

    private Set<String> groupsOf(Evaluator side, ListParameter list, Scalar group) {
        return groups.computeIfAbsent(
                List.of(side.equals(before) ? "before" : "after", list.id()),
                key -> side.values().entries(list).stream()
                        .map(entry -> Names.fold(entry.text(group)))
                        .collect(Collectors.toSet()));
    }

    /** A sequence, such as a campaign or a recipe, is the designer's own content, wherever its first entries came from. */
    private boolean isAssumption(SettingDifference difference) {
        // Formulas beside a ruleset's own views ask questions about the game, and do not change it.
        if (difference.parameter().info().optional()) {
            return !rules.designChoices().contains(difference.parameter().id());
        }
        if (difference.parameter() instanceof SequenceList list) {
            return rules.unmentioned().contains(list.id());
        }
        Parameter deciding = isWholeEntry(difference)
                ? difference.parameter()
                : field(difference).map(Parameter.class::cast).orElse(difference.parameter());
        return deciding.info().origin() == Origin.ASSUMED
                && !rules.designChoices().contains(deciding.id());
    }

    private static Optional<Scalar> field(SettingDifference difference) {
        return difference.presetValues().get(1).address().map(Address::parameter);
    }
}
