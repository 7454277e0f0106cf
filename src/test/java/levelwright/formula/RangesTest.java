package levelwright.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import levelwright.formula.evaluation.Computation;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Program;
import levelwright.formula.value.Outcome;
import levelwright.formula.value.ViewCells;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class RangesTest {
    private static final double BLANK = Double.NaN;

    /** The cells over which LibreOffice Calc 7.4 worked out {@code range-functions-calc.csv}. */
    private static SourceBuilder overTheSheet(String formula) {
        return new SourceBuilder()
                .table("answer", "n = 1", "f")
                .formula("f", formula)
                .data(new ProgramSource.Data("d", List.of("blank"), List.of("a"), List.of(List.of(BLANK))))
                .formula("x", "CHOOSE(n, 3, 1, 4, 1.5, -5, 9)")
                .formula("mixed", "CHOOSE(n, 10, \"Rare\", d.a.blank, 20, \"rare\", 0)")
                .formula("up", "CHOOSE(n, 1, 5, 10, 10, 20, 50)")
                .formula("down", "CHOOSE(n, 50, 20, 10, 5, 1, 0)")
                .formula("word", "CHOOSE(n, \"Goblin\", \"Goblin King\", \"Ogre\", \"Orc\", \"Rat*\", \"Wolf\")")
                .formula("bad", "IF(n = 3, 1/0, n)")
                .formula("none", "d.a.blank")
                .formula("tiny", "CHOOSE(n, 0.1, 0.2, -0.3, 0.1, 0.2, -0.3)")
                .table("t", "n = 1..6", "x, mixed, up, down, word, bad, none, tiny");
    }

    private static String fault(Outcome outcome) {
        assertThat(outcome).isInstanceOf(Outcome.Fault.class);
        return ((Outcome.Fault) outcome).message();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/values/range-functions-calc.csv")
    void aFunctionGivesWhatCalcGives(String formula, String recorded) {
        // In Excel a wildcard matches only text. Calc lets it match numbers too.
        String calc = formula.equals("COUNTIF(t[*,mixed], \"*\")") ? "2" : recorded;
        ComputedTable computed = overTheSheet(formula).computed();
        assertThat(computed.blockers()).isEmpty();
        Outcome outcome = computed.cell(0, 0);
        if (calc.equals("error")) {
            assertThat(outcome).as(formula).isInstanceOf(Outcome.Fault.class);
        } else if (calc.startsWith("text:")) {
            assertThat(outcome).as(formula).isEqualTo(new Outcome.Text(calc.substring("text:".length())));
        } else {
            double expected = Double.parseDouble(calc);
            assertThat(outcome).as(formula).isInstanceOf(Outcome.Value.class);
            assertThat(SourceBuilder.number(outcome))
                    .as(formula)
                    .isCloseTo(expected, within(Math.abs(expected) * 1e-12));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            t[7,x]                | `t` has no `7`
            t[1.5,x]              | `t` has no `1.5`
            SUM(t[0..3,x])        | `t` has no `0`
            d["Wolf",blank]       | `d` has no `Wolf`
            t[1,"y"]              | a missing column
            t[2,mixed] * 2        | the text `Rare` where a number belongs in `f`
            t[2,mixed] > 2        | the text `Rare` where a number belongs
            SUM(t[*,bad])         | division by zero in `bad` at n 3
            MATCH(4, t[*,x])      | out of order
            answer[1,f] + 1       | a cycle (f → f)
            IFERROR(answer[1,f], 0) | a cycle
            """)
    void aCellThatCannotBeComputedSaysWhy(String formula, String words) {
        assertThat(fault(overTheSheet(formula).computed().cell(0, 0))).contains(words);
    }

    @Test
    void dataTablesHeatMapsAndRowKeysAreReadInOneSyntax() {
        SourceBuilder draft = new SourceBuilder()
                .classes(10)
                .formula("by_name", "class[\"red mage\",hp] + class[1,\"INT\"]")
                .formula("of_map", "map[level,\"class Warrior\"] + map[level,\"Red Mage\"] + SUM(map[2,*])")
                .formula(
                        "best",
                        "INDEX(class[*,name], MATCH(MAX(class[*,int]), class.int, 0)) & \" \" & SUM(t[*,level])")
                .table("t", "level = 1..2", "by_name, of_map, best")
                .grid("map", "level = 1..3", "class", "level * class.hp");
        ComputedTable computed = draft.computed();
        assertThat(SourceBuilder.column(computed, 0)).containsOnly(6.0 + 3);
        assertThat(SourceBuilder.column(computed, 1)).containsExactly(16.0 + 32, 32.0 + 32);
        assertThat(computed.cell(0, 2)).isEqualTo(new Outcome.Text("Red Mage 3"));
    }

    @Test
    void aDataTableThatIsKeyedByNumbersHasNoPositions() {
        SourceBuilder draft = SourceBuilder.of("xp[level,need]")
                .data(new ProgramSource.Data(
                        "xp",
                        List.of("need"),
                        List.of("1", "3", "4"),
                        List.of(List.of(0.0), List.of(900.0), List.of(2700.0))));
        assertThat(draft.computed().cell(2, 0)).isEqualTo(new Outcome.Value(900));
        assertThat(fault(draft.computed().cell(1, 0))).contains("`xp` has no `2`", "level 2");
    }

    @Test
    void namesThatWereFreeBeforeTheirFunctionsExistedKeepWorking() {
        ComputedTable computed = SourceBuilder.of("sum + count * chance + d6 + SUM(sum, 1) + pi")
                .input("sum", 1)
                .input("count", 2)
                .formula("chance", "3")
                .input("d6", 100)
                .input("pi", 3)
                .computed();
        assertThat(SourceBuilder.column(computed, 0)).containsOnly(112.0);
    }

    @Test
    void maxOfAnAxissColumnStillReadsItsRowAndSaysSo() {
        SourceBuilder draft = new SourceBuilder()
                .classes(10)
                .formula("f", "MAX(class.hp)")
                .formula("g", "class.hp / SUM(class.hp)")
                .table("t", "class", "f, g");
        assertThat(SourceBuilder.column(draft.computed(), 0)).containsExactly(10.0, 6.0);
        assertThat(SourceBuilder.column(draft.computed(), 1)).containsExactly(0.625, 0.375);
        assertThat(draft.computed(0).warnings()).singleElement().asString().contains("class[*,hp]");
    }

    @Test
    void bracketsSeeACellThatIsSetByHand() {
        SourceBuilder draft = new SourceBuilder()
                .classes(10)
                .formula("f", "SUM(class[*,hp]) + u[\"Warrior\",g]")
                .formula("g", "1")
                .table("t", "n = 1", "f")
                .table("u", "class", "class.hp, g")
                .override("u", "Warrior", "class.hp", 100)
                .override("u", "Warrior", "g", 1000);
        assertThat(draft.computed().cell(0, 0)).isEqualTo(new Outcome.Value(1106));
    }

    /** Reading each range cell by cell would pass the limit on work at about 7,000 rows. */
    @Test
    void runningTotalsOverManyRowsStayWithinTheLimitOnWork() {
        int rows = 30_000;
        ComputedTable computed = new SourceBuilder()
                .formula("x", "n")
                .formula("so_far", "SUM(t[1..n,x])")
                .formula("to_come", "SUM(t[n.." + rows + ",x])")
                .formula("share", "x / MEDIAN(t[*,x])")
                .table("t", "n = 1.." + rows, "so_far, to_come, share, x")
                .computed();
        for (int n = 1; n <= rows; n += 37) {
            assertThat(computed.cell(n - 1, 0)).isEqualTo(new Outcome.Value(n * (n + 1.0) / 2));
            assertThat(computed.cell(n - 1, 1)).isEqualTo(new Outcome.Value((rows - n + 1.0) * (n + rows) / 2));
            assertThat(computed.cell(n - 1, 2)).isEqualTo(new Outcome.Value(n / 15_000.5));
        }
    }

    @Test
    void aFormulaMayReadLaterRowsHoweverManyThereAre() {
        String deep = "ABS(".repeat(60) + "t[n + 1,left]" + ")".repeat(60);
        ComputedTable computed = new SourceBuilder()
                .formula("left", "IF(n = 5000, 0, 1 + " + deep + ")")
                .table("t", "n = 1..5000", "left")
                .computed();
        assertThat(computed.cell(0, 0)).isEqualTo(new Outcome.Value(4999));
    }

    @Test
    void aCycleThroughTablesMarksOnlyItsOwnCells() {
        ComputedTable computed = new SourceBuilder()
                .formula("a", "IF(n = 2, u[n,b], n)")
                .formula("b", "t[n,a] + 1")
                .formula("far", "t[MOD(n, 900) + 1,far]")
                .table("t", "n = 1..900", "a, far")
                .table("u", "n = 1..3", "b")
                .computed();
        assertThat(fault(computed.cell(1, 0))).contains("a at n 2 → b at n 2 → a at n 2");
        assertThat(computed.cell(2, 0)).isEqualTo(new Outcome.Value(3));
        assertThat(fault(computed.cell(500, 1))).contains("a cycle", "…").hasSizeLessThan(300);
    }

    @Test
    void aCancelledComputationCanBeTakenUpAgain() {
        Program program = new SourceBuilder()
                .formula("left", "IF(n = 3000, 0, 1 + t[n + 1,left])")
                .table("t", "n = 1..3000", "left")
                .program();
        AtomicInteger calls = new AtomicInteger();
        Computation computation = new Computation(program, ViewCells.NONE, () -> {
            if (calls.incrementAndGet() == 3) {
                throw new CancellationException();
            }
        });
        assertThatThrownBy(() -> computation.table(0)).isInstanceOf(CancellationException.class);
        assertThat(computation.table(0).cell(0, 0)).isEqualTo(new Outcome.Value(2999));
    }

    @Test
    void textThatDoublesAndRangesThatRunAwayAreRefusedAndOtherColumnsWork() {
        ComputedTable computed = new SourceBuilder()
                .formula("long", "PREVIOUS(long & long, \"ab\")")
                .formula("slow", "MEDIAN(t[1..n,x])")
                .formula("x", "n")
                .table("t", "n = 1..4000", "long, slow, x")
                .computed();
        assertThat(fault(computed.cell(20, 0))).contains("32,767");
        assertThat(fault(computed.cell(3999, 1))).contains("more work than the limit");
        assertThat(computed.cell(3999, 2)).isEqualTo(new Outcome.Value(4000));
    }

    @Test
    void everyWayOfReadingDataSeesItsTextAndItsBlanks() {
        ComputedTable computed = SourceBuilder.of(
                        "foe.kind & foe[foe,kind] & foe.rat.kind & COUNT(foe[*,kind]) & ISBLANK(foe.kind)")
                .table("u", "foe", "f")
                .data(new ProgramSource.Data(
                        "foe",
                        "name",
                        List.of("kind"),
                        List.of("Rat", "Ghost"),
                        List.of(List.of(BLANK), List.of(BLANK)),
                        Map.of(new ProgramSource.Data.Place(0, 0), "beast")))
                .computed(1);
        assertThat(List.of(computed.cell(0, 0), computed.cell(1, 0)))
                .containsExactly(new Outcome.Text("beastbeastbeast00"), new Outcome.Text("beast01"));
    }
}
