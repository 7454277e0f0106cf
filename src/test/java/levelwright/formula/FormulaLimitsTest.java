package levelwright.formula;

import static org.assertj.core.api.Assertions.assertThat;

import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Program;
import org.junit.jupiter.api.Test;

class FormulaLimitsTest {
    private static SourceBuilder chain(int length, String step) {
        SourceBuilder draft = new SourceBuilder();
        for (int i = length; i > 0; i--) {
            draft.formula("f" + i, step.replace("@", "f" + (i - 1)));
        }
        return draft;
    }

    private static void assertRefused(ComputedTable computed, String words) {
        assertThat(computed.blockers())
                .isNotEmpty()
                .first()
                .extracting(FormulaProblem::message)
                .asString()
                .contains(words);
    }

    @Test
    void eachFormulaIsComputedOncePerCell() {
        ComputedTable computed = chain(60, "@ + @")
                .formula("f0", "level")
                .table("t", "level = 1..2", "f60")
                .computed();
        assertThat(SourceBuilder.column(computed, 0)).containsExactly(0x1p60, 0x1p61);
        assertThat(computed.trace(0, 0).uses().get()).hasSize(1);
    }

    @Test
    void longChainsAndSumsNeedNoDeepStack() {
        assertThat(SourceBuilder.number(chain(10_000, "@ + 1")
                        .formula("f0", "0")
                        .table("t", "x = 1", "f10000")
                        .computed()
                        .cell(0, 0)))
                .isEqualTo(10_000);
        assertThat(SourceBuilder.column(
                        SourceBuilder.of("level" + "+level".repeat(99_999)).computed(), 0))
                .containsExactly(1e5, 2e5, 3e5);
        assertThat(SourceBuilder.column(
                        SourceBuilder.of("-".repeat(100_001) + "1" + "^1".repeat(100_000))
                                .computed(),
                        0))
                .containsOnly(-1.0);
    }

    @Test
    void aLongCycleHasAShortMessage() {
        assertThat(chain(10_000, "@")
                        .formula("f0", "f10000")
                        .table("t", "x = 1", "f5")
                        .computed()
                        .blockers())
                .isNotEmpty()
                .allSatisfy(problem -> assertThat(problem.message())
                        .contains("depends on itself")
                        .hasSizeLessThan(300));
    }

    @Test
    void bracketsNestSixtyFourDeepAndNoDeeper() {
        assertThat(SourceBuilder.of("ABS(".repeat(64) + "1" + ")".repeat(64))
                        .computed()
                        .blockers())
                .isEmpty();
        assertRefused(
                SourceBuilder.of("(".repeat(5_000) + "1" + ")".repeat(5_000)).computed(), "64 deep");
    }

    @Test
    void aTableHasAMillionCellsAtMost() {
        assertThat(SourceBuilder.number(new SourceBuilder()
                        .grid("t", "a = 1..1000", "b = 1..1000", "a * b")
                        .computed()
                        .cell(999, 999)))
                .isEqualTo(1e6);
        ComputedTable billion = new SourceBuilder()
                .grid("t", "a = 1..100000", "b = 1..10000", "1")
                .computed();
        assertRefused(billion, "1,000,000,000 cells");
        assertThat(billion.rowKeys()).isEmpty();
    }

    @Test
    void tooMuchWorkIsRefusedAndSmallTablesStillWork() {
        Program program = chain(100, "@ + 1")
                .formula("f0", "a * b")
                .formula("long", "a" + "+b".repeat(1_000))
                .grid("memory", "a = 1..1000", "b = 1..1000", "f100")
                .grid("time", "a = 1..1000", "b = 1..1000", "long")
                .grid("small", "a = 1..2", "b = 1..2", "f100")
                .program();
        assertRefused(SourceBuilder.table(program, 0), "too much to hold");
        assertRefused(SourceBuilder.table(program, 1), "too long");
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 2), 1)).containsExactly(102.0, 104.0);
    }

    @Test
    void aVeryLongNameIsRefusedBeforeItIsCopiedIntoEveryCell() {
        String name = "n".repeat(1_000);

        assertRefused(
                new SourceBuilder().grid("t", "a = 1", name + " = 1..9", "1").computed(), "longer than 100");
        assertRefused(SourceBuilder.of(name).computed(), "longer than 100");
    }

    @Test
    void theLimitsCountAllTablesTogether() {
        SourceBuilder big = new SourceBuilder();
        SourceBuilder deep = chain(10_000, "@").formula("f0", "1");
        for (int i = 0; i < 200; i++) {
            big.table("t" + i, "a = 1..1000000", "a");
            deep.table("t" + i, "a = 1", "f10000");
        }
        assertRefused(SourceBuilder.table(big.program(), 2), "cells in all");
        assertRefused(SourceBuilder.table(deep.program(), 199), "times in all");
        assertRefused(SourceBuilder.of("1+".repeat(600_000) + "1").computed(), "characters in all");
    }
}
