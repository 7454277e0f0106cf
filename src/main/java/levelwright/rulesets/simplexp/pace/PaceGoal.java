package levelwright.rulesets.simplexp.pace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.capability.Aim;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ruleset.capability.Target;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.CellReference;
import levelwright.table.Format;

/**
 * The ready-made solve that sets the hours to a level, by the encounters per level and their increase alone.
 *
 * @param view with {@code column}, where the total hours to each level are
 * @param whose who takes those hours, as in " for the average class"; may be empty
 * @param remarks what else the designer must be told, given the tables before and after
 */
public record PaceGoal(String view, String column, String whose, BiFunction<Evaluator, Evaluator, List<String>> remarks)
        implements GoalProvider {
    private static final Group ASKED = new Group("", "");
    private static final String QUICK = "quick";

    private static final NumberParameter HOURS =
            ASKED.own("hours", "Hours of play", "").positive("", "60", 300, 1_000_000);
    private static final ChoiceParameter EARLY = ASKED.own(
                    "early-levels",
                    "Early levels",
                    "Quick: each level takes more fights than the last, and level 20 six to eight times as many as the first. Even: every level takes the same number of fights.")
            .choice(new Option(QUICK, "Quick"), new Option("even", "Even"));

    @Override
    public List<Goal> goals(Values values) {
        if (!ServerParameters.runsSimpleXp(values)) {
            return List.of();
        }
        int cap = ServerParameters.levelCap(values);
        NumberParameter level = ASKED.own("level", "To reach level", "").whole("", Math.min(20, cap), 2, cap);
        return List.of(new Goal(
                "set-pace",
                "Set the pace",
                Stream.of(Pacing.ID, view).distinct().toList(),
                List.of(HOURS, level, EARLY),
                (evaluator, answers) -> aim(
                        evaluator,
                        answers.whole(level),
                        answers.exact(HOURS).toDouble(),
                        answers.text(EARLY).equals(QUICK))));
    }

    /**
     * Even levels have no increase. Quick ones have an increase equal to the encounters, so that level 20 takes
     * 1 + 19 × 0.33 times the fights of level 1. The solver may stray a little from that, since both are whole numbers.
     */
    private Aim aim(Evaluator evaluator, int level, double hours, boolean quick) {
        CellReference cell = new CellReference(view, level, column);
        if (evaluator.cell(cell).number().isEmpty()) {
            throw new BadInputException("level " + level
                    + " must be within reach before its hours can be set; its row in Pacing says why it is not");
        }
        long encounters = encountersFor(evaluator, cell, hours, quick);
        return new Aim(
                List.of(new Target(cell, hours)),
                Optional.empty(),
                List.of(
                        near(ScriptParameters.ENCOUNTERS, encounters, 1 + encounters / 20),
                        near(ScriptParameters.INCREASE, quick ? encounters : 0, quick ? 1 + encounters / 8 : 0)),
                Aim.USUAL_TOLERANCE,
                (before, after, tolerance, met) -> report(before, after, met, level, hours));
    }

    /** The fewest encounters that take at least these hours, by bisection. */
    private static long encountersFor(Evaluator evaluator, CellReference cell, double hours, boolean quick) {
        long low = 1;
        long high = ScriptParameters.ENCOUNTERS.range().max().floor();
        while (low < high) {
            long middle = (low + high) / 2;
            Values tried = evaluator
                    .values()
                    .with(ScriptParameters.ENCOUNTERS, Value.of(middle))
                    .with(
                            ScriptParameters.INCREASE,
                            new Value.Amount(
                                    ScriptParameters.INCREASE.range().nearest(Rational.of(quick ? middle : 0))));
            if (evaluator
                            .with(evaluator.settings().with(tried))
                            .cell(cell)
                            .number()
                            .orElse(hours)
                    >= hours) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private static Aim.Limit near(NumberParameter setting, long value, long reach) {
        return new Aim.Limit(new Address.TopLevel(setting), Range.of(value - reach, value + reach));
    }

    private List<String> report(Evaluator before, Evaluator after, boolean met, int level, double wanted) {
        String reached = Format.HOURS.show(hours(after, level));
        List<String> sentences = new ArrayList<>();
        sentences.add(
                met
                        ? (before.values().equals(after.values())
                                        ? "Level " + level + " already takes "
                                        : "With these changes, level " + level + " takes ")
                                + reached + whose + "."
                        : "The nearest to " + Format.HOURS.showExactly(wanted) + " that the pacing sliders give is "
                                + reached + whose + ".");
        if (level > 2) {
            sentences.add("The step to level 2 takes " + Format.HOURS.show(hours(after, 2)) + ", and the step to level "
                    + level + " takes " + Format.HOURS.show(hours(after, level) - hours(after, level - 1)) + ".");
        }
        sentences.addAll(remarks.apply(before, after));
        if (!met) {
            sentences.add(
                    "The sliders take whole numbers, and a kill pays at least 1 XP. The hours also depend on kills per hour, quest XP, and any module that Pacing follows.");
        }
        return sentences;
    }

    private double hours(Evaluator evaluator, int level) {
        return evaluator
                .cell(new CellReference(view, level, column))
                .number()
                .orElseThrow(() -> new BadInputException("at that pace the awards round down to nothing, so level "
                        + level + " is never reached; ask for fewer hours"));
    }
}
