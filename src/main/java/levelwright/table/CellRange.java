package levelwright.table;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Names;

/** A block of one view's cells, written {@code VIEW[ROWS,COLUMNS]}. Either part is one name, {@code *} or {@code FROM..TO}. */
public record CellRange(String view, Table table, Position first, Position last) {
    public static final String ALL = "*";
    public static final String TO = "..";

    public Stream<Position> positions() {
        return IntStream.rangeClosed(first.row(), last.row())
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(first.column(), last.column())
                        .mapToObj(column -> new Position(row, column)));
    }

    public boolean isOneRow() {
        return first.row() == last.row();
    }

    /** The format of its first column. */
    public Format format() {
        return table.columnAt(first).format();
    }

    /** Its place in words. */
    public String title() {
        if (first.equals(last)) {
            return table.title(first);
        }
        String columns = table.columnAt(first).title();
        if (first.column() != last.column()) {
            columns = isEveryColumn()
                    ? "every column"
                    : columns + " to " + table.columnAt(last).title();
        }
        if (isEveryRow()) {
            return Names.capitalised(columns) + ", every "
                    + Names.fold(table.key().label());
        }
        String rows = row(first).label() + (isOneRow() ? "" : " to " + row(last).label());
        return table.key().label() + " " + rows + ", " + columns;
    }

    @Override
    public String toString() {
        String rows = isEveryRow() ? ALL : written(row(first).key(), row(last).key());
        String columns = isEveryColumn()
                ? ALL
                : written(table.columnAt(first).id(), table.columnAt(last).id());
        return view + "[" + rows + "," + columns + "]";
    }

    private Table.Row row(Position cell) {
        return table.rows().get(cell.row());
    }

    public boolean isEveryRow() {
        return !isOneRow() && first.row() == 0 && last.row() == table.rows().size() - 1;
    }

    public boolean isEveryColumn() {
        return first.column() == 0 && last.column() > 0 && last.column() == table.ownColumns() - 1;
    }

    private static String written(String from, String to) {
        return from.equals(to) ? from : from + TO + to;
    }

    /** The first cell that holds the largest number, if any holds one. */
    public Optional<Position> largest() {
        return positions()
                .filter(at -> table.cell(at).number().isPresent())
                .max(Comparator.comparingDouble(at -> table.cell(at).number().orElseThrow()));
    }
}
