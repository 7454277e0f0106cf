package levelwright.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Program;
import levelwright.formula.evaluation.Trace;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTablesTest {
    private static SourceBuilder curve() {
        return new SourceBuilder()
                .input("base", 100)
                .formula("total", "PREVIOUS(total, 0) + xp")
                .formula("xp", "ROUND(Base * LEVEL ^ 2)")
                .table("curve", "level = 1..4", "xp, total");
    }

    @Test
    void formulasComeInAnyOrderAndPreviousReadsTheRowAbove() {
        ComputedTable computed = curve().computed();
        assertThat(computed.rows().orElseThrow().name()).isEqualTo("level");
        assertThat(computed.columnIds()).containsExactly("xp", "total");
        assertThat(SourceBuilder.column(computed, 1)).containsExactly(100.0, 500.0, 1400.0, 3000.0);
    }

    @Test
    void previousTakesAnyExpressionAndNests() {
        ComputedTable computed = new SourceBuilder()
                .formula("fib", "PREVIOUS(fib + PREVIOUS(fib, 0), 1)")
                .table("t", "n = 1..6", "fib")
                .computed();
        assertThat(SourceBuilder.column(computed, 0)).containsExactly(1.0, 1.0, 2.0, 3.0, 5.0, 8.0);
    }

    @Test
    void previousKeepsToItsOwnColumn() {
        ComputedTable computed = new SourceBuilder()
                .formula("sum", "PREVIOUS(sum, 0) + cr")
                .grid("t", "level = 1..3", "cr = 0.5, 2", "sum")
                .computed();
        assertThat(computed.columnIds()).containsExactly("cr 0.5", "cr 2");
        assertThat(computed.across().orElseThrow().key(0)).isEqualTo("0.5");
        assertThat(SourceBuilder.column(computed, 0)).containsExactly(0.5, 1.0, 1.5);
        assertThat(SourceBuilder.column(computed, 1)).containsExactly(2.0, 4.0, 6.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 1..12 step 5        | 1 6 11
            x = 3..1 STEP -1        | 3 2 1
            x = -0.3..0.1 step 0.1  | -0.3 -0.2 -0.1 0 0.1
            x = -1..0 step 1/3      | -1 -0.666666666667 -0.333333333333 0
            x = step..step*3 step step | 2 4 6
            x = 1/2; 8; step        | 0.5 8 2
            x = 7                   | 7
            """)
    void anAxisIsARangeOrAList(String axis, String keys) {
        assertThat(new SourceBuilder()
                        .input("step", 2)
                        .table("t", axis, "x")
                        .computed()
                        .rowKeys())
                .containsExactly(keys.split(" ", -1));
    }

    @Test
    void aDataTableIsAnAxisUnderItsOwnNameOrAnother() {
        Program program = new SourceBuilder()
                .classes(10)
                .formula("edge", "c.hp - class.hp + class.warrior.int")
                .table("list", "class", "class.hp, class.int")
                .grid("duel", "c = class", "class", "edge")
                .program();
        assertThat(program.problems()).isEmpty();
        assertThat(SourceBuilder.table(program, 0).rows().orElseThrow().isNumbered())
                .isFalse();
        assertThat(SourceBuilder.table(program, 0).rowKeys()).containsExactly("Warrior", "Red Mage");
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 0), 1)).containsExactly(3.0, 9.0);
        assertThat(SourceBuilder.table(program, 1).columnIds()).containsExactly("class Warrior", "class Red Mage");
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 1), 1)).containsExactly(7.0, 3.0);
        assertThat(program.names().keySet()).contains("edge", "c.hp", "class.int", "class.Warrior.hp");
    }

    @Test
    void aFaultMarksWhatUsesItAndNamesWhereItBegan() {
        ComputedTable computed = new SourceBuilder()
                .formula("share", "6 / (level - 2)")
                .formula("sum", "PREVIOUS(sum, 0) + share")
                .formula("safe", "IF(level = 2, 0, share)")
                .table("t", "level = 1..3", "share, sum, safe")
                .computed();
        Outcome.Fault fault = new Outcome.Fault(ErrorCause.DIVISION_BY_ZERO, "division by zero", "share", "level 2");
        assertThat(List.of(computed.cell(1, 0), computed.cell(1, 1), computed.cell(2, 1)))
                .containsOnly(fault);
        assertThat(fault.message()).isEqualTo("division by zero in `share` at level 2");
        assertThat(SourceBuilder.column(computed, 2)).containsExactly(-6.0, 0.0, 6.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            9^9^9^9        | too large
            SQRT(-1) + 1/0 | root of a negative
            CLAMP(1, 5, 2) | above its greatest
            """)
    void aFaultSaysItsCause(String formula, String cause) {
        assertThat(SourceBuilder.of(formula).computed().cell(0, 0))
                .isInstanceOfSatisfying(
                        Outcome.Fault.class, fault -> assertThat(fault.cause()).contains(cause));
    }

    @Test
    void newNumbersReachCellsAndAxesAndLeaveTheOldProgramAlone() {
        Program before = new SourceBuilder()
                .input("top", 2)
                .classes(10)
                .grid("t", "n = 1..top", "class", "n * class.hp")
                .program();
        Program after = before.with(new SourceBuilder()
                .input("top", 3)
                .classes(20)
                .grid("t", "n = 1..top", "class", "n * class.hp")
                .source());
        assertThat(SourceBuilder.column(SourceBuilder.table(after, 0), 0)).containsExactly(20.0, 40.0, 60.0);
        assertThat(SourceBuilder.column(SourceBuilder.table(before, 0), 0)).containsExactly(10.0, 20.0);
        assertThat(SourceBuilder.column(
                        SourceBuilder.table(after.with(SourceBuilder.of("7").source()), 0), 0))
                .containsOnly(7.0);
    }

    @Test
    void anOverrideReachesWhatDependsOnItInEveryTableWithItsAxes() {
        Program program = curve().grid("wide", "cr = 1..2", "level = 2..3", "xp * cr")
                .override("Curve", "2.0", "XP", 1000)
                .program();
        ComputedTable computed = SourceBuilder.table(program, 0);
        assertThat(program.problems()).isEmpty();
        assertThat(SourceBuilder.column(computed, 1)).containsExactly(100.0, 1100.0, 2000.0, 3600.0);
        assertThat(List.of(computed.isOverridden(1, 0), computed.isOverridden(1, 1), computed.isOverridden(2, 0)))
                .containsExactly(true, false, false);
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 1), 0)).containsExactly(1000.0, 2000.0);
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 1), 1)).containsExactly(900.0, 1800.0);
    }

    @Test
    void anOverrideOfOneCellComesBeforeOneOfItsRowAndStaysOutOfNarrowerTables() {
        Program program = curve().classes(10)
                .grid("wide", "level = 1..2", "class", "xp")
                .override("curve", "2", "xp", 1000)
                .override("wide", "2", "class red mage", 5)
                .program();
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 1), 0)).containsExactly(100.0, 1000.0);
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 1), 1)).containsExactly(100.0, 5.0);
        assertThat(SourceBuilder.table(program, 1).override(1, 0)).hasValue(0);
        assertThat(SourceBuilder.number(SourceBuilder.table(program, 0).cell(1, 0)))
                .isEqualTo(1000);
    }

    @Test
    void overridesThatDisagreeMarkTheCell() {
        Program program = curve().override("curve", "2", "xp", 1)
                .override("curve", "2", "xp", 2)
                .program();
        assertThat(program.problems()).hasSize(1);
        assertThat(SourceBuilder.table(program, 0).cell(1, 0)).isInstanceOf(Outcome.Fault.class);
    }

    @Test
    void anOverrideWithNoCellIsReportedAndBlocksNothing() {
        Program program = curve().override("curve", "9", "xp", 1)
                .override("curve", "1", "hp", 1)
                .override("gone", "1", "xp", 1)
                .program();
        assertThat(program.problems())
                .extracting(problem -> problem.location().field())
                .containsExactly("row", "column", "table");
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 0), 0))
                .containsExactly(100.0, 400.0, 900.0, 1600.0);
    }

    @Test
    void aTableIsNotComputedWithoutAnOverrideWhoseOwnTableIsBroken() {
        assertThat(curve().table("other", "level = 1..", "xp")
                        .override("other", "2", "xp", 1)
                        .computed()
                        .blockers())
                .extracting(problem -> problem.location().kind())
                .containsExactly(SourceLocation.Kind.OVERRIDE);
    }

    @Test
    void aTraceFillsInValuesAndStepsIntoEachName() {
        Trace total = curve().override("curve", "2", "total", 7).computed().trace(2, 1);
        assertThat(total.filledIn()).isEqualTo("PREVIOUS(7, 0) + 900");
        assertThat(total.outcome()).isEqualTo(new Outcome.Value(907));
        List<Trace> uses = total.uses().get();
        assertThat(uses)
                .extracting(use -> use.name() + " " + use.where() + " " + use.overridden())
                .containsExactly("total level 2 true", "xp level 3 false");
        assertThat(uses.get(1).filledIn()).isEqualTo("ROUND(100 * 3 ^ 2)");
        assertThat(uses.get(1).uses().get())
                .extracting(Trace::source)
                .containsExactly(Trace.Source.GIVEN, Trace.Source.GIVEN);
    }

    @Test
    void aTraceShowsTheBranchTakenAndTheLookupsPoints() {
        Trace trace = SourceBuilder.of("IF(level > 1, INTERPOLATE(bonus, level) - low, spare)")
                .input("low", -2)
                .input("spare", 1)
                .lookup("bonus", "1: 0; 3: 50")
                .computed()
                .trace(1, 0);
        assertThat(trace.filledIn()).isEqualTo("IF(2 > 1, INTERPOLATE(bonus, 2) - (-2), spare)");
        assertThat(trace.uses().get()).extracting(Trace::name).containsExactly("level", "bonus", "low");
        assertThat(trace.uses().get().get(1).filledIn()).isEqualTo("between the points 1: 0 and 3: 50");
        assertThat(trace.uses().get().get(1).outcome()).isEqualTo(new Outcome.Value(25));
    }
}
