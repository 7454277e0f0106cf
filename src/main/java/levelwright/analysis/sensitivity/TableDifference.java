package levelwright.analysis.sensitivity;

import java.util.Optional;
import levelwright.table.Cell;
import levelwright.table.Position;
import levelwright.table.Table;

/** Finds a cell whose value or marks differ between two tables of one view. */
public final class TableDifference {
    private static final Position START = new Position(0, 0);
    private static final Position END = new Position(Integer.MAX_VALUE, Integer.MAX_VALUE);

    private TableDifference() {}

    public static Optional<Position> first(Table before, Table after) {
        return firstWithin(before, after, START, END);
    }

    /** Tables of different shapes differ in their first cell. */
    static Optional<Position> firstWithin(Table before, Table after, Position first, Position last) {
        if (!before.columns().equals(after.columns())
                || before.rows().size() != after.rows().size()
                || !before.subject().equals(after.subject())
                || !before.error().equals(after.error())) {
            return Optional.of(START);
        }
        for (int row = first.row(); row <= Math.min(last.row(), after.rows().size() - 1); row++) {
            boolean sameKey =
                    before.rows().get(row).key().equals(after.rows().get(row).key());
            for (int column = first.column();
                    column <= Math.min(last.column(), after.columns().size() - 1);
                    column++) {
                Cell was = before.cell(row, column);
                Cell now = after.cell(row, column);
                if (!sameKey
                        || !was.content().equals(now.content())
                        || !was.marks().equals(now.marks())) {
                    return Optional.of(new Position(row, column));
                }
            }
        }
        return Optional.empty();
    }
}
