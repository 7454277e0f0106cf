package levelwright.workbook.structure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import levelwright.core.Lists;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellValue;
import levelwright.workbook.FormulaText;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;

/** Finds the usual slips in a workbook. */
public final class WorkbookAudit {
    /** An unused number among so few is a forgotten setting. Among more, it may just be data. */
    private static final int SHORT_LIST = 6;

    private final Outline outline;
    private final Calculation calculation;
    private final Workbook workbook;
    private final FormulaPatterns patterns;

    public WorkbookAudit(Outline outline, Calculation calculation) {
        this.outline = outline;
        this.calculation = calculation;
        workbook = calculation.workbook();
        patterns = calculation.graph().equals(outline.saved().graph())
                ? outline.patterns()
                : new FormulaPatterns(workbook);
    }

    /** Formulas that differ from the copies on both sides of them. */
    public List<CellAddress> oddFormulas() {
        return breaks(SheetCell::isFormula);
    }

    /** Typed numbers between the copies of a formula. */
    public List<CellAddress> numbersOverFormulas() {
        return breaks(cell -> !cell.isFormula() && calculation.value(cell.address()) instanceof CellValue.Numeric);
    }

    private List<CellAddress> breaks(Predicate<SheetCell> kind) {
        return workbook.cells().stream()
                .filter(kind)
                .map(SheetCell::address)
                .filter(cell -> breaks(cell, Direction.DOWN) || breaks(cell, Direction.ACROSS))
                .sorted()
                .toList();
    }

    /** A cell that fits the pattern of the other direction, such as one of a row of subtotals, is no break. */
    public boolean breaks(CellAddress cell, Direction direction) {
        int own = patterns.of(cell);
        int usual = patterns.of(direction.step(cell, -1));
        return usual >= 0
                && usual != own
                && patterns.of(direction.step(cell, 1)) == usual
                && (patterns.of(direction.step(cell, -2)) == usual || patterns.of(direction.step(cell, 2)) == usual)
                && (own < 0
                        || (patterns.of(direction.other().step(cell, -1)) != own
                                && patterns.of(direction.other().step(cell, 1)) != own));
    }

    /** The formula that the neighbours of a cell that breaks a pattern would give it, as a formula bar shows it. */
    public String expected(CellAddress cell) {
        CellAddress before = (breaks(cell, Direction.DOWN) ? Direction.DOWN : Direction.ACROSS).step(cell, -1);
        String copied = FormulaText.of(
                        GoogleFormula.unwrapped(workbook.entry(before).formula()))
                .copied(cell.row() - before.row(), cell.column() - before.column());
        return "=" + FormulaText.of(copied).shown();
    }

    /** Labelled numbers that no formula reads. None if some formula may read cells that it does not name. */
    public List<CellAddress> unusedInputs() {
        if (calculation.graph().hasUnknownReads() || calculation.graph().formulaCount() == 0) {
            return List.of();
        }

        IntPredicate isRead = index -> calculation.graph().readerCount(index) > 0;
        IntPredicate isSetting = index ->
                workbook.cell(index).isTypedNumber() && outline.labels().standsAlone(workbook.address(index));
        return Direction.DOWN.runs(workbook, isSetting, (last, next) -> true, 1).stream()
                .filter(run -> run.length <= SHORT_LIST || Arrays.stream(run).anyMatch(isRead))
                .flatMapToInt(Arrays::stream)
                .filter(isRead.negate())
                .mapToObj(workbook::address)
                .filter(cell -> !outline.isAxis(cell))
                .sorted()
                .toList();
    }

    /** Cells with an error value. Those where an error starts come first, and then those that only pass one on. */
    public List<CellAddress> errors() {
        List<CellAddress> origins = new ArrayList<>();
        List<CellAddress> passedOn = new ArrayList<>();
        for (int index = 0; index < workbook.cells().size(); index++) {
            if (calculation.value(index) instanceof CellValue.ErrorValue) {
                boolean readsError = calculation.graph().reads(index).stream()
                        .anyMatch(area ->
                                area.size() == 1 && calculation.value(area.first()) instanceof CellValue.ErrorValue);
                (readsError ? passedOn : origins).add(workbook.address(index));
            }
        }
        Collections.sort(origins);
        Collections.sort(passedOn);
        return Lists.concat(origins, passedOn);
    }
}
