package levelwright.ui.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.DataCellText;
import levelwright.parameter.Value;
import levelwright.table.Position;

/** Changes to the cells, the shape and the names of a data table. */
public final class DataTableEdits {
    private DataTableEdits() {}

    /** Rows past the end are added. */
    public static Value.DataTable withCells(Value.DataTable dataTable, Map<Position, String> typed) {
        List<Value.DataTable.Row> rows = new ArrayList<>(dataTable.rows());
        Supplier<Value.DataTable.Row> fresh = newRows(dataTable);
        typed.forEach((at, text) -> {
            while (rows.size() <= at.row()) {
                rows.add(fresh.get());
            }
            Value.DataTable.Row row = rows.get(at.row());
            List<Value> cells = new ArrayList<>(row.cells());
            try {
                cells.set(at.column(), DataCellText.read(text));
            } catch (BadInputException e) {
                throw e.at(row.name() + ", " + dataTable.columns().get(at.column()));
            }
            rows.set(at.row(), new Value.DataTable.Row(row.name(), cells));
        });
        return dataTable.withRows(rows);
    }

    /** An empty table gets its first column too. */
    public static Value.DataTable withRow(Value.DataTable dataTable, int after) {
        return dataTable.columns().isEmpty()
                ? withColumn(dataTable, -1, "value")
                : dataTable.withRows(
                        inserted(dataTable.rows(), after, newRows(dataTable).get()));
    }

    /** An empty table gets its first row too. */
    public static Value.DataTable withColumn(Value.DataTable dataTable, int after, String name) {
        Value.DataTable wider = new Value.DataTable(
                dataTable.key(),
                inserted(dataTable.columns(), after, checked(dataTable, name)),
                dataTable.rows().stream()
                        .map(row -> new Value.DataTable.Row(
                                row.name(), inserted(row.cells(), after, Value.DataTable.BLANK)))
                        .toList());
        return wider.rows().isEmpty() ? withRow(wider, -1) : wider;
    }

    public static Value.DataTable withoutRows(Value.DataTable dataTable, Set<Integer> rows) {
        return rows.size() == dataTable.rows().size()
                ? Value.DataTable.EMPTY
                : dataTable.withRows(without(dataTable.rows(), rows));
    }

    public static Value.DataTable withoutColumn(Value.DataTable dataTable, int column) {
        return dataTable.columns().size() <= 1
                ? Value.DataTable.EMPTY
                : new Value.DataTable(
                        dataTable.key(),
                        without(dataTable.columns(), Set.of(column)),
                        dataTable.rows().stream()
                                .map(row -> new Value.DataTable.Row(row.name(), without(row.cells(), Set.of(column))))
                                .toList());
    }

    public static Value.DataTable withRowName(Value.DataTable dataTable, int row, String name) {
        List<Value.DataTable.Row> rows = new ArrayList<>(dataTable.rows());
        rows.set(row, new Value.DataTable.Row(name.strip(), rows.get(row).cells()));
        return dataTable.withRows(rows);
    }

    public static Value.DataTable withColumnName(Value.DataTable dataTable, int column, String name) {
        List<String> columns = new ArrayList<>(dataTable.columns());
        columns.set(column, checked(dataTable, name));
        return new Value.DataTable(dataTable.key(), columns, dataTable.rows());
    }

    private static String checked(Value.DataTable dataTable, String column) {
        if (column.strip().equalsIgnoreCase(dataTable.key())) {
            throw new BadInputException(
                    Names.quote(dataTable.key()) + " is the heading of the rows' names; choose another");
        }
        return column.strip();
    }

    /** Blank rows with new names. In a table keyed by numbers, they go on counting. */
    private static Supplier<Value.DataTable.Row> newRows(Value.DataTable dataTable) {
        List<String> names = dataTable.rowNames();
        Set<String> taken = names.stream().map(Names::fold).collect(Collectors.toSet());
        boolean numbered = !names.isEmpty() && names.stream().allMatch(name -> name.matches("\\d{1,15}"));
        long last = numbered ? names.stream().mapToLong(Long::parseLong).max().orElseThrow() : names.size();
        Iterator<String> unused = LongStream.iterate(last + 1, number -> number + 1)
                .mapToObj(number -> (numbered ? "" : "Row ") + number)
                .filter(name -> !taken.contains(Names.fold(name)))
                .iterator();
        return () -> new Value.DataTable.Row(
                unused.next(), Collections.nCopies(dataTable.columns().size(), Value.DataTable.BLANK));
    }

    private static <T> List<T> inserted(List<T> all, int after, T item) {
        List<T> longer = new ArrayList<>(all);
        longer.add(after + 1, item);
        return longer;
    }

    private static <T> List<T> without(List<T> all, Set<Integer> indexes) {
        return IntStream.range(0, all.size())
                .filter(each -> !indexes.contains(each))
                .mapToObj(all::get)
                .toList();
    }
}
