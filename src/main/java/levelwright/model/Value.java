package levelwright.model;

import java.util.ArrayList;
import java.util.List;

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

    record Block(List<String> columns, List<Row> rows) implements Value {
        public static final Block EMPTY = new Block(List.of(), List.of());

        public record Row(String name, List<Rational> numbers) {
            public Row {
                numbers = List.copyOf(numbers);
            }
        }

        public Block {
            columns = List.copyOf(columns);
            rows = List.copyOf(rows);
        }

        public List<String> rowNames() {
            return rows.stream().map(Row::name).toList();
        }

        public boolean hasShapeOf(Block other) {
            return columns.equals(other.columns) && rowNames().equals(other.rowNames());
        }

        public Block with(int row, int column, Rational number) {
            List<Rational> numbers = new ArrayList<>(rows.get(row).numbers());
            numbers.set(column, number);
            List<Row> changed = new ArrayList<>(rows);
            changed.set(row, new Row(rows.get(row).name(), numbers));
            return new Block(columns, changed);
        }
    }

    static Value of(long whole) {
        return new Amount(Rational.of(whole));
    }
}
