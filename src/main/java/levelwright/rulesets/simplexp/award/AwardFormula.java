package levelwright.rulesets.simplexp.award;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.formula.evaluation.RecentPrograms;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.FormulaArguments;
import levelwright.ruleset.capability.QuickEdit;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.workbook.call.Arguments;

/** The names that a builder's award formula can use, and a way to start one. */
public final class AwardFormula implements FormulaArguments {
    public static final String NAME = "award";

    static final String CR = "cr";

    /** What the formula is told of the player and the party that is present. */
    static final List<String> PARTY =
            List.of("level", "players", "average_level", "highest_level", "lowest_level", "henchmen", "associates");

    static final List<String> ARGUMENTS = Lists.concat(List.of(CR), PARTY);

    private static final String EXAMPLE = "A short example";

    /** Kept with the ruleset, so that a slider does not have the formula parsed again. Each size of batch is a program. */
    final RecentPrograms programs = new RecentPrograms(24);

    /** Henchmen and associates need no entry, since the usual party's settings have those names. */
    @Override
    public Optional<Arguments> arguments(Values values) {
        if (!isInUse(values)) {
            return Optional.empty();
        }
        return Optional.of(new Arguments(
                new Varied("level", "1.." + ServerParameters.levelCap(values)),
                new Varied(CR, "1.." + values.whole(PlayParameters.HIGHEST_CR)),
                Stream.of(
                                Map.entry("players", "party_size"),
                                Map.entry("average_level", "level"),
                                Map.entry("highest_level", "level"),
                                Map.entry("lowest_level", "level"))
                        .filter(argument -> !CustomParameters.isDeclared(argument.getKey(), values))
                        .toList()));
    }

    /** Offered while the rule is a formula that has not been written. */
    public static Stream<QuickEdit> quickEdits(Values values, String view) {
        return !isInUse(values) || exists(values)
                ? Stream.empty()
                : Stream.of(new QuickEdit(
                        "start-award-formula",
                        "Start the award formula from",
                        view,
                        List.of(EXAMPLE, "PWFXP"),
                        (now, choice) -> choice.equals(EXAMPLE)
                                ? withFormula(now, NAME, "10 * cr / (players + henchmen / 2)")
                                : Pwfxp.withDefaults(now)));
    }

    public static boolean isInUse(Values values) {
        return values.text(ServerParameters.AWARD_RULE).equals(ServerParameters.FORMULA);
    }

    public static boolean exists(Values values) {
        return CustomParameters.find(NAME, CustomParameters.FORMULAS, values).isPresent();
    }

    static Values withFormula(Values values, String name, String text) {
        return withEntry(values, CustomParameters.FORMULAS, name, entry -> entry.with(CustomParameters.FORMULA, text));
    }

    /** Changes the list's entry of that name, after adding one if there is none. */
    static Values withEntry(Values values, ListParameter list, String name, UnaryOperator<Values> change) {
        return CustomParameters.find(name, list, values).isPresent()
                ? values.changed(
                        list, entry -> ListParameter.nameOf(entry).equalsIgnoreCase(name) ? change.apply(entry) : entry)
                : values.appended(list, change.apply(CustomParameters.named(list, name)));
    }
}
