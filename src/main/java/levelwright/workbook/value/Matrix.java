package levelwright.workbook.value;

import java.util.Arrays;
import java.util.List;
import levelwright.core.Numbers;
import levelwright.workbook.CellValue;

/** An array of values that a formula wrote out or computed. Immutable. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and nothing writes to the values.
public record Matrix(int height, int width, int distinctRows, int distinctColumns, CellValue[] values) implements Grid {
    /** Room for a whole column, and a little more. */
    private static final int MAX_VALUES = 1_100_000;

    public interface Filler {
        CellValue at(int row, int column);
    }

    public static Matrix of(CellValue value) {
        return new Matrix(1, 1, 1, 1, new CellValue[] {value});
    }

    /** The values are in reading order. Excel has no empty array, so that is #CALC!. */
    public static Matrix of(List<? extends CellValue> values, int width) {
        ErrorResult.unless(!values.isEmpty(), CellValue.ErrorValue.CALC);
        int height = values.size() / width;
        return new Matrix(height, width, height, width, values.toArray(CellValue[]::new));
    }

    /** Asks only for the distinct rows and columns, in reading order. */
    public static Matrix filled(Context context, int height, int width, int rows, int columns, Filler filler) {
        ErrorResult.unless(height > 0 && width > 0, CellValue.ErrorValue.CALC);
        checkSize((long) rows * columns);
        context.spend((long) rows * columns);
        CellValue[] values = new CellValue[rows * columns];
        for (int at = 0; at < values.length; at++) {
            values[at] = filler.at(at / columns, at % columns);
        }
        return new Matrix(height, width, rows, columns, values);
    }

    public static Matrix copyOf(Context context, Grid grid) {
        grid.require();
        return grid instanceof Matrix matrix
                ? matrix
                : filled(context, grid.height(), grid.width(), grid.distinctRows(), grid.distinctColumns(), grid::get);
    }

    /** A result as tall as the tallest of these grids and as wide as the widest, for values from {@link Grid#stretched}. */
    public static Matrix spanning(Context context, List<Grid> grids, Filler filler) {
        int height = 1;
        int width = 1;
        for (Grid grid : grids) {
            grid.require();
            height = Math.max(height, grid.height());
            width = Math.max(width, grid.width());
        }
        int rows = 1;
        int columns = 1;
        for (Grid grid : grids) {
            rows = Math.max(
                    rows, grid.height() > 1 && grid.height() < height ? grid.height() + 1 : grid.distinctRows());
            columns = Math.max(
                    columns, grid.width() > 1 && grid.width() < width ? grid.width() + 1 : grid.distinctColumns());
        }
        return filled(context, height, width, rows, columns, filler);
    }

    public static void checkSize(long values) {
        if (values > MAX_VALUES) {
            throw new CannotComputeException(
                    Numbers.fill("it makes an array of more than the limit of {} values", MAX_VALUES));
        }
    }

    @Override
    public CellValue get(int row, int column) {
        return values[Math.min(row, distinctRows - 1) * distinctColumns + Math.min(column, distinctColumns - 1)];
    }

    @Override
    public Matrix part(int row, int column, int partHeight, int partWidth) {
        int rows = Math.min(partHeight, Math.max(1, distinctRows - row));
        int columns = Math.min(partWidth, Math.max(1, distinctColumns - column));
        CellValue[] copy = new CellValue[rows * columns];
        Arrays.setAll(copy, at -> get(row + at / columns, column + at % columns));
        return new Matrix(partHeight, partWidth, rows, columns, copy);
    }
}
