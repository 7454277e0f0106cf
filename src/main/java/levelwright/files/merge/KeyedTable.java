package levelwright.files.merge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.parameter.Value;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Table;
import org.jspecify.annotations.Nullable;

/** Finds a table's cells by the names of their row and column, in any letter case. */
final class KeyedTable<T> {
    private final Map<String, Integer> rows = new HashMap<>();
    private final Map<String, Integer> columns = new HashMap<>();
    private final BiFunction<Integer, Integer, T> cells;

    private KeyedTable(List<String> rowNames, List<String> columnNames, BiFunction<Integer, Integer, T> cells) {
        for (int row = 0; row < rowNames.size(); row++) {
            rows.putIfAbsent(Names.fold(rowNames.get(row)), row);
        }
        for (int column = 0; column < columnNames.size(); column++) {
            columns.putIfAbsent(Names.fold(columnNames.get(column)), column);
        }
        this.cells = cells;
    }

    static KeyedTable<Value> of(Value.DataTable table) {
        return new KeyedTable<>(table.rowNames(), table.columns(), table::cell);
    }

    static KeyedTable<Content> of(Table table) {
        return new KeyedTable<>(
                table.rows().stream().map(Table.Row::key).toList(),
                table.columns().stream().map(Column::id).toList(),
                (row, column) -> table.cell(row, column).content());
    }

    /** A table with the rows of another, and a cell for each row's and column's name. */
    static Value.DataTable build(Value.DataTable rows, List<String> columns, BiFunction<String, String, Value> cells) {
        if (columns.isEmpty()) {
            return Value.DataTable.EMPTY;
        }
        Function<String, List<Value>> values =
                row -> columns.stream().map(column -> cells.apply(row, column)).toList();
        Stream<Value.DataTable.Row> built =
                rows.rowNames().stream().map(row -> new Value.DataTable.Row(row, values.apply(row)));
        return new Value.DataTable(rows.key(), columns, built.toList());
    }

    /** A table with only some of its columns. */
    static Value.DataTable only(Value.DataTable table, Predicate<String> columns) {
        KeyedTable<Value> cells = of(table);
        return build(
                table,
                table.columns().stream().filter(columns).toList(),
                (row, column) -> cells.getOrDefault(row, column, Value.DataTable.BLANK));
    }

    /** -1 if there is none. */
    int row(String name) {
        return rows.getOrDefault(Names.fold(name), -1);
    }

    /** -1 if there is none. */
    int column(String name) {
        return columns.getOrDefault(Names.fold(name), -1);
    }

    @Nullable
    T get(String rowName, String columnName) {
        int row = row(rowName);
        int column = column(columnName);
        return row < 0 || column < 0 ? null : cells.apply(row, column);
    }

    T getOrDefault(String row, String column, T otherwise) {
        T cell = get(row, column);
        return cell == null ? otherwise : cell;
    }
}
