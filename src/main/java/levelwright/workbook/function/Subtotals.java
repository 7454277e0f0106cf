package levelwright.workbook.function;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.Workbook;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.CellBlock;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Matrix;
import levelwright.workbook.value.Union;

/** SUBTOTAL and AGGREGATE, which apply another function to a range without some of its cells. */
final class Subtotals {
    /** What SUBTOTAL and AGGREGATE compute, by their first argument. */
    private static final List<String> NUMBERED =
            List.of(("AVERAGE COUNT COUNTA MAX MIN PRODUCT STDEV STDEVP SUM VAR VARP MEDIAN MODE"
                            + " LARGE SMALL PERCENTILE QUARTILE PERCENTILE.EXC QUARTILE.EXC")
                    .split(" ", -1));

    private static final int SUBTOTALS = 11;
    private static final int WITHOUT_SECOND_ARGUMENT = 13;
    private static final Pattern SUBTOTAL = Pattern.compile("(?i)(SUBTOTAL|AGGREGATE)\\(");

    private Subtotals() {}

    static void addTo(FunctionTable table) {
        table.add("SUBTOTAL", "vc(c)", Subtotals::subtotal);
        table.add("_xlfn.AGGREGATE", "vva(r)", Subtotals::aggregate);
    }

    private static Operand subtotal(Arguments in) {
        Workbook workbook = in.context().workbook();
        int code = in.whole(0);
        int function = code > 100 ? code - 100 : code;
        ErrorResult.unless(function >= 1 && function <= SUBTOTALS, CellValue.ErrorValue.VALUE);
        Predicate<CellAddress> leftOut = cell ->
                isSubtotal(workbook, cell) || (isHidden(workbook, cell) && (code > 100 || isFiltered(workbook, cell)));
        Matrix kept = kept(in, 1, in.count(), false, leftOut);
        return Summaries.apply(NUMBERED.get(function - 1), in.context(), kept);
    }

    /** The option's bits: 1 leaves out hidden rows, 2 leaves out errors, and 4 keeps other subtotals. */
    private static Operand aggregate(Arguments in) {
        int function = in.whole(0);
        int option = in.whole(1);
        boolean hasSecond = function > WITHOUT_SECOND_ARGUMENT;
        ErrorResult.unless(function >= 1 && function <= NUMBERED.size(), CellValue.ErrorValue.VALUE);
        ErrorResult.unless(option >= 0 && option < 8, CellValue.ErrorValue.VALUE);
        ErrorResult.unless(hasSecond ? in.count() == 4 : !(in.get(2) instanceof Matrix), CellValue.ErrorValue.VALUE);
        Workbook workbook = in.context().workbook();
        Predicate<CellAddress> leftOut = cell ->
                ((option & 1) != 0 && isHidden(workbook, cell)) || ((option & 4) == 0 && isSubtotal(workbook, cell));
        Matrix kept = kept(in, 2, hasSecond ? 3 : in.count(), (option & 2) != 0, leftOut);
        String name = NUMBERED.get(function - 1);
        return hasSecond
                ? requireNonNull(Functions.excel(name))
                        .call(in.context(), new Operand[] {kept, in.get(3)}, in.asArray())
                : Summaries.apply(name, in.context(), kept);
    }

    /** The values that pass, as a column. */
    private static Matrix kept(Arguments in, int from, int to, boolean withoutErrors, Predicate<CellAddress> leftOut) {
        List<CellValue> kept = new ArrayList<>(List.of(CellValue.Blank.VALUE));
        for (int at = from; at < to; at++) {
            for (Grid grid : in.get(at) instanceof Union union ? union.blocks() : List.of(in.grid(at))) {
                Grid.forEachPlace(List.of(grid), (row, column, times) -> {
                    CellValue value = grid.get(row, column);
                    if (value instanceof CellValue.Blank || (withoutErrors && value instanceof CellValue.ErrorValue)) {
                        return;
                    }
                    if (!(grid instanceof CellBlock cells
                            && leftOut.test(cells.area().first().plus(row, column)))) {
                        in.context().spend(times);
                        kept.addAll(Collections.nCopies((int) times, value));
                    }
                });
            }
        }
        return Matrix.of(kept, 1);
    }

    private static boolean isSubtotal(Workbook workbook, CellAddress cell) {
        return SUBTOTAL.matcher(workbook.entry(cell).formula()).find();
    }

    private static boolean isHidden(Workbook workbook, CellAddress cell) {
        return workbook.sheet(cell.sheet()).layout().hiddenRows().contains(cell.row());
    }

    /** Whether a filter hid the row, and not the designer. The file does not say, so only a sheet with no filter is certain. */
    private static boolean isFiltered(Workbook workbook, CellAddress cell) {
        Workbook.Info info = workbook.info();
        if (info.names().stream()
                        .anyMatch(name ->
                                name.sheet() == cell.sheet() && name.name().endsWith("_FilterDatabase"))
                || info.tables().stream().anyMatch(table -> table.area().contains(cell))) {
            throw new CannotComputeException(
                    "its SUBTOTAL covers rows that a filter may have hidden; clear the filter in your spreadsheet, and save");
        }
        return false;
    }
}
