package levelwright.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table as the window shows it, with the way from each shown cell to its place in the table itself. */
public final class ArrangedTable {
    private final Table source;
    private final Arrangement arrangement;
    /** The source's index of each shown row. Null where all are shown, in their own order. */
    private final int @Nullable [] rows;

    private final int[] columns;
    private final Table allRows;
    private final Table shown;
    /** Whether its rows were kept from an earlier table, and may be out of order by now. */
    private final boolean held;

    private ArrangedTable(
            Table source,
            Arrangement arrangement,
            int @Nullable [] order,
            int[] columns,
            Optional<Table> knownAllRows,
            boolean held) {
        this.held = held;
        this.source = source;
        this.arrangement = arrangement;
        this.columns = columns;
        rows = order == null || isEvery(order, source.rows().size()) ? null : order;
        Function<Table.Row, Table.Row> narrowed = row -> new Table.Row(
                row.key(),
                row.label(),
                Cells.onDemand(columns.length, at -> row.cells().get(columns[at])));
        allRows = isEvery(columns, source.columns().size())
                ? source
                : knownAllRows.orElseGet(
                        () -> part(source.rows().stream().map(narrowed).toList(), row -> row));
        shown = rows == null
                ? allRows
                : part(IntStream.of(rows).mapToObj(allRows.rows()::get).toList(), this::sourceRow);
    }

    public static ArrangedTable of(Table source, Arrangement arrangement) {
        int[] columns = shownColumns(source, arrangement);
        return new ArrangedTable(
                source, arrangement, order(source, arrangement, columns), columns, Optional.empty(), false);
    }

    /** The next table of the same grid. While {@code holdRows}, the same rows stay in the same places, whatever their numbers do. */
    public ArrangedTable next(Table table, Arrangement wanted, boolean holdRows) {
        int[] visible = shownColumns(table, wanted);
        if (table.isSameAs(source) && wanted.equals(arrangement) && (holdRows || !held)) {
            return this;
        }
        Optional<int[]> same =
                holdRows && wanted.equals(arrangement) && arrangesRows(wanted) ? sameRowsIn(table) : Optional.empty();
        int[] order = same.isPresent() ? same.get() : order(table, wanted, visible);
        Optional<Table> known =
                table.isSameAs(source) && Arrays.equals(visible, columns) ? Optional.of(allRows) : Optional.empty();
        return new ArrangedTable(table, wanted, order, visible, known, same.isPresent());
    }

    private static boolean isEvery(int[] indexes, int size) {
        return indexes.length == size && IntStream.range(0, size).allMatch(index -> indexes[index] == index);
    }

    private static boolean arrangesRows(Arrangement arrangement) {
        return arrangement.sort().isPresent() || !arrangement.filters().isEmpty();
    }

    private static int @Nullable [] order(Table table, Arrangement arrangement, int[] columns) {
        return arrangesRows(arrangement) ? new RowOrder(table).of(arrangement, columns) : null;
    }

    /** One column always stays. A formula stands beside the column that it replaces. */
    private static int[] shownColumns(Table table, Arrangement arrangement) {
        List<Column> all = table.columns();
        List<Integer> visible =
                new ArrayList<>(IntStream.range(0, all.size()).boxed().toList());
        visible.removeIf(index -> arrangement.hidden().contains(all.get(index).id()));
        visible.sort(Comparator.comparingInt(index -> all.get(index).replaces().isEmpty()
                ? index
                : table.findColumn(all.get(index).replaces()).orElse(index)));
        return visible.isEmpty()
                ? new int[] {0}
                : visible.stream().mapToInt(index -> index).toArray();
    }

    /** Empty if rows have come or gone. They are found by their keys, since a view may rank its own rows. */
    private Optional<int[]> sameRowsIn(Table table) {
        if (table.rows().size() != source.rows().size()) {
            return Optional.empty();
        }
        int[] same =
                IntStream.range(0, shown.rows().size()).map(this::sourceRow).toArray();
        IntPredicate inPlace =
                row -> table.rows().get(row).key().equals(source.rows().get(row).key());
        if (IntStream.of(same).allMatch(inPlace)) {
            return Optional.of(same);
        }
        Map<String, Integer> byKey = new HashMap<>();
        IntStream.range(0, table.rows().size())
                .forEach(row -> byKey.put(table.rows().get(row).key(), row));
        return Optional.of(shown.rows().stream()
                        .mapToInt(row -> byKey.getOrDefault(row.key(), -1))
                        .toArray())
                .filter(found -> IntStream.of(found).allMatch(row -> row >= 0));
    }

    private Table part(List<Table.Row> kept, IntUnaryOperator sourceRow) {
        List<Column> visible =
                IntStream.of(columns).mapToObj(source.columns()::get).toList();
        Optional<SheetLayout> layout = source.sheet().map(own -> new ArrangedSheet(own, sourceRow, this::sourceColumn));
        return new Table(source.key(), visible, kept, source.shading(), source.subject(), source.error(), layout);
    }

    public Table source() {
        return source;
    }

    public Arrangement arrangement() {
        return arrangement;
    }

    public Table shown() {
        return shown;
    }

    /** The shown columns with every row, from which widths and colours are taken, so that a filter does not change them. */
    public Table allRows() {
        return allRows;
    }

    public boolean hasPlacesOf(ArrangedTable other) {
        return Arrays.equals(rows, other.rows)
                && Arrays.equals(columns, other.columns)
                && source.rows().size() == other.source.rows().size();
    }

    public int sourceRow(int row) {
        return rows == null ? row : rows[row];
    }

    public int sourceColumn(int column) {
        return columns[column];
    }

    public Position inSource(Position cell) {
        return new Position(sourceRow(cell.row()), columns[cell.column()]);
    }

    /** Empty if its row is filtered out or its column is hidden. */
    public Optional<Position> inShown(Position cell) {
        int row = rows == null ? cell.row() : indexOf(cell.row(), rows);
        int column = indexOf(cell.column(), columns);
        return row < 0 || column < 0 ? Optional.empty() : Optional.of(new Position(row, column));
    }

    private static int indexOf(int wanted, int[] all) {
        return IntStream.range(0, all.length)
                .filter(index -> all[index] == wanted)
                .findFirst()
                .orElse(-1);
    }

    /** A shown block as a range of the table itself. Empty if its cells do not lie side by side there. */
    public Optional<CellRange> range(String view, Position first, Position last) {
        CellRange around = around(view, first, last);
        return Optional.of(around)
                .filter(range -> range.last().row() - range.first().row() == last.row() - first.row()
                        && range.last().column() - range.first().column() == last.column() - first.column());
    }

    /** The smallest range of the table itself that holds a shown block. */
    public CellRange around(String view, Position first, Position last) {
        IntSummaryStatistics down = IntStream.rangeClosed(first.row(), last.row())
                .map(this::sourceRow)
                .summaryStatistics();
        IntSummaryStatistics across = IntStream.rangeClosed(first.column(), last.column())
                .map(this::sourceColumn)
                .summaryStatistics();
        return new CellRange(
                view,
                source,
                new Position(down.getMin(), across.getMin()),
                new Position(down.getMax(), across.getMax()));
    }
}
