package levelwright.analysis;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.solve.SearchBudget;
import levelwright.analysis.solve.Solution;
import levelwright.analysis.solve.SolveRequest;
import levelwright.analysis.solve.Solver;
import levelwright.analysis.solve.Targets;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.ProgressMonitor;
import levelwright.files.sheets.DelimitedText;
import levelwright.files.sheets.TargetImport;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.preset.Check;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private static final CellReference HOURS = new CellReference("pacing", 20, "total_hours");

    /** No test here looks past level 20, and each try takes half as long without those levels. */
    private static final Settings START = Fixtures.settings("simple-xp", "level-cap=20");

    private static SolveRequest request(Settings start, String vary, List<Check> checks, Target... targets) {
        return new SolveRequest(
                start,
                Stream.of(vary.split(" "))
                        .map(path -> SearchVariable.named(path, start))
                        .toList(),
                List.of(targets),
                checks,
                0.02);
    }

    private static Solution solve(SolveRequest request) {
        return new Solver(request, SearchBudget.THOROUGH, ProgressMonitor.NONE.using(ForkJoinPool.commonPool()))
                .solve(early -> {});
    }

    private static Check atMost(String cells, String max) {
        return Check.bounds("Bound", cells, Optional.empty(), Optional.of(NumberReader.read(max)));
    }

    private static String value(Solution solution, String path) {
        SearchVariable variable = SearchVariable.named(path, solution.after().settings());
        return variable.show(variable.present());
    }

    @ParameterizedTest
    @CsvSource({
        "encounters-per-level, 1, 100, encounter-increase, 0, 50, 150, 1000",
        "encounters-per-level, 1, 100, encounter-increase, 0, 50, 61.3, 120",
        "module-xp-scale, 0, 100, cr-offset, -7, 7, 77.7, 1000",
        "cr-penalty, 0, 50, cr-offset, -7, 7, 12, 1000"
    })
    void twoWholeSettingsDoAsWellAsTryingEveryPairAndStayNearest(
            String first, int low, int high, String second, int from, int to, double hours, int mostKills) {
        SearchVariable one = SearchVariable.named(first, START);
        SearchVariable other = SearchVariable.named(second, START);
        record Fit(double kills, double miss, double distance) {}
        Function<Settings, Fit> fit = settings -> {
            Evaluator evaluator = new Evaluator(settings);
            return new Fit(
                    evaluator
                            .cell(new CellReference("pacing", 20, "kills"))
                            .number()
                            .orElse(1e9),
                    Math.rint(1e6 * Math.abs(evaluator.cell(HOURS).number().orElse(1e9) - hours)),
                    Math.pow(moved(one, settings) / (high - low), 2)
                            + Math.pow(moved(other, settings) / (to - from), 2));
        };
        Fit best = IntStream.rangeClosed(low, high)
                .mapToObj(a -> START.with(one.address(), Value.of(a)))
                .flatMap(half -> IntStream.rangeClosed(from, to)
                        .mapToObj(b -> fit.apply(half.with(other.address(), Value.of(b)))))
                .filter(each -> each.kills() <= mostKills)
                .min(Comparator.comparingDouble(Fit::miss).thenComparingDouble(Fit::distance))
                .orElseThrow();

        Settings found = solve(request(
                        START,
                        first + " " + second,
                        List.of(atMost("pacing[20,kills]", "" + mostKills)),
                        new Target(HOURS, hours)))
                .after()
                .settings();
        assertThat(fit.apply(found).miss()).isEqualTo(best.miss());
        assertThat(fit.apply(found).distance()).isEqualTo(best.distance());
    }

    private static double moved(SearchVariable variable, Settings settings) {
        return (double)
                (settings.values().whole((NumberParameter) variable.address().parameter()) - variable.startStop());
    }

    @Test
    void theClassesComeWithinFifteenPercentAtTwoLevelsWithoutAllGrowingStronger() {
        Settings start = Fixtures.settings("classes");
        Evaluator after = solve(request(
                        start,
                        Stream.of("warrior", "survivor", "wizard")
                                .map(name ->
                                        "classes." + name + ".damage-per-str classes." + name + ".vitality-per-con")
                                .collect(joining(" ")),
                        List.of(atMost("combat[10,gap]", "15"), atMost("combat[40,gap]", "15"))))
                .after();
        for (int level : List.of(10, 40)) {
            Function<Evaluator, DoubleSummaryStatistics> ratios =
                    evaluator -> Stream.of("Warrior", "Survivor", "Wizard")
                            .mapToDouble(name -> Fixtures.number(evaluator, "combat[" + level + "," + name + " ratio]"))
                            .summaryStatistics();
            assertThat(ratios.apply(after).getMax() / ratios.apply(after).getMin())
                    .isLessThanOrEqualTo(1.15);
            assertThat(ratios.apply(after).getMax())
                    .isLessThan(1.5 * ratios.apply(new Evaluator(start)).getMax());
        }
    }

    @Test
    void aBoundOnACellWithNoNumberIsNotMet() {
        // The DMG lists no award for a creature more than 7 CR above the level.
        Solution solution = solve(request(START, "cr-penalty", List.of(atMost("dmg-awards[1,CR 20]", "100"))));
        assertThat(solution.isMet()).isFalse();
        assertThat(solution.summary()).isEqualTo("1 check still fails.");
    }

    @Test
    void aCheckThatPassesAtTheStartStillHoldsTheAnswerBack() {
        // The default pays 47 for an even fight at level 1, and a faster pace would pay more.
        SolveRequest request = request(
                START,
                "encounters-per-level encounter-increase module-xp-scale",
                List.of(atMost("awards[1,CR 1]", "47")),
                new Target(HOURS, 25));
        Evaluator after = solve(request).after();
        assertThat(Fixtures.number(after, "awards[1,CR 1]")).isLessThanOrEqualTo(47);
        assertThat(Fixtures.number(after, "pacing[20,total_hours]")).isBetween(24.5, 25.5);
    }

    @Test
    void itGoesPastTheSliderOnlyWhenItMust() {
        Solution solution = solve(request(START, "encounters-per-level", List.of(), new Target(HOURS, 150)));
        assertThat(solution.isMet()).isTrue();
        assertThat(Integer.parseInt(value(solution, "encounters-per-level"))).isGreaterThan(200);
    }

    @Test
    void manySettingsMendAFailingCheckAndGiveTheSameAnswerTwice() {
        SolveRequest request = request(
                START,
                "encounters-per-level encounter-increase cr-penalty max-party-level-gap award-dead-players",
                List.of(atMost("power-levelling[*,*]", "1.25")),
                new Target(HOURS, 150));
        Solution solution = solve(request);
        assertThat(solution.after().cell(HOURS).number().orElseThrow()).isBetween(149.0, 151.0);
        Table carries = solution.after().table("power-levelling");
        assertThat(carries.cell(carries.largest().orElseThrow()).number().orElseThrow())
                .isLessThanOrEqualTo(1.25);
        assertThat(value(solution, "award-dead-players")).isEqualTo("off");
        assertThat(solve(request).after().settings()).isEqualTo(solution.after().settings());
    }

    @Test
    void biowaresCurveGivesThirtyOneAndSix() {
        Evaluator evaluator = Fixtures.evaluator("simple-xp");
        Goal goal = Names.require("goal", "bioware", GoalProvider.goalsOf(evaluator.settings()), Goal::id);
        Solution solution = solve(request(
                evaluator.settings(),
                "encounters-per-level encounter-increase",
                List.of(),
                goal.aim(evaluator).targets().toArray(Target[]::new)));
        assertThat(List.of(value(solution, "encounters-per-level"), value(solution, "encounter-increase")))
                .containsExactly("31", "6");
        assertThat(solution.diagnostics().get(0)).contains("best compromise");
    }

    @Test
    void decimalSettingsRecoverTheCurveThatTheyMade() {
        Settings start = Fixtures.settings("classes");
        Evaluator other = Fixtures.evaluator(
                "classes", "classes.wizard.damage-per-str=0.37", "classes.wizard.vitality-per-con=7");
        Target[] curve = Targets.asIn(
                        CellResolver.range("attributes[*,Wizard vitality..Wizard damage]", new Evaluator(start)), other)
                .toArray(Target[]::new);
        assertThat(solve(request(
                                start,
                                "classes.wizard.damage-per-str classes.wizard.vitality-per-con",
                                List.of(),
                                curve))
                        .after()
                        .settings())
                .isEqualTo(other.settings());
    }

    @Test
    void aMissedTargetSaysWhatLimitsIt() {
        assertThat(solve(request(START, "encounters-per-level", List.of(), new Target(HOURS, 1e6)))
                        .diagnostics())
                .first()
                .asString()
                .contains("highest allowed value");
        assertThat(solve(request(START, "max-party-level-gap", List.of(), new Target(HOURS, 10)))
                        .diagnostics())
                .satisfiesExactly(
                        text -> assertThat(text).contains("Largest level gap` has no effect"),
                        text -> assertThat(text).contains("would help", "`Kills per hour`"));
        assertThat(solve(request(START, "party-size", List.of(), new Target(HOURS, 48)))
                        .diagnostics())
                .first()
                .asString()
                .contains("jumps past");
        Solution bounded = solve(request(
                START, "encounters-per-level", List.of(atMost("pacing[2,kills]", "50")), new Target(HOURS, 150)));
        assertThat(bounded.isMet()).isFalse();
        assertThat(value(bounded, "encounters-per-level")).isEqualTo("50");
        assertThat(bounded.diagnostics()).first().asString().contains("`Bound` is in the way");
    }

    @Test
    void contradictoryTargetsGiveTheCompromiseAndSaySo() {
        Solution solution =
                solve(request(START, "encounters-per-level", List.of(), new Target(HOURS, 40), new Target(HOURS, 90)));
        assertThat(solution.after().cell(HOURS).number().orElseThrow()).isBetween(59.0, 61.0);
        assertThat(solution.diagnostics().get(0)).contains("contradict");
    }

    @Test
    void aCheckThatCannotPassDoesNotCostTheTarget() {
        Solution solution = solve(request(
                START, "encounter-increase", List.of(atMost("power-levelling[*,*]", "1.25")), new Target(HOURS, 60)));
        assertThat(solution.summary()).isEqualTo("The target is met, but 1 check still fails.");
    }

    @Test
    void aTypedValueLeavesAloneWhatHasNoEffectAndMovesTheRestLittle() {
        Settings server = Fixtures.settings("custom-group-server");
        CellReference cell = new CellReference("party_size", 5, "whole_party");
        SolveRequest wish = SolveRequest.forDrag(
                server,
                SearchVariable.all(server),
                new Target(cell, 1.1 * new Evaluator(server).cell(cell).number().orElseThrow()));
        assertThat(new Solver(wish, SearchBudget.QUICK, ProgressMonitor.NONE)
                        .solve(early -> {})
                        .moves())
                .isNotEmpty()
                .map(move -> move.variable().label())
                .isSubsetOf("Group bonus", "Followers", "Follower weight");
        SolveRequest hour = request(START, "encounters-per-level encounter-increase", List.of(), new Target(HOURS, 33));
        assertThat(Integer.parseInt(value(
                        new Solver(hour, SearchBudget.QUICK, ProgressMonitor.NONE).solve(early -> {}),
                        "encounters-per-level")))
                .isBetween(19, 24);
    }

    @Test
    void aValueBetweenStepsHidesNeitherNeighbour() {
        SearchVariable variable =
                SearchVariable.named("inputs.base.value", Fixtures.settings("custom", "inputs.base.value=12"));
        assertThat(LongStream.rangeClosed(variable.startStop() - 1, variable.startStop() + 2)
                        .mapToObj(variable::at)
                        .map(variable::show))
                .containsExactly("10", "12", "15", "20");
        assertThat(variable.show(variable.at(variable.slider().last()))).isEqualTo("500");
    }

    @Test
    void breakingATableIsNoWayToPassItsCheck() {
        Settings start = Fixtures.settings("custom", "formulas.1.formula=(10 - level) / base", "inputs.base.min=0");
        Check rising = new Check(
                "",
                "curve[*,xp_next]",
                Optional.empty(),
                Optional.empty(),
                Optional.of(Check.Trend.RISING),
                Optional.empty(),
                List.of(),
                List.of());
        assertThat(CheckResult.of(rising, new Evaluator(start.assign(List.of("inputs.base.value=0"))))
                        .status())
                .isEqualTo(CheckResult.Status.FAILS);
        assertThat(value(solve(request(start, "inputs.base.value", List.of(rising))), "inputs.base.value"))
                .isEqualTo("-5");
    }

    @Test
    void fromNoLimitTheLoosestGapThatPassesIsNearest() {
        Solution solution =
                solve(request(START, "max-party-level-gap", List.of(atMost("power-levelling[*,*]", "1.25"))));
        // Shared by two, a foe 3 CR up pays 1.35³ ÷ 2 = 1.23, and one 4 up pays 1.66.
        assertThat(value(solution, "max-party-level-gap")).isIn("2", "3");
    }

    @Test
    void aCancelledSearchStopsAtItsNextTry() {
        AtomicInteger asked = new AtomicInteger();
        ProgressMonitor monitor = new ProgressMonitor() {
            @Override
            public void progress(double done) {}

            @Override
            public boolean isCancelled() {
                return asked.incrementAndGet() > 5;
            }
        };
        Solver solver = new Solver(
                request(START, "kills-per-hour quest-xp-per-hour", List.of(), new Target(HOURS, 7.77)),
                SearchBudget.THOROUGH,
                monitor);
        assertThatThrownBy(solver::settings).isInstanceOf(CancellationException.class);
        assertThat(asked.get()).isLessThan(50);
    }

    @Test
    void aPastedColumnRunsDownFromItsCellOrFollowsItsKeys() {
        CellRange from = CellResolver.range("pacing[5,kills]", Fixtures.evaluator("simple-xp"));
        assertThat(TargetImport.pasted(DelimitedText.read("Kills\n30\n\n50\n"), from, note -> {}))
                .containsExactly(
                        new Target(new CellReference("pacing", 5, "kills"), 30),
                        new Target(new CellReference("pacing", 7, "kills"), 50));
        assertThat(TargetImport.pasted(DelimitedText.read("20\t2,5\n"), from, note -> {}))
                .containsExactly(new Target(new CellReference("pacing", 20, "kills"), 2.5));
        assertThatThrownBy(() -> TargetImport.pasted(DelimitedText.read("41\t2\n"), from, note -> {}))
                .hasMessageContaining("cell A1: there is no row `41`");
    }
}
