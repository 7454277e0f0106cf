package levelwright.parameter;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import levelwright.core.Names;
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

    /**
     * Named rows under named columns.
     *
     * @param key the heading of the rows' names, such as {@code name} or {@code id}
     */
    record DataTable(String key, List<String> columns, List<Row> rows) implements Value {
        public static final String USUAL_KEY = "name";
        public static final DataTable EMPTY = new DataTable(List.of(), List.of());
        public static final Value BLANK = new Text("");
        /** A field that the game's file lacks or sets to null. Unlike a blank, it does not count as 0. */
        public static final Value ABSENT = new Text("(absent)");

        /** A cell is an {@link Amount} or a {@link Text}, which is empty for a blank. */
        public record Row(String name, List<Value> cells) {
            public Row {
                cells = List.copyOf(cells);
            }

            /** For a table that holds nothing but numbers. */
            public List<Rational> numbers() {
                return cells.stream().map(cell -> ((Amount) cell).number()).toList();
            }
        }

        public DataTable {
            columns = List.copyOf(columns);
            rows = List.copyOf(rows);
        }

        public DataTable(List<String> columns, List<Row> rows) {
            this(USUAL_KEY, columns, rows);
        }

        public List<String> rowNames() {
            return rows.stream().map(Row::name).toList();
        }

        public Value cell(int row, int column) {
            return rows.get(row).cells().get(column);
        }

        /** The numbers of one column, without its texts and blanks. */
        public Stream<Rational> numbersIn(int column) {
            return rows.stream()
                    .map(row -> row.cells().get(column))
                    .filter(Amount.class::isInstance)
                    .map(cell -> ((Amount) cell).number());
        }

        /** -1 if there is none of this name, in any letter case. */
        public int column(String name) {
            return columns.stream().map(Names::fold).toList().indexOf(Names.fold(name));
        }

        /** Where rows are told apart by a key such as {@code id}, the column that holds their names; otherwise -1. */
        public int nameColumn() {
            return column(USUAL_KEY);
        }

        /** A row's name in the window: "Rat", or "Rat (11)" where 11 is its key. */
        public String label(int row, int nameColumn) {
            return nameColumn >= 0
                            && cell(row, nameColumn) instanceof Text name
                            && !name.text().isBlank()
                            && !name.equals(ABSENT)
                            && !name.text().equals(rows.get(row).name())
                    ? name.text() + " (" + rows.get(row).name() + ")"
                    : rows.get(row).name();
        }

        public boolean hasShapeOf(DataTable other) {
            return columns.equals(other.columns) && rowNames().equals(other.rowNames());
        }

        public DataTable withRows(List<Row> changed) {
            return new DataTable(key, columns, changed);
        }

        public DataTable with(int row, int column, Value cell) {
            List<Value> cells = new ArrayList<>(rows.get(row).cells());
            cells.set(column, cell);
            List<Row> changed = new ArrayList<>(rows);
            changed.set(row, new Row(rows.get(row).name(), cells));
            return withRows(changed);
        }
    }

    static Value of(long whole) {
        return new Amount(Rational.of(whole));
    }
}
