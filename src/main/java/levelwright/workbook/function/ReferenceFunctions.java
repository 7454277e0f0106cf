package levelwright.workbook.function;

import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.Reference;
import levelwright.workbook.SheetCell;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.CellBlock;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Matrix;
import levelwright.workbook.value.Union;
import org.jspecify.annotations.Nullable;

/** Functions that find cells, or ask where they are. */
final class ReferenceFunctions {
    private static final Pattern R1C1 =
            Pattern.compile("(?i)R(\\[-?\\d{1,7}]|\\d{1,7})?C(\\[-?\\d{1,7}]|\\d{1,7})?(?=:|$)");

    private ReferenceFunctions() {}

    static void addTo(FunctionTable table) {
        table.add("INDEX", "av[vv]", ReferenceFunctions::index, SheetFunction.Trait.GIVES_CELLS);
        table.findsCells("OFFSET", "cvv[vv]", ReferenceFunctions::offset);
        table.findsCells("INDIRECT", "v[v]", ReferenceFunctions::indirect);
        table.add("_xlfn.ANCHORARRAY", "c", ReferenceFunctions::spill, SheetFunction.Trait.GIVES_CELLS);
        table.add("_xlfn.SINGLE", "r", in -> in.get(0) instanceof CellBlock cells ? cells.intersection() : in.value(0));
        table.array("ROW", "[c]", in -> places(in, true));
        table.array("COLUMN", "[c]", in -> places(in, false));
        table.number("ROWS", "a", in -> in.grid(0).height());
        table.number("COLUMNS", "a", in -> in.grid(0).width());
        table.number("AREAS", "c", in -> Operators.blocks(in, 0).size());
        table.logical("ISREF", "r", in -> in.get(0) instanceof CellBlock || in.get(0) instanceof Union);
        table.text("ADDRESS", "vv[vvv]", ReferenceFunctions::address);
        table.add("HYPERLINK", "v[v]", in -> in.value(in.count() - 1));
    }

    /** A row or a column of 0 stands for all of them. In a single row, one number counts along it. */
    static Operand index(Arguments in) {
        int block = in.whole(3, 1);
        List<? extends Grid> blocks = in.get(0) instanceof Union union ? union.blocks() : List.of(in.grid(0));
        ErrorResult.unless(block >= 1, CellValue.ErrorValue.VALUE);
        ErrorResult.unless(block <= blocks.size(), CellValue.ErrorValue.REF);
        Grid grid = blocks.get(block - 1);
        boolean along = in.count() == 2 && grid.height() == 1;
        int row = along ? 0 : in.whole(1);
        int column = in.whole(along ? 1 : 2);
        ErrorResult.unless(row >= 0 && column >= 0, CellValue.ErrorValue.VALUE);
        ErrorResult.unless(row <= grid.height() && column <= grid.width(), CellValue.ErrorValue.REF);
        // Excel wants both numbers for a block of cells. Google Sheets gives the whole row.
        ErrorResult.unless(
                in.count() != 2
                        || grid.isLine()
                        || grid instanceof Matrix
                        || in.context().isGoogle(),
                CellValue.ErrorValue.REF);
        return grid.part(
                Math.max(0, row - 1),
                Math.max(0, column - 1),
                row == 0 ? grid.height() : 1,
                column == 0 ? grid.width() : 1);
    }

    /** A negative height or width reaches up or to the left. */
    private static Operand offset(Arguments in) {
        CellBlock start = in.cells(0);
        long height = size(in, 3, start.height());
        long width = size(in, 4, start.width());
        long row = in.whole(1) + Math.min(0, height + 1);
        long column = in.whole(2) + Math.min(0, width + 1);
        ErrorResult.unless(
                height != 0 && width != 0 && row == (int) row && column == (int) column, CellValue.ErrorValue.REF);
        return start.part((int) row, (int) column, (int) Math.abs(height), (int) Math.abs(width));
    }

