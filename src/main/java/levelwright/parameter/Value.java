package levelwright.parameter;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Rational;

/** What a parameter is set to. */
public sealed interface Value {
    record Amount(Rational number) implements Value {}

    record Flag(boolean on) implements Value {}

    record Text(String text) implements Value {}

    record Entries(List<Values> entries) implements Value {
        public Entries {
            entries = List.copyOf(entries);
        }
    }

    record DataTable(List<String> columns, List<Row> rows) implements Value {
        public static final DataTable EMPTY = new DataTable(List.of(), List.of());

        public record Row(String name, List<Rational> numbers) {
            public Row {
                numbers = List.copyOf(numbers);
            }
        }

        public DataTable {
            columns = List.copyOf(columns);
            rows = List.copyOf(rows);
        }

        public List<String> rowNames() {
            return rows.stream().map(Row::name).toList();
        }

        public boolean hasShapeOf(DataTable other) {
            return columns.equals(other.columns) && rowNames().equals(other.rowNames());
        }

        public DataTable with(int row, int column, Rational number) {
            List<Rational> numbers = new ArrayList<>(rows.get(row).numbers());
            numbers.set(column, number);
            List<Row> changed = new ArrayList<>(rows);
            changed.set(row, new Row(rows.get(row).name(), numbers));
            return new DataTable(columns, changed);
        }
    }

    static Value of(long whole) {
        return new Amount(Rational.of(whole));
    }
}
