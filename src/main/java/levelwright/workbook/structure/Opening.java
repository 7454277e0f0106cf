package levelwright.workbook.structure;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import levelwright.workbook.Appearance;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.Workbook;
import levelwright.workbook.Worksheet;
import levelwright.workbook.calc.Calculation;

/**
 * Where a sheet opens.
 *
 * @param corner the first cell in sight after the frozen ones
 * @param selected a number near it, so that there is something to explain
 */
public record Opening(CellAddress corner, CellAddress selected) {
    /** About what a spreadsheet's window shows. */
    private static final int SCREEN_ROWS = 40;

    private static final int SCREEN_COLUMNS = 20;

    /** About what our smallest window shows. */
    private static final int OWN_ROWS = 10;

    /** In digits. */
    private static final int OWN_WIDTH = 120;

    private static final int MAX_MARGIN = 3;

    /** The cell that the file has selected, if that is a number in sight and no step on the way to a curve. Otherwise one of the curve, or any result, or any number. */
    public static Opening of(Outline outline, int sheet) {
        Calculation saved = outline.saved();
        Workbook workbook = saved.workbook();
        Worksheet.Layout layout = workbook.sheet(sheet).layout();
        Appearance.Window window = layout.appearance().window();
        CellAddress corner = corner(workbook, sheet, window);
        int columns = 1;
        for (double width = workbook.sheet(sheet).width(corner.column());
                width < OWN_WIDTH && columns < SCREEN_COLUMNS;
                columns++) {
            width += workbook.sheet(sheet).width(corner.column() + columns);
        }
        CellArea sight = CellArea.between(corner, corner.plus(OWN_ROWS - 1, Math.max(2, columns - 2)));
        Predicate<CellAddress> isShown = cell -> !layout.hiddenRows().contains(cell.row())
                && !layout.appearance().column(cell.column()).hidden();
        List<CellAddress> filled = workbook.indexesIn(sight)
                .mapToObj(workbook::address)
                .filter(isShown)
                .sorted()
                .toList();
        Predicate<CellAddress> isNumber = cell -> saved.isNumber(workbook.indexOf(cell)) && !outline.isAxis(cell);
        Predicate<CellAddress> isResult =
                isNumber.and(cell -> workbook.entry(cell).isFormula());
        CellAddress own = new CellAddress(sheet, window.selectedRow(), window.selectedColumn());
        Optional<Block> curve = outline.curveNear(sight);
        List<CellArea> telling = curve.stream()
                .flatMap(block -> block.series().stream()
                        .filter(line -> line.cells().overlap(sight).isPresent() && outline.isTelling(line, block)))
                .map(Block.Series::cells)
                .toList();
        Predicate<CellAddress> isOnCurve = isResult.and(cell -> telling.stream().anyMatch(line -> line.contains(cell)));
        // The chart follows the selection, so a sheet does not open on a column that is only a step on the way.
        List<CellArea> steps = outline.curvesOn(sheet).stream()
                .filter(block -> block.kind() == Block.Kind.TABLE)
                .flatMap(block -> block.series().stream()
                        .filter(line -> line.cells().overlap(sight).isPresent()
                                && !line.equals(outline.mainSeries(block))
                                && !(outline.isEndResult(line) && outline.isTelling(line, block))))
                .map(Block.Series::cells)
                .toList();
        CellAddress selected = Stream.of(
                        isNumber.and(own::equals),
                        isNumber.and(cell -> curve.filter(block ->
                                        outline.mainSeries(block).cells().contains(cell))
                                .isPresent()),
                        isOnCurve,
                        isResult,
                        isNumber,
                        cell -> curve.filter(block -> block.contains(cell)).isPresent(),
                        cell -> outline.labels().header(cell).isPresent(),
                        isShown)
                .flatMap(wanted -> filled.stream().filter(wanted))
                .filter(cell -> steps.stream().noneMatch(line -> line.contains(cell)))
                .findFirst()
                .orElse(workbook.usedArea(sheet).contains(corner) ? corner : new CellAddress(sheet, 0, 0));
        return new Opening(corner, selected);
    }

    /** Our window is smaller than a spreadsheet's, so a wide margin of empty cells is skipped. */
    private static CellAddress corner(Workbook workbook, int sheet, Appearance.Window window) {
        CellAddress saved = new CellAddress(
                sheet,
                Math.max(window.topRow(), window.frozenRows()),
                Math.max(window.leftColumn(), window.frozenColumns()));
        CellAddress first = workbook.indexesIn(CellArea.between(saved, saved.plus(SCREEN_ROWS, SCREEN_COLUMNS)))
                .mapToObj(index -> CellArea.of(workbook.address(index)))
                .reduce(CellArea::spanning)
                .map(CellArea::first)
                .orElse(null);
        if (first == null) {
            return new CellAddress(sheet, 0, 0);
        }
        return new CellAddress(
                sheet,
                first.row() - saved.row() > MAX_MARGIN ? first.row() : saved.row(),
                first.column() - saved.column() > MAX_MARGIN ? first.column() : saved.column());
    }
}
