package levelwright.rulesets.custom.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FormulaLimitsTest {
    private static Draft chain(int length, String step) {
        Draft draft = new Draft();
        for (int i = length; i > 0; i--) {
            draft.formula("f" + i, step.replace("@", "f" + (i - 1)));
        }
        return draft;
    }

    private static void assertRefused(Sheet sheet, String words) {
        assertThat(sheet.blockers())
                .isNotEmpty()
                .first()
                .extracting(Mistake::message)
                .asString()
                .contains(words);
    }

    @Test
    void eachFormulaIsComputedOncePerCell() {
        Sheet sheet = chain(60, "@ + @")
                .formula("f0", "level")
                .table("t", "level = 1..2", "f60")
                .sheet();
        assertThat(Draft.column(sheet, 0)).containsExactly(0x1p60, 0x1p61);
        assertThat(sheet.trace(0, 0).uses().get()).hasSize(1);
    }

    @Test
    void longChainsAndSumsNeedNoDeepStack() {
        assertThat(Draft.number(chain(10_000, "@ + 1")
                        .formula("f0", "0")
                        .table("t", "x = 1", "f10000")
                        .sheet()
                        .cell(0, 0)))
                .isEqualTo(10_000);
        assertThat(Draft.column(Draft.of("level" + "+level".repeat(99_999)).sheet(), 0))
                .containsExactly(1e5, 2e5, 3e5);
        assertThat(Draft.column(
                        Draft.of("-".repeat(100_001) + "1" + "^1".repeat(100_000))
                                .sheet(),
                        0))
                .containsOnly(-1.0);
    }

    @Test
    void aLongCycleHasAShortMessage() {
        assertThat(chain(10_000, "@")
                        .formula("f0", "f10000")
                        .table("t", "x = 1", "f5")
                        .sheet()
                        .blockers())
                .isNotEmpty()
                .allSatisfy(mistake -> assertThat(mistake.message())
                        .contains("depends on itself")
                        .hasSizeLessThan(300));
    }

    @Test
    void bracketsNestSixtyFourDeepAndNoDeeper() {
        assertThat(Draft.of("ABS(".repeat(64) + "1" + ")".repeat(64)).sheet().blockers())
                .isEmpty();
        assertRefused(Draft.of("(".repeat(5_000) + "1" + ")".repeat(5_000)).sheet(), "64 deep");
    }

    @Test
    void aTableHasAMillionCellsAtMost() {
        assertThat(Draft.number(new Draft()
                        .grid("t", "a = 1..1000", "b = 1..1000", "a * b")
                        .sheet()
                        .cell(999, 999)))
                .isEqualTo(1e6);
        Sheet billion =
                new Draft().grid("t", "a = 1..100000", "b = 1..10000", "1").sheet();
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
        assertRefused(program.table(0), "too much to hold");
        assertRefused(program.table(1), "too long");
        assertThat(Draft.column(program.table(2), 1)).containsExactly(102.0, 104.0);
    }

    @Test
    void aVeryLongNameIsRefusedBeforeItIsCopiedIntoEveryCell() {
        String name = "n".repeat(1_000);
        Workbook.Data data = new Workbook.Data("d", List.of(), List.of(name), List.of(List.of()));
        assertRefused(new Draft().grid("t", "a = 1", name + " = 1..9", "1").sheet(), "longer than 100");
        assertRefused(Draft.of(name).sheet(), "longer than 100");
        assertRefused(new Draft().data(data).grid("t", "a = 1", "d", "1").sheet(), "longer than 500");
    }

    @Test
    void theLimitsCountAllTablesTogether() {
        Draft big = new Draft();
        Draft deep = chain(10_000, "@").formula("f0", "1");
        for (int i = 0; i <= 200; i++) {
            big.table("t" + i, "a = 1..1000000", "a");
            deep.table("t" + i, "a = 1", "f10000");
        }
        assertRefused(big.program().table(2), "cells in all");
        assertRefused(big.program().table(200), "more than 200 tables");
        assertRefused(deep.program().table(199), "times in all");
        assertRefused(Draft.of("1+".repeat(600_000) + "1").sheet(), "characters in all");
    }
}
