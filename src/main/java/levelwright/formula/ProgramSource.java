package levelwright.formula;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Lists;

/**
 * Everything that a designer wrote, right or wrong. Names are compared in any letter case. Legal settings see to it that
 * each list's names are distinct words, and that a data table is a rectangle whose headings are distinct.
 *
 * @param settings those of the ruleset, which formulas read as they read inputs
 * @param views the built-in views that the texts name
 * @param sheets the names of all the workbook's sheets, if the base is one
 * @param namedCells the workbook's names and table columns, folded, each with its cells: {@code growth} is {@code Levelling!B2}
 */
public record ProgramSource(
        List<Input> inputs,
        List<Lookup> lookups,
        List<Data> data,
        List<Formula> formulas,
        List<Simulation> simulations,
        List<TableDefinition> tables,
        List<CellOverride> overrides,
        List<Input> settings,
        List<ViewShape> views,
        List<String> sheets,
        Map<String, String> namedCells) {

    public static final int MAX_ADDED_COLUMNS = 200;

    public ProgramSource {
        inputs = List.copyOf(inputs);
        lookups = List.copyOf(lookups);
        data = List.copyOf(data);
        formulas = List.copyOf(formulas);
        simulations = List.copyOf(simulations);
        tables = List.copyOf(tables);
        overrides = List.copyOf(overrides);
        settings = List.copyOf(settings);
        views = List.copyOf(views);
        sheets = List.copyOf(sheets);
    }

    /** It is text if {@code text} is not empty, and otherwise a number. */
    public record Input(String name, double value, String text) {
        public Input(String name, double value) {
            this(name, value, "");
        }
    }

    /**
     * The rows and columns of a built-in view.
     *
     * @param key the id of the column of row keys
     * @param error why it cannot be read; mostly empty
     */
    public record ViewShape(
            String name, String key, boolean numbered, List<String> rows, List<String> columns, String error) {
        public ViewShape {
            rows = List.copyOf(rows);
            columns = List.copyOf(columns);
        }

        private ViewShape withoutRows() {
            return new ViewShape(name, key, numbered, List.of(), columns, error);
        }
    }

    /** The points are written {@code 1: 0; 10: 50; 20: 200}. */
    public record Lookup(String name, String points) {}

    /** The values are listed row by row. Where one is NaN, the cell holds its entry of {@code texts}, or else is blank.
     *
     * @param key the heading of the rows' names, by which formulas can read them
     */
    public record Data(
            String name,
            String key,
            List<String> columns,
            List<String> rowNames,
            List<List<Double>> values,
            Map<Place, String> texts) {
        /** Ends the id of a data table's view where another view has the table's own name. */
        public static final String VIEW_SUFFIX = "_data";

        /** The entry of {@code texts} for a field that the game's file lacks, and whose default is not known. */
        public static final String ABSENT = "";

        public record Place(int row, int column) {}

        public Data(String name, List<String> columns, List<String> rowNames, List<List<Double>> values) {
            this(name, "name", columns, rowNames, values, Map.of());
        }

        public Data {
            texts = Collections.unmodifiableMap(new HashMap<>(texts));
            columns = List.copyOf(columns);
            rowNames = List.copyOf(rowNames);
            values = values.stream().map(List::copyOf).toList();
        }

        private boolean hasShapeOf(Data other) {
            return name.equals(other.name)
                    && key.equals(other.key)
                    && columns.equals(other.columns)
                    && rowNames.equals(other.rowNames);
        }
    }

    /**
     * A named formula.
     *
     * @param view the view or table to which it adds a column, or empty
     * @param replaces the column of that data table in whose place other formulas read this one, or empty
     */
    public record Formula(String name, String text, String view, String replaces) {
        public Formula(String name, String text) {
            this(name, text, "", "");
        }
    }

    /** Values that change turn by turn, until a test holds. {@code stages} is an axis, and it and {@code until} may be empty. */
    public record Simulation(
            String name, String stages, String until, List<CarriedValue> values, int runs, boolean sampled) {
        public Simulation {
            values = List.copyOf(values);
        }

        /** Every text in the formula language. */
        public Stream<String> texts() {
            return Stream.concat(
                    Stream.of(stages, until), values.stream().flatMap(value -> Stream.of(value.start(), value.next())));
        }

        /** The names of its values, and then {@code turns}. */
        public List<String> results() {
            return Lists.concat(values.stream().map(CarriedValue::name).toList(), List.of("turns"));
        }
    }

    /** With no {@code start} it starts at 0, and with no {@code next} it stays as it is. */
    public record CarriedValue(String name, String start, String next) {
        /** One of its fields, as a {@link SourceLocation} names it: {@code purse.next}. */
        public String field(String id) {
            return name + "." + id;
        }
    }

    /** A table has {@code rows} and either {@code columns}, or {@code across} and {@code cell}. The rest are empty. */
    public record TableDefinition(String name, String rows, String columns, String across, String cell) {}

    /** One cell set by hand, found by its row key and its column id. */
    public record CellOverride(String table, String row, String column, double value) {}

    /** Whether the two differ in nothing but the values of inputs, settings and data, the rows of views, and overrides. */
    public boolean hasSameStructureAs(ProgramSource other) {
        return formulas.equals(other.formulas)
                && simulations.equals(other.simulations)
                && tables.equals(other.tables)
                && lookups.equals(other.lookups)
                && sheets.equals(other.sheets)
                && namedCells.equals(other.namedCells)
                && names(inputs).equals(names(other.inputs))
                && names(settings).equals(names(other.settings))
                && viewColumns().equals(other.viewColumns())
                && data.size() == other.data.size()
                && IntStream.range(0, data.size()).allMatch(i -> data.get(i).hasShapeOf(other.data.get(i)));
    }

    private List<ViewShape> viewColumns() {
        return views.stream().map(ViewShape::withoutRows).toList();
    }

    private static List<String> names(List<Input> inputs) {
        return inputs.stream().map(Input::name).toList();
    }
}
