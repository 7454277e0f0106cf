package levelwright.ui.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.parameter.Value;

/** Changes to the shape and the names of a data table. */
public final class DataTableEdits {
    private DataTableEdits() {}

    /** An empty table gets its first column too. */
    public static Value.DataTable withRow(Value.DataTable dataTable) {
        List<String> columns = dataTable.columns().isEmpty() ? List.of("column_1") : dataTable.columns();
        Value.DataTable.Row row = new Value.DataTable.Row(
                unused("Row ", dataTable.rowNames()), Collections.nCopies(columns.size(), Rational.ZERO));
        return new Value.DataTable(
                columns,
                Stream.concat(dataTable.rows().stream(), Stream.of(row)).toList());
    }

    public static Value.DataTable withColumn(Value.DataTable dataTable) {
        return dataTable.rows().isEmpty()
                ? withRow(dataTable)
                : new Value.DataTable(
                        Stream.concat(dataTable.columns().stream(), Stream.of(unused("column_", dataTable.columns())))
                                .toList(),
                        dataTable.rows().stream()
                                .map(row -> new Value.DataTable.Row(
                                        row.name(),
                                        Stream.concat(row.numbers().stream(), Stream.of(Rational.ZERO))
                                                .toList()))
                                .toList());
    }

    public static Value.DataTable withoutRow(Value.DataTable dataTable, int row) {
        return dataTable.rows().size() <= 1
                ? Value.DataTable.EMPTY
                : new Value.DataTable(dataTable.columns(), without(dataTable.rows(), row));
    }

    public static Value.DataTable withoutColumn(Value.DataTable dataTable, int column) {
        return dataTable.columns().size() <= 1
                ? Value.DataTable.EMPTY
                : new Value.DataTable(
                        without(dataTable.columns(), column),
                        dataTable.rows().stream()
                                .map(row -> new Value.DataTable.Row(row.name(), without(row.numbers(), column)))
                                .toList());
    }

    public static Value.DataTable withRowName(Value.DataTable dataTable, int row, String name) {
        List<Value.DataTable.Row> rows = new ArrayList<>(dataTable.rows());
        rows.set(row, new Value.DataTable.Row(name.strip(), rows.get(row).numbers()));
        return new Value.DataTable(dataTable.columns(), rows);
    }

    public static Value.DataTable withColumnName(Value.DataTable dataTable, int column, String name) {
        List<String> columns = new ArrayList<>(dataTable.columns());
        columns.set(column, name.strip());
        return new Value.DataTable(columns, dataTable.rows());
    }

    private static <T> List<T> without(List<T> all, int index) {
        return IntStream.range(0, all.size())
                .filter(each -> each != index)
                .mapToObj(all::get)
                .toList();
    }

    private static String unused(String stem, List<String> taken) {
        return IntStream.iterate(taken.size() + 1, number -> number + 1)
                .mapToObj(number -> stem + number)
                .filter(name -> Names.find(name, taken, Function.identity()).isEmpty())
                .findFirst()
                .orElseThrow();
    }
}
