package levelwright.ui.grid;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.table.Cell;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/** Which of a table's cells the selection can reach, given that a workbook may hide rows and columns. */
public record ShownCells(Table table, boolean showsHidden) {
    /** Whether the workbook hides the cell, and the grid does so too. */
    public boolean isHidden(Position cell) {
        return isRowHidden(cell.row()) || isColumnHidden(cell.column());
    }

    boolean isRowHidden(int row) {
        return !showsHidden && table.sheet().isPresent() && table.sheet().get().isRowHidden(row);
    }

    boolean isColumnHidden(int column) {
        return !showsHidden && table.sheet().isPresent() && table.sheet().get().isColumnHidden(column);
    }

    /** The cell itself, or the next that is not hidden: first in the direction of {@code step}, and then in the other. */
    public Position nearestShown(Position cell, int step) {
        Position inside = CellSelection.of(cell).inside(table).focus();
        return new Position(
                nearest(inside.row(), step, table.rows().size(), this::isRowHidden),
                nearest(inside.column(), step, table.columns().size(), this::isColumnHidden));
    }

    /** The last row and the last column that hold anything. A sheet is shown with empty ones after them. */
    Position end() {
        int row = table.rows().size() - 1;
        int column = table.columns().size() - 1;
        while (table.sheet().isPresent() && row > 0 && isEmpty(table.rows().get(row).cells().stream())) {
            row--;
        }
        while (table.sheet().isPresent() && column > 0 && isEmpty(cellsOf(column))) {
            column--;
        }
        return new Position(row, column);
    }

    private Stream<Cell> cellsOf(int column) {
        return table.rows().stream().map(row -> row.cells().get(column));
    }

    private static boolean isEmpty(Stream<Cell> cells) {
        return cells.allMatch(cell -> cell.content().show(Format.TEXT).isEmpty());
    }

    private static int nearest(int line, int step, int count, IntPredicate hidden) {
        return IntStream.of(step, -step)
                .flatMap(by -> IntStream.iterate(line, at -> at >= 0 && at < count, at -> at + by)
                        .filter(hidden.negate())
                        .limit(1))
                .findFirst()
                .orElse(line);
    }
}