    /** A size between 0 and 1 counts as 1. */
    private static int size(Arguments in, int position, int ifOmitted) {
        int whole = in.whole(position, ifOmitted);
        return whole != 0 ? whole : (int) Math.signum(in.number(position));
    }

    private static Operand indirect(Arguments in) {
        String text = in.text(0);
        if (in.count() < 2 || in.logical(1)) {
            return in.context().resolve(text);
        }
        int cells = text.lastIndexOf('!') + 1;
        if (text.substring(cells).matches("(?i)([RC](\\[-?\\d+]|\\d*):?){1,2}")
                && !R1C1.matcher(text).find(cells)) {
            throw new CannotComputeException(
                    "it names whole rows or columns in the R1C1 style, which Levelwright cannot follow");
        }
        ErrorResult.unless(
                R1C1.matcher(text.substring(cells)).lookingAt()
                        || Reference.parse(text).isEmpty(),
                CellValue.ErrorValue.REF);
        CellAddress own = in.context().cell().address();
        Function<MatchResult, String> asA1 = cell ->
                new CellAddress(0, coordinate(cell.group(1), own.row()), coordinate(cell.group(2), own.column())).a1();
        return in.context()
                .resolve(text.substring(0, cells)
                        + R1C1.matcher(text.substring(cells)).replaceAll(asA1));
    }

    /** In R1C1, a number in brackets counts from the formula's own cell. */
    private static int coordinate(@Nullable String text, int own) {
        if (text == null) {
            return own;
        }
        int place = text.startsWith("[")
                ? own + Integer.parseInt(text.substring(1, text.length() - 1))
                : Integer.parseInt(text) - 1;
        ErrorResult.unless(place >= 0, CellValue.ErrorValue.REF);
        return place;
    }

    /** {@code A1#}: the cells that the formula in A1 fills. */
    private static Operand spill(Arguments in) {
        CellAddress first = in.cells(0).area().first();
        CellValue value = in.value(0);
        SheetCell cell =
                in.context().workbook().at(first).filter(SheetCell::isFormula).orElse(null);
        if (cell == null || cell.continuesArray() || value.equals(CellValue.ErrorValue.SPILL)) {
            return CellValue.ErrorValue.REF;
        }
        return new CellBlock(in.context(), cell.filled());
    }

    private static Operand places(Arguments in, boolean rows) {
        SheetCell own = in.context().cell();
        CellArea area = in.has(0) ? in.cells(0).area() : own.spills() ? CellArea.of(own.address()) : own.filled();
        int first = (rows ? area.firstRow() : area.firstColumn()) + 1;
        int count = rows ? area.height() : area.width();
        return count == 1 || !in.asArray()
                ? CellValue.of(first)
                : in.array(rows ? count : 1, rows ? 1 : count, (row, column) -> CellValue.of(first + row + column));
    }

    private static String address(Arguments in) {
        int row = in.whole(0);
        int column = in.whole(1);
        int style = in.whole(2, 1);
        ErrorResult.unless(style >= 1 && style <= 4, CellValue.ErrorValue.VALUE);
        boolean fixedRow = style <= 2;
        boolean fixedColumn = style % 2 == 1;
        boolean a1 = in.logical(3, true);
        ErrorResult.unless(
                (row >= 1 || !(a1 || fixedRow))
                        && (column >= 1 || !(a1 || fixedColumn))
                        && Math.abs(row) <= CellArea.MAX_ROWS
                        && Math.abs(column) <= CellArea.MAX_COLUMNS,
                CellValue.ErrorValue.VALUE);
        String sheet = in.has(4) ? (in.text(4).isEmpty() ? "" : Reference.quoted(in.text(4))) + "!" : "";
        return sheet
                + (a1
                        ? (fixedColumn ? "$" : "") + CellAddress.letters(column - 1) + (fixedRow ? "$" : "") + row
                        : "R" + r1c1(row, fixedRow) + "C" + r1c1(column, fixedColumn));
    }

    private static String r1c1(int place, boolean fixed) {
        return fixed ? Integer.toString(place) : place == 0 ? "" : "[" + place + "]";
    }
}
