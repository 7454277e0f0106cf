package levelwright.workbook.io;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.FormulaText;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.Reference;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;

/**
 * Mends a fault of Google Sheets' export. An open-ended range on another sheet, such as {@code Foes!A2:A}, is written as
 * ending where the formula's own sheet ends. Such a range is read here to the end of the sheet that it is on.
 */
final class GoogleRanges {
    /** The size of a new sheet. A file says nothing of its rows and columns while they are untouched. */
    private static final int USUAL_ROWS = 1000;

    private static final int USUAL_COLUMNS = 26;

    private GoogleRanges() {}

    /** The formulas that were cut short, mended. {@code ends} has the last row and column that each sheet mentions. */
    static List<SheetCell> reopened(Workbook workbook, List<CellAddress> ends) {
        List<SheetCell> mended = new ArrayList<>();
        Set<Integer> cutSheets = new HashSet<>();
        for (SheetCell cell : workbook.cells()) {
            if (cell.formula().contains("!") && GoogleFormula.of(cell.formula()).isEmpty()) {
                CellAddress own = cell.filled().first();
                String formula = FormulaText.of(cell.formula()).rewritten(token -> {
                    Reference range = token.reference();
                    String whole = range == null ? token.text() : reopened(token, workbook, own, ends.get(own.sheet()));
                    if (range != null && !whole.equals(token.text()) && hasMadeUpEnd(range)) {
                        cutSheets.add(own.sheet());
                    }
                    return whole;
                });
                if (!formula.equals(cell.formula())) {
                    mended.add(new SheetCell(cell.address(), cell.value(), formula, cell.array(), cell.style()));
                }
            }
        }
        // A range may also end there by chance, so a sheet is mended only if one of its ranges bears the export's mark.
        mended.removeIf(cell -> !cutSheets.contains(cell.address().sheet()));
        return mended;
    }

    /** The export leaves the dollar sign off the end that it makes up: {@code $A$2:$A} becomes {@code $A$2:$A108}. */
    private static boolean hasMadeUpEnd(Reference range) {
        return (range.first().row().fixed() && !range.last().row().fixed())
                || (range.first().column().fixed() && !range.last().column().fixed());
    }

    private static String reopened(FormulaText.Token token, Workbook workbook, CellAddress own, CellAddress end) {
        Reference range = requireNonNull(token.reference());
        int sheet = workbook.sheetIndex(range.sheetName());
        if (sheet < 0 || sheet == own.sheet()) {
            return token.text();
        }
        CellArea area = range.on(sheet);
        CellArea used = workbook.usedArea(sheet);
        boolean cutRows =
                area.height() > 1 && isCut(range.last().row(), end.row(), USUAL_ROWS) && !isFilled(workbook, own, 1, 0);
        boolean cutColumns = area.height() == 1
                && area.width() > 1
                && isCut(range.last().column(), end.column(), USUAL_COLUMNS)
                && !isFilled(workbook, own, 0, 1);
        CellArea whole = area.spanning(CellArea.of(new CellAddress(
                sheet, cutRows ? used.lastRow() : area.lastRow(), cutColumns ? used.lastColumn() : area.lastColumn())));
        return whole.size() > area.size() && whole.first().equals(area.first())
                ? range.movedTo(range.prefix(), whole)
                : token.text();
    }

    private static boolean isCut(Reference.Coordinate last, int ownEnd, int usualSize) {
        return !last.fixed() && last.index() >= ownEnd && (last.index() == ownEnd || last.index() == usualSize - 1);
    }

    /** Whether a neighbour is a copy of the formula. Its range then ends one cell away, as those of a running total do. */
    private static boolean isFilled(Workbook workbook, CellAddress own, int rows, int columns) {
        String pattern = workbook.at(own).orElseThrow().pattern();
        return Stream.of(own.plus(-rows, -columns), own.plus(rows, columns))
                .flatMap(neighbour -> workbook.at(neighbour).stream())
                .anyMatch(cell -> cell.pattern().equals(pattern));
    }
}
