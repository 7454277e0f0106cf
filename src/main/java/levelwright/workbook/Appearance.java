package levelwright.workbook;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import levelwright.style.CellLook;

/**
 * How a sheet looks, apart from the styles of its filled cells.
 *
 * @param rows each entry holds from its row to the next entry's
 * @param columns likewise
 * @param formats the conditional formats, the one that wins first
 */
public record Appearance(
        NavigableMap<Integer, Row> rows,
        NavigableMap<Integer, Column> columns,
        Window window,
        List<Banding> tables,
        List<ConditionalFormat> formats) {
    public static final Appearance PLAIN =
            new Appearance(new TreeMap<>(), new TreeMap<>(), Window.PLAIN, List.of(), List.of());

    /** Neighbouring empty cells of one style. */
    public record Run(int firstColumn, int lastColumn, CellStyle style) {}

    /**
     * A row's height, and the styles of its empty cells.
     *
     * @param height as a multiple of the usual one, or 0 if it fits its text
     * @param runs the first that holds a cell counts
     */
    public record Row(double height, List<Run> runs) {
        public static final Row PLAIN = new Row(0, List.of());
    }

    /** The style is that of the cells to which their row gives none. */
    public record Column(boolean hidden, CellStyle style) {
        public static final Column PLAIN = new Column(false, CellStyle.PLAIN);
    }

    /** How the sheet was being looked at when it was saved. {@code topRow} and {@code leftColumn} are the first that scroll. */
    public record Window(
            int frozenRows,
            int frozenColumns,
            int topRow,
            int leftColumn,
            int selectedRow,
            int selectedColumn,
            boolean gridLines,
            double zoom) {
        public static final Window PLAIN = new Window(0, 0, 0, 0, 0, 0, true, 1);
    }

    /** The style of an Excel table, which shows where a cell sets nothing itself. */
    public record Banding(CellArea area, CellLook header, CellLook oddRows, CellLook evenRows) {
        public CellLook at(int row) {
            int place = row - area.firstRow();
            return place == 0 ? header : place % 2 == 1 ? oddRows : evenRows;
        }
    }

    public Appearance {
        rows = Collections.unmodifiableNavigableMap(rows);
        columns = Collections.unmodifiableNavigableMap(columns);
        tables = List.copyOf(tables);
        formats = List.copyOf(formats);
    }

    public Row row(int row) {
        Map.Entry<Integer, Row> found = rows.floorEntry(row);
        return found == null ? Row.PLAIN : found.getValue();
    }

    public Column column(int column) {
        Map.Entry<Integer, Column> found = columns.floorEntry(column);
        return found == null ? Column.PLAIN : found.getValue();
    }

    /** The style of a cell that the file left empty. */
    public CellStyle emptyStyle(int row, int column) {
        for (Run run : row(row).runs()) {
            if (run.firstColumn() <= column && column <= run.lastColumn()) {
                return run.style();
            }
        }
        return column(column).style();
    }
}
