package levelwright.workbook.calc;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Numbers;
import levelwright.workbook.ArrayRange;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.WorkbookLimits;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Matrix;

/**
 * Notes, during one run, which spills need other cells than they have. Every cell that a spill fills is a cell of the
 * workbook, so a spill that grows or shrinks makes a new workbook, in which what it reaches is computed again.
 */
final class Spills {
    private static final int MAX_CELLS = 100_000;

    private final Workbook workbook;
    private final Workbook saved;
    private final boolean mayShrink;

    /** Google Sheets spills into merged cells, and Excel does not. */
    private final boolean google;

    private final Map<CellAddress, CellArea> resized = new LinkedHashMap<>();

    /** The cells that the spills in {@link #resized} are about to take. */
    private final Set<CellAddress> claimed = new HashSet<>();

    private final CellArea[] sheets;
    private final int formulas;

    /** {@code saved} is the workbook with nothing changed. */
    Spills(FormulaGraph graph, Workbook saved, boolean mayShrink) {
        this.saved = saved;
        this.mayShrink = mayShrink;
        workbook = graph.workbook();
        formulas = graph.formulaCount();
        google = graph.compiler().isGoogle();
        sheets = IntStream.range(0, workbook.sheets().size())
                .mapToObj(workbook::usedArea)
                .toArray(CellArea[]::new);
    }

    /** The new cells of each spill that needs others, by its first. */
    Map<CellAddress, CellArea> resized() {
        return resized;
    }

    /** The result, or #SPILL! if something is in its way. */
    Grid place(SheetCell cell, Grid whole, CellValue[] values) {
        Grid result = GoogleFormula.of(cell.formula()).isPresent() ? withoutEmptyEnd(whole) : whole;
        CellArea wanted =
                CellArea.between(cell.address(), cell.address().plus(result.height() - 1, result.width() - 1));
        if (wanted.equals(cell.filled())) {
            return result;
        }
        boolean free = isFree(wanted, cell, values);
        resize(cell, free ? wanted : CellArea.of(cell.address()));
        return free ? result : Matrix.of(CellValue.ErrorValue.SPILL);
    }

    /** Google's formulas over open-ended ranges end in many empty rows, which its export leaves out. */
    private static Grid withoutEmptyEnd(Grid result) {
        int rows = result.distinctRows();
        while (rows > 1 && isEmpty(result.row(rows - 1))) {
            rows--;
        }
        return rows < result.distinctRows() ? result.part(0, 0, rows, result.width()) : result;
    }

    private static boolean isEmpty(Grid row) {
        return IntStream.range(0, row.distinctColumns()).allMatch(column -> row.get(column) instanceof CellValue.Blank);
    }

    /** An unknown spill may have grown, so the empty cells in its direction are unknown too, to just past the sheet's end. */
    void placeUnknown(SheetCell cell, boolean givesRows, CellValue[] values) {
        CellArea area = saved.at(cell.address())
                .filter(cell::hasFormulaOf)
                .map(SheetCell::filled)
                .orElse(CellArea.of(cell.address()));

        boolean down = givesRows || area.height() > 1;
        CellArea used = saved.usedArea(area.sheet());
        CellArea sheet = used.spanning(CellArea.of(used.last().plus(down ? 1 : 0, down ? 0 : 1)));
        boolean mayGrow = mayShrink
                && (givesRows || area.size() > 1)
                && sheets[area.sheet()].spanning(sheet).size() <= WorkbookLimits.SHEET_SPAN;
        while (mayGrow
                && area.size() < MAX_CELLS / 2
                && formulas + claimed.size() + 2 * area.size() < WorkbookLimits.FORMULAS) {
            CellAddress start =
                    down ? area.first().plus(area.height(), 0) : area.last().plus(0, 1);
            CellArea next = CellArea.between(start, down ? area.last().plus(1, 0) : start);
            if (!sheet.contains(next.last()) || !isFree(next, cell, values)) {
                break;
            }
            area = area.spanning(next);
        }
        resize(cell, isFree(area, cell, values) ? area : cell.filled());
    }

    private boolean isFree(CellArea area, SheetCell spill, CellValue[] values) {
        if (area.equals(CellArea.of(spill.address()))) {
            return true;
        }
        if (area.lastRow() >= CellArea.MAX_ROWS || area.lastColumn() >= CellArea.MAX_COLUMNS) {
            return false;
        }
        boolean blocked = Stream.concat(
                                workbook.sheet(area.sheet()).layout().merged().stream()
                                        .filter(merged -> !google),
                                workbook.info().tables().stream().map(Workbook.NamedTable::area))
                        .anyMatch(other -> other.overlap(area).isPresent())
                || workbook.indexesIn(area).anyMatch(index -> {
                    SheetCell other = workbook.cell(index);
                    return !spill.filled().contains(other.address())
                            && (other.isFormula() || !(values[index] instanceof CellValue.Blank));
                });
        return !blocked && claimed.stream().noneMatch(area::contains);
    }

    private void resize(SheetCell cell, CellArea wanted) {
        CellArea area = mayShrink ? wanted : wanted.spanning(cell.filled());
        if (area.equals(cell.filled())) {
            return;
        }
        CellArea sheet = sheets[area.sheet()].spanning(area);
        if (area.size() > MAX_CELLS) {
            throw new CannotComputeException(
                    Numbers.fill("it spills into {} cells, past the limit of {}", (double) area.size(), MAX_CELLS));
        }
        if (formulas + claimed.size() + area.size() - cell.filled().size() > WorkbookLimits.FORMULAS
                || sheet.size() > WorkbookLimits.SHEET_SPAN) {
            throw new CannotComputeException(Numbers.fill(
                    "it spills into {} cells, which would take the workbook past its limits", (double) area.size()));
        }
        sheets[area.sheet()] = sheet;
        resized.put(cell.address(), area);
        area.cells().filter(each -> !cell.filled().contains(each)).forEach(claimed::add);
    }

    /** A copy in which these spills have these cells. A cell that one leaves stays in the workbook, empty. */
    static Workbook applied(Workbook workbook, Map<CellAddress, CellArea> resized) {
        List<SheetCell> cells = new ArrayList<>();
        resized.forEach((first, area) -> {
            SheetCell spill = workbook.at(first).orElseThrow();
            ArrayRange range = new ArrayRange(area, true);
            spill.filled()
                    .cells()
                    .filter(left -> !area.contains(left))
                    .forEach(left ->
                            cells.add(new SheetCell(left, CellValue.Blank.VALUE, "", null, workbook.style(left))));
            for (int at = 0; at < area.size(); at++) {
                CellAddress address = area.cell(at);
                CellValue saved =
                        spill.filled().contains(address) ? workbook.savedValue(address) : CellValue.Blank.VALUE;
                cells.add(new SheetCell(address, saved, spill.formula(), range, workbook.style(address)));
            }
        });
        return workbook.with(cells);
    }
}
