package levelwright.workbook;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import levelwright.core.Lists;

/** One sheet's cells. They are kept column by column, so that a range of rows is a run of neighbours. */
public final class Worksheet {
    /** The width of a spreadsheet's column until someone changes it, in digits. */
    public static final double USUAL_WIDTH = 8.7;

    private static final Comparator<SheetCell> BY_COLUMN = Comparator.comparingInt(
                    (SheetCell cell) -> cell.address().column())
            .thenComparingInt(cell -> cell.address().row());

    /**
     * All but its cells.
     *
     * @param widths in digits, by column; the other columns have {@code usualWidth}
     */
    public record Layout(
            String name,
            boolean hidden,
            double usualWidth,
            Map<Integer, Double> widths,
            List<CellArea> merged,
            Set<Integer> hiddenRows,
            Appearance appearance) {}

    private final Layout layout;
    private final List<SheetCell> cells;
    private final int[] rowOf;
    private final int[] columnStarts;
    private final int rows;

    /** What a reference to its cells starts with: {@code 'Base stats'!}. */
    private final String prefix;

    /** Of two cells at one address, the later is kept. */
    public Worksheet(Layout layout, List<SheetCell> given) {
        this.layout = layout;
        prefix = Reference.quoted(layout.name()) + "!";
        List<SheetCell> sorted = given.stream().sorted(BY_COLUMN).toList();
        cells = IntStream.range(0, sorted.size())
                .filter(i -> i + 1 == sorted.size()
                        || !sorted.get(i).address().equals(sorted.get(i + 1).address()))
                .mapToObj(sorted::get)
                .toList();
        rowOf = cells.stream().mapToInt(cell -> cell.address().row()).toArray();
        rows = Arrays.stream(rowOf).max().orElse(0) + 1;
        int lastColumn =
                cells.isEmpty() ? 0 : cells.get(cells.size() - 1).address().column();
        columnStarts = new int[lastColumn + 2];
        cells.forEach(cell -> columnStarts[cell.address().column() + 1]++);
        for (int column = 1; column < columnStarts.length; column++) {
            columnStarts[column] += columnStarts[column - 1];
        }
    }

    Worksheet with(List<SheetCell> replacements) {
        return new Worksheet(layout, Lists.concat(cells, replacements));
    }

    public Layout layout() {
        return layout;
    }

    public String name() {
        return layout.name();
    }

    public String prefix() {
        return prefix;
    }

    public List<SheetCell> cells() {
        return cells;
    }

    /** From row 1 to the last that holds anything. At least 1. */
    public int rows() {
        return rows;
    }

    public int columns() {
        return columnStarts.length - 1;
    }

    /** From row 1 to the last that holds anything in these columns. */
    public int rowsIn(int firstColumn, int lastColumn) {
        int end = 0;
        for (int column = firstColumn; column <= lastColumn && column < columns(); column++) {
            if (columnStarts[column] < columnStarts[column + 1]) {
                end = Math.max(end, rowOf[columnStarts[column + 1] - 1] + 1);
            }
        }
        return end;
    }

    public double width(int column) {
        return layout.widths().getOrDefault(column, layout.usualWidth());
    }

    /** The index in {@link #cells} of the cell there, or −1. */
    int indexOf(int row, int column) {
        if (row < 0 || column < 0 || column >= columns()) {
            return -1;
        }
        int found = firstFrom(row, column);
        return found < columnStarts[column + 1] && rowOf[found] == row ? found : -1;
    }

    /** The index of the column's first cell at or below this row. If there is none, that of the next column's first. */
    int firstFrom(int row, int column) {
        int from = columnStarts[column];
        int to = columnStarts[column + 1];
        // Most columns have no gaps, so the place is first guessed from the column's last cell.
        int guess = from == to ? -1 : to - 1 - (rowOf[to - 1] - row);
        if (guess >= from && guess < to && rowOf[guess] == row) {
            return guess;
        }
        int found = Arrays.binarySearch(rowOf, from, to, row);
        return found >= 0 ? found : -found - 1;
    }
}
