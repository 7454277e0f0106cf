package levelwright.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.ProgressMonitor;
import levelwright.formula.evaluation.Computation;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Program;
import levelwright.formula.evaluation.SimulationResult;
import levelwright.formula.results.Playing;
import levelwright.formula.results.RecentResults;
import levelwright.formula.simulation.Story;
import levelwright.formula.value.Estimate;
import levelwright.formula.value.Outcome;
import levelwright.formula.value.ViewCells;
import org.assertj.core.util.DoubleComparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every rule holds both where the chances are exact and where they are sampled. */
class SimulationTest {
    private static final ProgramSource.Data AREAS = new ProgramSource.Data(
            "area",
            List.of("fights", "gold"),
            List.of("Fields", "Woods"),
            List.of(List.of(2.0, 5.0), List.of(3.0, 100.0)));

    private static ComputedTable asking(SourceBuilder source, String formula) {
        return source.formula("answer", formula).table("t", "row = 1", "answer").computed();
    }

    /** A sampled figure may miss by twice its margin, which happens once in 10,000. */
    private static void assertGives(SourceBuilder source, String formula, double expected) {
        ComputedTable computed = asking(source, formula);
        double margin = computed.estimate(0, 0).map(Estimate::margin).orElse(0.0);
        assertThat(margin).isLessThan(0.1 * Math.max(1, Math.abs(expected)));
        assertThat(SourceBuilder.number(computed.cell(0, 0))).isCloseTo(expected, within(2 * margin + 1e-9));
    }

