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
        String columns = first.column() == last.column()
                ? table.columnAt(first).title()
                : isEveryColumn()
                        ? "every column"
                        : table.columnAt(first).title() + " to "
                                + table.columnAt(last).title();
        return isEveryRow()
                ? Names.capitalised(columns) + ", every "
                        + Names.fold(table.key().label())
                : table.key().label() + " " + table.rows().get(first.row()).label()
                        + (isOneRow()
                                ? ""
                                : " to " + table.rows().get(last.row()).label()) + ", " + columns;
    }

    @Override
    public String toString() {
        return view + "["
                + (isEveryRow()
                        ? ALL
                        : written(
                                table.rows().get(first.row()).key(),
                                table.rows().get(last.row()).key()))
                + ","
                + (isEveryColumn()
                        ? ALL
                        : written(
                                table.columnAt(first).id(), table.columnAt(last).id()))
                + "]";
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
