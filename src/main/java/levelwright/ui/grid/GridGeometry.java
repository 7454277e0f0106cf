package levelwright.ui.grid;

import java.util.Arrays;
import levelwright.table.Table;

/** Where a table's rows and columns lie, before scrolling. A table smaller than its room is stretched a little, unless it is a sheet. */
final class GridGeometry {
    private static final double MAX_STRETCH = 110;
    private static final double MAX_ROW_STRETCH = 1.4;

    final double keyWidth;
    final double headerHeight;
    final double rowHeight;
    private final double[] edges;
    private final int rows;

    /** The edges of a sheet's rows. Empty for any other table, whose rows are all alike. */
    private final double[] tops;

    GridGeometry(
            Table table,
            GridMetrics metrics,
            double keyWidth,
            double[] widths,
            double[] tops,
            double roomWidth,
            double roomHeight) {
        this.tops = tops;
        rows = table.rows().size();
        this.keyWidth = keyWidth;
        headerHeight = metrics.headerHeight(table);
        rowHeight = Math.floor(Math.max(
                metrics.rowHeight(),
                Math.min(
                        metrics.rowHeight() * (table.sheet().isPresent() ? 1 : MAX_ROW_STRETCH),
                        (roomHeight - headerHeight) / Math.max(1, rows))));
        double stretch = Math.max(
                0,
                Math.min(
                        table.sheet().isPresent() ? 0 : MAX_STRETCH,
                        (roomWidth - keyWidth - Arrays.stream(widths).sum()) / widths.length));
        edges = new double[widths.length + 1];
        double exact = 0;
        for (int column = 0; column < widths.length; column++) {
            exact += widths[column] + stretch;
            edges[column + 1] = Math.floor(exact);
        }
    }

    double width() {
        return edges[edges.length - 1];
    }

    double height() {
        return top(rows);
    }

    double left(int column) {
        return edges[column];
    }

    double top(int row) {
        return tops.length == 0 ? row * rowHeight : tops[row];
    }

    /** 0 for a hidden column. */
    double width(int column) {
        return left(column + 1) - left(column);
    }

    double height(int row) {
        return top(row + 1) - top(row);
    }

    int columnAt(double x) {
        return lineAt(edges, x);
    }

    int rowAt(double y) {
        return tops.length > 0 ? lineAt(tops, y) : Math.max(0, Math.min(rows - 1, (int) (y / rowHeight)));
    }

    /** The first row that starts at this place or below it, or else the last. */
    int rowFrom(double y) {
        int row = rowAt(y);
        return top(row) < y - 0.5 ? rowAt(top(row + 1)) : row;
    }

    /** Never a hidden one, unless all are. */
    private static int lineAt(double[] edges, double place) {
        double inside = Math.max(0, Math.min(edges[edges.length - 1] - 0.5, place));
        int low = 0;
        int high = edges.length - 2;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (edges[middle] <= inside) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