    private static String faultOf(ComputedTable computed) {
        return ((Outcome.Fault) computed.cell(0, 0)).message();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFormulaSeesTheNewValuesAboveItAndTheOldOnesBelow(boolean sampled) {
        SourceBuilder fibonacci = new SourceBuilder()
                .simulation(
                        "s",
                        "",
                        "turn = 10",
                        sampled,
                        "old | | now",
                        "later | | 0",
                        "sum | | now + before",
                        "before | | old",
                        "now | 1 | sum",
                        "copy | | old");
        assertGives(fibonacci, "MEAN(s.now) + MEAN(s.copy) / 100", 89.55);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withNoUntilThereIsOneTurnAndAValueWithNoNextStays(boolean sampled) {
        assertGives(
                new SourceBuilder().simulation("s", "", "", sampled, "a | 5 |", "b | a + 1 | b * 2"),
                "MEAN(s.a * 1000 + s.b * 10 + s.turns)",
                5121);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNamedRollIsRolledOnceInEachTurn(boolean sampled) {
        SourceBuilder source = new SourceBuilder()
                .formula("die", "1d6")
                .simulation("s", "", "turn = 2", sampled, "a | | a + die", "b | | b + die");
        // Two dice make 7 one time in six. One die twice never would.
        assertGives(source, "CHANCE(AND(s.a = s.b, s.a = 7))", 1.0 / 6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNamedFormulaSeesTheValuesAsTheyStand(boolean sampled) {
        SourceBuilder source = new SourceBuilder()
                .formula("twice", "2 * x")
                .simulation("s", "", "", sampled, "before | | twice", "x | 3 | 10", "after | | twice");
        assertGives(source, "MEAN(100 * s.before + s.after)", 620);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void resultsComeFromTheSameRun(boolean sampled) {
        SourceBuilder source =
                new SourceBuilder().simulation("s", "", "die >= 5", sampled, "die | | 1d6", "sum | | sum + die");
        // A sum of 6 is a 6 at once, or a 1 and then a 5.
        assertGives(source, "CHANCE(AND(s.sum = 6, s.turns = 2))", 1.0 / 36);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void stagesCarryTheValuesOverAndCountTheirOwnTurns(boolean sampled) {
        SourceBuilder source = new SourceBuilder()
                .data(AREAS)
                .simulation("s", "area", "turn = area.fights", sampled, "purse | | purse + area.gold * turn");
        assertGives(source, "MEAN(s[\"Fields\",purse]) + MEAN(s.purse) / 1000 + 1000 * MEAN(s.turns)", 5015.615);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoStagesOfOneRunBelongTogether(boolean sampled) {
        SourceBuilder source = new SourceBuilder().simulation("s", "day = 1..3", "", sampled, "sum | | sum + 1d6");
        assertGives(source, "CHANCE(s.sum - s[2,sum] = 6)", 1.0 / 6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theTurnsOfStagesOfAnyLengthAddUp(boolean sampled) {
        SourceBuilder source = new SourceBuilder().simulation("s", "round = 1..2", "HAPPENS(0.5)", sampled);
        // 1 and 2 turns, or 2 and 1.
        assertGives(source, "CHANCE(s.turns = 3)", 0.25);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInnerSimulationIsPlayedOnceInEachTurnAndSeesTheOuterValues(boolean sampled) {
        SourceBuilder source = new SourceBuilder()
                .simulation("inner", "", "HAPPENS(0.5)", false, "loot | | loot + power")
                .simulation(
                        "outer",
                        "",
                        "turn = 2",
                        sampled,
                        "power | 1 | power * 10",
                        "gold | | gold + inner.loot",
                        "gap | | gap + inner.loot - power * inner.turns");
        assertGives(source, "MEAN(outer.gold) + 1000 * CHANCE(outer.gap <> 0)", 220);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInnerSimulationIsNotPlayedWhereNoBranchNeedsIt(boolean sampled) {
        SourceBuilder source = new SourceBuilder()
                .simulation("fight", "", "foe <= 0", false, "foe | 6 | foe - sword")
                .simulation(
                        "trip",
                        "",
                        "turn = 3",
                        sampled,
                        "sword | | 2 * HAPPENS(0.5)",
                        "blows | | blows + IF(sword > 0, fight.turns, 0)");
        assertGives(source, "MEAN(trip.blows)", 4.5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMeanInsideATurnFollowsTheValues(boolean sampled) {
        SourceBuilder source = new SourceBuilder()
                .simulation("s", "", "turn = 3", sampled, "sum | | sum + MEAN(DICE(turn, 6)) + CHANCE(1d4 <= turn)");
        assertGives(source, "MEAN(s.sum)", 21 + 1.5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void valuesMayBeTextAndMayChooseCells(boolean sampled) {
        SourceBuilder source = new SourceBuilder()
                .data(AREAS)
                .lookup("tax", "0: 0; 50: 1")
                .simulation(
                        "s",
                        "",
                        "",
                        sampled,
                        "place | | PICK(area[*,name], area[*,fights])",
                        "gold | | area[place,gold] - LOOKUP(tax, area[place,gold])");
        assertGives(source, "CHANCE(AND(s.place = \"Woods\", s.gold = 99))", 0.6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCellThatHoldsARollHasOneOutcomeInATurn(boolean sampled) {
        SourceBuilder source = new SourceBuilder()
                .formula("answer", "CHANCE(AND(s.a = s.b, s.a = 2))")
                .formula("hit", "1d4")
                .table("t", "row = 1", "answer")
                .table("weapon", "tier = 1..2", "hit")
                .simulation("s", "", "", sampled, "a | | weapon[1,hit]", "b | | weapon[turn,hit]");
        assertThat(SourceBuilder.number(source.computed().cell(0, 0))).isCloseTo(0.25, within(0.03));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachRowOfATablePlaysAnew(boolean sampled) {
        SourceBuilder source = new SourceBuilder()
                .formula("answer", "CHANCE(SUM(days[*,coin]) = 1)")
                .formula("coin", "s.heads")
                .table("t", "row = 1", "answer")
                .table("days", "day = 1..2", "coin")
                .simulation("s", "", "", sampled, "heads | | HAPPENS(0.5)");
        assertThat(SourceBuilder.number(source.computed().cell(0, 0))).isCloseTo(0.5, within(0.04));
    }

    @Test
    void oneSimulationFillsAHeatMapFromItsAxes() {
        ComputedTable map = new SourceBuilder()
                .simulation("s", "", "hits = needed", false, "hits | | hits + HAPPENS(1 / odds)")
                .grid("t", "needed = 1..3", "odds = 2, 5", "MEAN(s.turns)")
                .computed();
        assertThat(SourceBuilder.column(map, 1))
                .usingComparatorForType(new DoubleComparator(1e-9), Double.class)
                .containsExactly(5.0, 10.0, 15.0);
        assertThat(map.estimate(2, 1)).isEmpty();
    }

    @Test
    void aResultCanBeATablesColumn() {
        ComputedTable table = new SourceBuilder()
                .input("x", 40)
                .simulation("s", "", "", false, "x | x | x + 1d3")
                .table("t", "row = 1", "x, s.x, s.turns")
                .computed();
        assertThat(IntStream.range(0, 3)
                        .mapToDouble(column -> table.cell(0, column).asNumber().orElseThrow()))
                .containsExactly(40.0, 42.0, 1.0);
    }

    @Test
    void theDesignersOwnTurnKeepsItsMeaning() {
        assertGives(
                new SourceBuilder().input("turn", 7).simulation("s", "", "x > 20", false, "x | | x + turn"),
                "MEAN(s.x)",
                21);
    }

    @Test
    void anAxisCalledTurnDoesNotHideASimulationsOwn() {
        ComputedTable table = new SourceBuilder()
                .formula("f", "MEAN(s.turns) + turn")
                .simulation("s", "", "turn = 5", false)
                .table("t", "turn = 1..2", "f")
                .computed();
        assertThat(SourceBuilder.column(table, 0)).containsExactly(6.0, 7.0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRunThatDoesNotEndIsNeverCounted(boolean sampled) {
        SourceBuilder source = new SourceBuilder()
                .simulation("s", "", "NOT(stuck)", sampled, "stuck | HAPPENS(0.25) |")
                .formula("mean", "MEAN(s.turns)")
                .formula("lucky", "PERCENTILE(s.turns, 0.1)")
                .formula("unlucky", "PERCENTILE(s.turns, 0.99)")
                .formula("ends", "CHANCE(s.stuck)")
                .table("t", "row = 1", "mean, lucky, unlucky, ends");
        ComputedTable table = source.computed();
        Outcome never = new Outcome.Empty("never", true);
        assertThat(IntStream.range(0, 4).mapToObj(column -> table.cell(0, column)))
                .containsExactly(never, new Outcome.Value(1), never, never);
        assertThat(table.warnings())
                .singleElement()
                .asString()
                .contains(sampled ? " runs of `s`" : "25% of the runs of `s`", "100,000 turns");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSimulationWithNoValuesCanFailOrNeverEnd(boolean sampled) {
        SourceBuilder endless = new SourceBuilder().simulation("s", "", "0", sampled);
        SourceBuilder failing = new SourceBuilder().simulation("s", "", "1 / (1d2 - 1)", sampled);

        assertThat(asking(endless, "MEAN(s.turns)").cell(0, 0)).isEqualTo(new Outcome.Empty("never", true));
        assertThat(faultOf(asking(failing, "MEAN(s.turns)"))).contains("division by zero, in `until` of `s`");
    }

    /** 0.9999 to the power of 100,000 is 0.0000454. */
    @Test
    void aTinyShareThatDoesNotEndIsNotToldAsNone() {
        ComputedTable table =
                asking(new SourceBuilder().simulation("s", "", "HAPPENS(0.0001)", false), "MEAN(s.turns)");

        assertThat(table.warnings()).singleElement().asString().startsWith("0.0045% of the runs of `s`");
    }

    @Test
    void aSampledShareThatDoesNotEndRestsOnManyRuns() {
        SourceBuilder source =
                new SourceBuilder().runs(2000).simulation("s", "", "NOT(stuck)", true, "stuck | HAPPENS(0.25) |");

        assertThat(asking(source, "MEAN(s.turns)").warnings())
                .singleElement()
                .asString()
                .containsPattern("^2[3-7]% of the runs");
    }

    @Test
    void aCellThatSaysNeverIsNotTakenForARunThatDoesNotEnd() {
        ComputedTable table = new SourceBuilder()
                .formula("answer", "MEAN(s.x)")
                .formula("wait", "MEAN(endless.turns)")
                .table("t", "row = 1", "answer")
                .table("other", "row = 1", "wait")
                .simulation("endless", "", "0", false)
                .simulation("s", "", "", false, "x | | other[1,wait]")
                .computed();

        assertThat(table.cell(0, 0)).isEqualTo(new Outcome.Empty("never", true));
        assertThat(table.warnings()).isEmpty();
    }

    @Test
    void aHeatMapThatNeverEndsIsGivenUpAfterAFewCells() {
        ComputedTable map = new SourceBuilder()
                .simulation("s", "", "foe <= 0", true, "foe | hp | foe + level")
                .grid("t", "level = 1..10", "hp = 1..10", "MEAN(s.turns)")
                .computed();

        assertThat(map.cell(0, 0)).isEqualTo(new Outcome.Empty("never", true));
        assertThat(((Outcome.Fault) map.cell(9, 9)).message()).contains("seems never to end", "`s`");
    }

    @Test
    void aRoughHeatMapThatNeverEndsInPartStillGivesTheOtherCells() {
        Program program = new SourceBuilder()
                .simulation("s", "", "foe <= 0", false, "foe | hp | foe - (level > 9)")
                .grid("t", "level = 1..10", "hp = 1..10", "MEAN(s.turns)")
                .program();
        Computation computation = new Computation(
                program,
                ViewCells.NONE,
                () -> {},
                new Playing(new RecentResults(), program, true, () -> ProgressMonitor.NONE));
        ComputedTable map = computation.table(0);

        assertThat(map.cell(8, 9)).isEqualTo(new Outcome.Empty("never", true));
        assertThat(map.cell(9, 9)).isEqualTo(new Outcome.Value(10));
        // Each of the 90 cells that never end would take over 50 million.
        assertThat(computation.stepsSpent()).isLessThan(500_000_000);
    }

    @Test
    void twoHundredValuesAreSampledBeforeTheirStatesFillTheMemory() {
        String[] values = IntStream.range(0, 200)
                .mapToObj(i -> "v" + i + " | | v" + i + " + 1d6")
                .toArray(String[]::new);

        assertGives(new SourceBuilder().runs(500).simulation("s", "", "turn = 5", false, values), "MEAN(s.v199)", 17.5);
    }

    @Test
    void whatManyStagesLeaveOverDoesNotMoveAPercentile() {
        assertGives(
                new SourceBuilder().simulation("s", "day = 1..30", "HAPPENS(0.9)", false, "x | HAPPENS(0.5) |"),
                "PERCENTILE(s.x, 0.5)",
                0);
    }

    /** The sum of 0.95 to each power from 1 on. A tenth of it comes from runs that are rarer than one in a million million. */
    @Test
    void aMeanThatRestsOnVeryRareRunsTakesThemIn() {
        assertGives(new SourceBuilder().simulation("s", "", "HAPPENS(0.5)", false, "x | 1 | x * 1.9"), "MEAN(s.x)", 19);
    }

    @ParameterizedTest
    @CsvSource({"x * 2, 1", "x * 4, 1", "x * 1.9, 0", "x * 1.2 + 1000, 0"})
    void aMeanThatHasNoEndIsToldAsSuch(String next, int warnings) {
        ComputedTable table =
                asking(new SourceBuilder().simulation("s", "", "HAPPENS(0.5)", false, "x | 1 | " + next), "MEAN(s.x)");

        assertThat(table.warnings()).hasSize(warnings).allMatch(text -> text.contains("`x` of `s` grows so large"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            RANDBETWEEN(1, 500)     # DICE(n, 6)              # 876.75
            RANDBETWEEN(1, 2000)    # DICE(2, n)              # 1001.5
            RANDBETWEEN(2000, 3000) # DICE(n, 6)              # 8750
            RANDBETWEEN(0, 2)       # DICE(n, 6) + 0 * RAND() # 3.5
            1000 * RAND()           # RANDBETWEEN(-0.5, n)    # 249.75
            """)
    void diceMayHaveManyDifferentCountsAndSides(String number, String roll, double mean) {
        assertGives(
                new SourceBuilder().simulation("s", "", "", false, "n | | " + number, "x | | " + roll),
                "MEAN(s.x)",
                mean);
    }

    /** Each turn draws from the same 10,000 runs of the cell, so their error adds up and does not even out. */
    @Test
    void aSimulationThatDrawsFromASampledCellHasNoKnownMargin() {
        ComputedTable table = new SourceBuilder()
                .formula("answer", "MEAN(s.x)")
                .formula("drop", "10 * RAND()")
                .table("t", "row = 1", "answer")
                .table("loot", "row = 1", "drop")
                .simulation("s", "", "turn = 20", true, "x | | x + loot[1,drop]")
                .computed();

        assertThat(SourceBuilder.number(table.cell(0, 0))).isCloseTo(100, within(2.5));
        assertThat(table.estimate(0, 0).orElseThrow().margin()).isInfinite();
    }

    @Test
    void aSimulationThatReadsASampledFigureIsPlayedOnceAndHasNoKnownMargin() {
        Program program = new SourceBuilder()
                .formula("luck", "MEAN(RAND())")
                .table("t", "row = 1", "luck")
                .simulation("s", "day = 1..3", "", true, "x | | x + HAPPENS(t[1,luck])")
                .program();
        AtomicInteger playings = new AtomicInteger();
        Computation computation = new Computation(
                program, ViewCells.NONE, () -> {}, new Playing(new RecentResults(), program, false, () -> {
                    playings.incrementAndGet();
                    return ProgressMonitor.NONE;
                }));
        computation.result(0, 0, 0).figures();
        playings.set(0);

        assertThat(computation
                        .result(0, 2, 0)
                        .figures()
                        .get(1)
                        .estimate()
                        .orElseThrow()
                        .margin())
                .isInfinite();
        assertThat(playings).hasValue(0);
    }

    @ParameterizedTest
    @CsvSource({"100000, true, true", "100001, true, false", "100000, false, true", "100001, false, false"})
    void aRunMayHaveExactlyAHundredThousandTurns(int turns, boolean sampled, boolean ends) {
        SourceBuilder source = new SourceBuilder().runs(2).simulation("s", "", "turn = " + turns, sampled);
        assertThat(asking(source, "MEAN(s.turns)").cell(0, 0))
                .isEqualTo(ends ? new Outcome.Value(turns) : new Outcome.Empty("never", true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            x | | HAPPENS(0.4 * turn) * 0   # a chance of 1.2, where one from 0 to 1 belongs, in `x` of `s` at turn 3
            x | 1e300 | x * 1e5             # too large to hold, in `x` of `s` at turn 2
            x | 1e300 | MIN(x * 1e10, 5)    # too large to hold, in `x` of `s` at turn 1
            x | 1e300 | x * 1e10 > 0        # too large to hold, in `x` of `s` at turn 1
            x | 1e300 | 1 / (x * 1e10)      # too large to hold, in `x` of `s` at turn 1
            x | 1e300 | IF(x * 1e10, 1, 2)  # too large to hold, in `x` of `s` at turn 1
            x | | 1 / (4 - turn)            # division by zero, in `x` of `s` at turn 4
            x | 1 / 0 |                     # division by zero, in `x` of `s` at the start
            x | "a" | x + 1                 # the text `a` where a number belongs, in `x` of `s` at turn 1
            x | | RANDBETWEEN(turn, 2)      # no whole number from its first value to its second, in `x` of `s` at turn 3
            """)
    void aTurnThatFailsSaysWhereAndWhy(String value, String words) {
        for (boolean sampled : new boolean[] {false, true}) {
            assertThat(faultOf(asking(
                            new SourceBuilder().simulation("s", "", "turn = 9", sampled, value), "MEAN(s.turns)")))
                    .contains(words);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            x | | s.x                  # MEAN(s.x)  # `s` depends on itself: s → s
            x | | x + answer           # MEAN(s.x)  # depends on itself
            x | | other.y              # MEAN(s.x)  # other →
            x | x + 1 |                # MEAN(s.x)  # `x` has not started yet
            x | | PREVIOUS(x, 0)       # MEAN(s.x)  # no row above
            x | | x + hp               # MEAN(s.x)  # no slider or formula called `hp`
            x | | 1                    # MEAN(s.z)  # no value `z`
            x | | 1                    # MEAN(s)    # is a simulation; name one of its values
            x | | 1                    # x + 1      # only while its simulation is played
            x | | 1                    # s[2,x]     # a missing stage
            """)
    void aMistakeIsNamed(String value, String formula, String words) {
        SourceBuilder source = new SourceBuilder()
                .simulation("s", "", "", false, value)
                .simulation("other", "", "", false, "y | | s.x");
        assertThat(faultOf(asking(source, formula))).contains(words);
    }

    @Test
    void aSliderChangesTheOutcomeAndNotTheLuck() {
        double[] means = IntStream.range(0, 6)
                .mapToDouble(step -> SourceBuilder.number(asking(
                                new SourceBuilder()
                                        .input("p", 0.3 + 0.0005 * step)
                                        .simulation("s", "", "hits = 3", true, "hits | | hits + HAPPENS(p)"),
                                "MEAN(s.turns)")
                        .cell(0, 0)))
                .toArray();
        // Each step is worth 0.017 turns, where fresh luck would move the mean by 0.1.
        assertThat(IntStream.range(1, means.length).mapToDouble(i -> means[i - 1] - means[i]))
                .allSatisfy(fall -> assertThat(fall).isBetween(0.0, 0.05));
    }

    @Test
    void theResultsAreTheSameOnAnyNumberOfThreads() {
        Program program = new SourceBuilder()
                .data(AREAS)
                .simulation(
                        "fight", "", "foe <= 0", true, "foe | 9 + area[1d2,fights] | foe - DICE(1 + INT(gold / 50), 4)")
                .simulation("s", "area", "turn = 5", true, "gold | | gold + RAND() * area[1d2,gold] / fight.turns")
                .formula("answer", "MEAN(s.gold)")
                .table("t", "row = 1", "answer")
                .program();
        Playing shared = new Playing(
                new RecentResults(), program, false, () -> ProgressMonitor.NONE.using(ForkJoinPool.commonPool()));
        assertThat(new Computation(program, ViewCells.NONE, () -> {}, shared)
                        .table(0)
                        .cell(0, 0))
                .isInstanceOf(Outcome.Value.class)
                .isEqualTo(SourceBuilder.table(program, 0).cell(0, 0));
    }

    @Test
    void aLongPlayingCanBeCancelled() {
        Program program = new SourceBuilder()
                .simulation("s", "", "turn = 90000", true, "x | | x + RAND()")
                .formula("answer", "MEAN(s.x)")
                .table("t", "row = 1", "answer")
                .program();
        AtomicInteger asked = new AtomicInteger();
        ProgressMonitor impatient = new ProgressMonitor() {
            @Override
            public void progress(double done) {}

            @Override
            public boolean isCancelled() {
                return asked.incrementAndGet() > 100;
            }
        };
        Computation computation = new Computation(
                program, ViewCells.NONE, () -> {}, new Playing(new RecentResults(), program, false, () -> impatient));
        assertThatThrownBy(() -> computation.table(0)).isInstanceOf(CancellationException.class);
    }

    @Test
    void theRunThatIsToldIsOneOfThoseThatWereCounted() {
        Program program = new SourceBuilder()
                .simulation("fight", "", "foe <= 0", true, "foe | 20 | foe - 1d6")
                .simulation("s", "day = 1..2", "turn = 2", true, "blows | | blows + fight.turns")
                .program();
        SimulationResult result = new Computation(program, ViewCells.NONE, () -> {}).result(1, 1, 0);
        List<Story.Line> lines = result.story(0.9).orElseThrow().lines();
        double last = lines.get(lines.size() - 1).values().get(0);
        assertThat(lines).hasSize(5);
        assertThat(new Outcome.Value(last)).isEqualTo(result.figures(0.9).get(2).outcome());
        assertThat(lines.stream()
                        .flatMap(line -> line.inner().stream())
                        .mapToInt(fight -> fight.lines().size() - 1)
                        .sum())
                .isEqualTo((int) last);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a + b",
                "a - b",
                "a * b",
                "a / b",
                "a = b",
                "a <> b",
                "a < b",
                "a <= b",
                "a > b",
                "a >= b",
                "MIN(a, b)",
                "MAX(a, b)",
                "AND(a, b)",
                "OR(a, b)",
                "NOT(a)",
                "INT(a * 10) + b",
                "IF(a, b, 7)",
                "a + b - 0.3",
                "FLOAT32(a / 3 + b)",
                "IFS(a > 1, 1, b > 1, 2)"
            })
    void aBatchOfRunsComputesAsTheFormulaLanguageDoes(String formula) {
        for (String numbers :
                List.of("-3, 0, 1, 2, 1e15, 2", "0.1, 0.2, 0.3, 0.1 * 3, -0.7, 0", "1, 0, 2.5, \"x\", 1 / 0, 1e-320")) {
            String pick = "CHOOSE(1d6, " + numbers + ")";
            String guarded = "IFERROR(" + formula + ", -99)";
            SourceBuilder source = new SourceBuilder()
                    .runs(400)
                    .simulation(
                            "s",
                            "",
                            "",
                            true,
                            "x | | IFERROR(a, 4)",
                            "y | | IFERROR(b, 4)",
                            "bad | | IFERROR(0 * (a = 0), 1) + 2 * IFERROR(0 * (b = 0), 1)",
                            "r | | " + guarded)
                    .formula("a", pick)
                    .formula("b", pick);
            String outside = guarded.replaceAll("\\ba\\b", "IF(MOD(s.bad, 2), 1 / 0, s.x)")
                    .replaceAll("\\bb\\b", "IF(s.bad > 1, 1 / 0, s.y)");
            assertThat(asking(source, "CHANCE(s.r = " + outside + ")").cell(0, 0))
                    .as(numbers)
                    .isEqualTo(new Outcome.Value(1));
        }
    }

    /** Each margin holds 19 times in 20, so a few may miss, and none by much. */
    @Test
    void exactAndSampledResultsAgreeWithinTheirMargins() {
        Random random = new Random(29);
        List<String> rolls = List.of(
                "1d4",
                "2d3",
                "die",
                "HAPPENS(0.3)",
                "HAPPENS(1 / (1 + a))",
                "RANDBETWEEN(0, b)",
                "DICE(1 + MOD(a, 2), 3)",
                "HIGHEST(1, 2, 4)",
                "inner.turns",
                "IF(die > 2, 1d3, 0)",
                "turn",
                "area[1d2,fights]");
        List<String> forms = List.of(
                "MIN(6, # + ?)", "MOD(# + ?, 5)", "MAX(0, # - ?) + HAPPENS(0.5)", "IF(? > 1, MIN(a + b, 4), ?)");
        List<String> figures = List.of(
                "MEAN(s.a)",
                "MEAN(s.turns)",
                "CHANCE(AND(s.b > 1, s.turns < 3))",
                "MEAN(s.a * s.b) / MEAN(s.turns)",
                "MEAN(s.b + 1d4)");
        Function<List<String>, String> any = choices -> choices.get(random.nextInt(choices.size()));
        Function<String, String> value = name -> name + " | 1d2 | "
                + Pattern.compile("\\?")
                        .matcher(any.apply(forms).replace("#", name))
                        .replaceAll(mark -> any.apply(rolls));
        List<Double> misses = new ArrayList<>();
        for (int model = 0; model < 40; model++) {
            String stages = any.apply(List.of("", "day = 1..2"));
            String until = "OR(a = b, turn = " + (2 + random.nextInt(4)) + ")";
            String[] values = {value.apply("a"), value.apply("b")};
            Function<Boolean, ComputedTable> played = sampled -> {
                SourceBuilder source = new SourceBuilder()
                        .data(AREAS)
                        .formula("die", "1d4")
                        .simulation("s", stages, until, sampled, values)
                        .simulation("inner", "", "OR(left <= 0, turn = 3)", false, "left | a + 2 | left - 1d3");
                figures.forEach(figure -> source.formula("f" + figures.indexOf(figure), figure));
                return source.table("t", "row = 1", "f0, f1, f2, f3, f4").computed();
            };
            ComputedTable exact = played.apply(false);
            ComputedTable sampled = played.apply(true);
            for (int figure = 0; figure < figures.size(); figure++) {
                assertThat(exact.estimate(0, figure))
                        .as(Arrays.toString(values))
                        .isEmpty();
                double gap = Math.abs(
                        SourceBuilder.number(exact.cell(0, figure)) - SourceBuilder.number(sampled.cell(0, figure)));
                misses.add(gap / (sampled.estimate(0, figure).orElseThrow().margin() + 1e-9));
            }
        }
        assertThat(misses).allMatch(miss -> miss < 2);
        assertThat(misses.stream().filter(miss -> miss > 1)).hasSizeLessThan(misses.size() / 10);
        assertThat(misses.stream().filter(miss -> miss > 0.25)).hasSizeGreaterThan(misses.size() / 4);
    }
}
