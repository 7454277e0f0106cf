package levelwright.analysis;

import static levelwright.Fixtures.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.Fixtures;
import levelwright.analysis.solve.GoalSolver;
import levelwright.analysis.solve.Solution;
import levelwright.cli.CommandRun;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.rulesets.xpandclasses.parameters.HuntingParameters;
import levelwright.table.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalsTest {
    private static final ListParameter CLASSES = HuntingParameters.CLASSES;
    private static final String DEFAULT = "xp-and-classes-default";

    private static Solution solve(Settings start, String id, String... answers) {
        Goal goal = Names.require("goal", id, GoalProvider.allGoalsOf(start), Goal::id);
        Values given = Values.defaults(goal.questions());
        for (String answer : answers) {
            String[] parts = answer.split("=", 2);
            given = given.with(Names.require("question", parts[0], goal.questions(), Scalar::id), parts[1]);
        }
        return GoalSolver.solve(start, goal.aim(new Evaluator(start), given), List.of(), ProgressMonitor.NONE);
    }

    private static DoubleSummaryStatistics hours(Evaluator evaluator, int level) {
        return evaluator.values().entries(CLASSES).stream()
                .mapToDouble(entry ->
                        number(evaluator, "pacing[" + level + "," + ListParameter.nameOf(entry) + " total_hours]"))
                .summaryStatistics();
    }

    private static double worstRatio(Evaluator evaluator, int from, int to) {
        return IntStream.rangeClosed(from, to)
                .mapToDouble(level -> hours(evaluator, level).getMax()
                        / hours(evaluator, level).getMin())
                .max()
                .orElseThrow();
    }

    private static List<String> moved(Solution solution) {
        return solution.moves().stream().map(move -> move.variable().path()).toList();
    }

    @ParameterizedTest
    @CsvSource({"60, 20, quick, 6, 9", "150, 20, even, 0.9, 1.1", "400, 40, quick, 6, 9", "25, 10, even, 0.9, 1.1"})
    void thePaceHasTheHoursAndTheShapeThatWereAskedFor(int hours, int level, String early, double least, double most) {
        Evaluator after = solve(
                        Fixtures.settings("simple-xp"),
                        "set-pace",
                        "hours=" + hours,
                        "level=" + level,
                        "early-levels=" + early)
                .after();
        assertThat(number(after, "pacing[" + level + ",total_hours]")).isCloseTo(hours, within(0.02 * hours));
        assertThat(number(after, "pacing[21,kills]") / number(after, "pacing[2,kills]"))
                .isBetween(least, most);
    }

    @Test
    void settingThePaceMovesNoClassAndTellsWhatBecomesOfTheGap() {
        Solution solution = solve(Fixtures.settings(DEFAULT), "set-pace", "hours=60");
        assertThat(moved(solution)).containsExactly("encounters-per-level", "encounter-increase");
        assertThat(hours(solution.after(), 20).getAverage()).isCloseTo(60, within(1.2));
        assertThat(solution.diagnostics())
                .anyMatch(text -> text.contains(Format.PERCENT.show(100 * worstRatio(solution.after(), 2, 40) - 100)));
    }

    @Test
    void aPaceThatTheSlidersCannotGiveIsNotCalledMet() {
        // One kill a level at 30 kills an hour is 19 ÷ 30 hours.
        Solution solution = solve(Fixtures.settings("simple-xp"), "set-pace", "hours=0.1", "early-levels=even");
        assertThat(solution.isMet()).isFalse();
        assertThat(solution.summary()).contains("nearest", "0.6 h");
    }

    @Test
    void aFourthClassComesWithinTenPercentAtTheSamePaceAndEachClassKeepsWhatItIsBestAt() {
        Settings three = Fixtures.settings(DEFAULT, "encounters-per-level=36", "encounter-increase=37");
        Settings four = three.with(three.values().appended(CLASSES, CLASSES.blank(4)));
        Solution solution = solve(four, "even-by-strengths");

        assertThat(solution.isMet()).isTrue();
        assertThat(worstRatio(solution.after(), 2, 40)).isLessThanOrEqualTo(1.1);
        Map.of(10, 3.0, 20, 1.0, 40, 3.0)
                .forEach((level, percent) -> assertThat(
                                hours(solution.after(), level).getAverage())
                        .isCloseTo(hours(solution.before(), level).getAverage(), withinPercentage(percent)));
        assertThat(moved(solution))
                .allMatch(path -> path.startsWith("classes."))
                .noneMatch(path -> path.matches(".*(xp-|build-).*"));
        assertThat(solution.moves())
                .allSatisfy(move -> assertThat(
                                amount(move.to()) / amount(move.variable().present()))
                        .isBetween(0.6, 1.4));
        List<Values> classes = solution.after().values().entries(CLASSES);
        Map.of(
                        "damage-per-str",
                        0,
                        "vitality-per-con",
                        0,
                        "offence-per-agi",
                        0,
                        "start-str",
                        0,
                        "defence-per-agi",
                        1,
                        "start-agi",
                        1,
                        "mana-per-int",
                        2,
                        "start-int",
                        2)
                .forEach((field, best) -> assertThat(classes)
                        .filteredOn(entry -> amount(entry.byId().get(field))
                                >= amount(classes.get(best).byId().get(field)))
                        .containsExactly(classes.get(best)));
    }

    private static double amount(Value value) {
        return ((Value.Amount) value).number().toDouble();
    }

    @Test
    void noNumberChangesByMoreThanIsAllowedEvenIfItLiesBetweenSteps() {
        Settings start = Fixtures.settings(DEFAULT, "level-cap=5", "classes.warrior.xp-multiplier=1/3");
        Solution solution = solve(start, "even-by-xp", "max-change=10");
        assertThat(solution.isMet()).isFalse();
        // The Warrior is far ahead, so it goes up as far as it may. The slowest goes down as far as the pace allows.
        assertThat(solution.moves())
                .map(Solution.Move::toString)
                .contains("Warrior: XP needed 1/3 → 0.36")
                .anyMatch(move -> move.startsWith("Survivor: XP needed 1 → 0.9"));
        assertThat(hours(solution.after(), 5).getAverage())
                .isCloseTo(hours(solution.before(), 5).getAverage(), withinPercentage(1));
    }

    @Test
    void aClassThatIsToldToCastNoSpellsFightsAsIfThereWereNone() {
        Settings start = Fixtures.settings(DEFAULT, "level-cap=10", "bless-rank=2");
        Solution told = solve(start, "even-by-strengths", "casts-spells-3=false", "max-change=0");
        assertThat(moved(told)).containsExactly("classes.wizard.casts-spells");
        String wizard = "pacing[10,Wizard total_hours]";
        String warrior = "pacing[10,Warrior total_hours]";
        assertThat(number(told.after(), wizard))
                .isEqualTo(number(Fixtures.evaluator(DEFAULT, "use-spells=false"), wizard))
                .isGreaterThan(number(told.before(), wizard));
        assertThat(number(told.after(), warrior)).isEqualTo(number(told.before(), warrior));
    }

    @Test
    void theEvenPresetIsWithinTenPercentAtEveryLevel() {
        assertThat(worstRatio(Fixtures.evaluator("xp-and-classes-even"), 2, 40)).isLessThanOrEqualTo(1.1);
    }

    @Test
    void theCommandSaysWhetherTheToleranceWasMet(@TempDir Path folder) {
        String out = folder.resolve("even.json").toString();
        Function<String, CommandRun> run = more -> CommandRun.of(Lists.concat(
                        List.of("solve", DEFAULT, "--set", "level-cap=12", "--out", out, "--goal"),
                        List.of(more.split(" ")))
                .toArray(String[]::new));
        assertThat(run.apply("even-by-xp --tolerance 22").status()).isZero();
        assertThat(worstRatio(Fixtures.evaluator(out), 2, 12)).isLessThanOrEqualTo(1.22);

        CommandRun missed = run.apply("even-by-xp --tolerance 3");
        assertThat(missed.status()).isEqualTo(1);
        assertThat(missed.err()).contains("No way was found", "within 3%", "their strengths");

        assertThat(run.apply("set-pace --answer hours=many").err()).contains("--answer", "many");
        assertThat(run.apply("set-pace --answer level=13").err()).contains("too high");
        assertThat(run.apply("set-pace --vary cr-penalty").err()).contains("chooses its own");
        assertThat(run.apply("bioware --answer hours=3").err()).contains("asks questions");
    }
}
