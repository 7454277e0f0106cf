package levelwright.model;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A block of one view's cells, written {@code VIEW[ROWS,COLUMNS]}. Either part is one name, {@code *} or {@code FROM..TO}. */
public record CellRange(String view, Table table, Position first, Position last) {
    private static final String ALL = "*";
    private static final String TO = "..";

    private record Run(int first, int last) {}

    /** The view that a range names, without computing it. */
    public static View viewOf(String text, Results results) {
        String range = text.strip();
        int open = range.indexOf('[');
        if (open < 1 || !range.endsWith("]") || range.indexOf(',', open) < 0) {
            throw new BadInputException(Names.quote(text)
                    + " names no cells; write VIEW[ROW,COLUMN], as in `pacing[20,total_hours]` or `pacing[*,kills]`");
        }
        return results.view(range.substring(0, open));
    }

    /** Names may hold commas, so each comma is tried as the one that divides. */
    public static CellRange parse(String text, Results results) {
        View view = viewOf(text, results);
        Table table = results.table(view).sound();
        String range = text.strip();
        String inside = range.substring(range.indexOf('[') + 1, range.length() - 1);
        List<BadInputException> failures = new ArrayList<>();
        for (int comma = inside.indexOf(','); comma >= 0; comma = inside.indexOf(',', comma + 1)) {
            try {
                Run rows = run(inside.substring(0, comma), table.rows().size(), table::findRow, table::row);
                Run columns =
                        run(inside.substring(comma + 1), table.columns().size(), table::findColumn, table::column);
                return new CellRange(
                        view.id(),
                        table,
                        new Position(rows.first(), columns.first()),
                        new Position(rows.last(), columns.last()));
            } catch (BadInputException e) {
                failures.add(e);
            }
        }
        throw failures.get(0).at(Names.quote(range));
    }

    private static Run run(
            String written, int size, Function<String, OptionalInt> find, ToIntFunction<String> require) {
        String part = written.strip();
        if (part.equals(ALL)) {
            return new Run(0, size - 1);
        }
        int dots = part.indexOf(TO);
        if (dots < 0 || find.apply(part).isPresent()) {
            int only = require.applyAsInt(part);
            return new Run(only, only);
        }
        int from = require.applyAsInt(part.substring(0, dots).strip());
        int to = require.applyAsInt(part.substring(dots + TO.length()).strip());
        return new Run(Math.min(from, to), Math.max(from, to));
    }

    public Stream<Position> positions() {
        return IntStream.rangeClosed(first.row(), last.row())
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(first.column(), last.column())
                        .mapToObj(column -> new Position(row, column)));
    }

    public boolean isOneRow() {
        return first.row() == last.row();
    }

    /** How its first column words its numbers. */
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

    private boolean isEveryRow() {
        return !isOneRow() && first.row() == 0 && last.row() == table.rows().size() - 1;
    }

    private boolean isEveryColumn() {
        return first.column() == 0
                && last.column() > 0
                && last.column() == table.columns().size() - 1;
    }

    private static String written(String from, String to) {
        return from.equals(to) ? from : from + TO + to;
    }
}
