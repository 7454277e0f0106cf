package levelwright.formula;

import java.util.List;
import java.util.stream.IntStream;

/** Everything that a designer wrote, right or wrong. Names are compared in any letter case. */
public record ProgramSource(
        List<Input> inputs,
        List<Lookup> lookups,
        List<Data> data,
        List<Formula> formulas,
        List<TableDefinition> tables,
        List<CellOverride> overrides) {
    public static final int MOST_TABLES = 200;

    public ProgramSource {
        inputs = List.copyOf(inputs);
        lookups = List.copyOf(lookups);
        data = List.copyOf(data);
        formulas = List.copyOf(formulas);
        tables = List.copyOf(tables);
        overrides = List.copyOf(overrides);
    }

    public record Input(String name, double value) {}

    /** The points are written {@code 1: 0; 10: 50; 20: 200}. */
    public record Lookup(String name, String points) {}

    /** The values are listed row by row. NaN stands for an empty cell, which marks whatever reads it. */
    public record Data(String name, List<String> columns, List<String> rowNames, List<List<Double>> values) {
        public Data {
            columns = List.copyOf(columns);
            rowNames = List.copyOf(rowNames);
            values = values.stream().map(List::copyOf).toList();
        }

        private boolean hasShapeOf(Data other) {
            return name.equals(other.name)
                    && columns.equals(other.columns)
                    && rowNames.equals(other.rowNames)
                    && widths().equals(other.widths());
        }

        private List<Integer> widths() {
            return values.stream().map(List::size).toList();
        }
    }

    public record Formula(String name, String text) {}

    /** A table has {@code rows} and either {@code columns}, or {@code across} and {@code cell}. The rest are empty. */
    public record TableDefinition(String name, String rows, String columns, String across, String cell) {}

    /** One cell set by hand, found by its row key and its column id. */
    public record CellOverride(String table, String row, String column, double value) {}

    /** Whether the two differ in nothing but the numbers of inputs and data, and their overrides. */
    public boolean hasSameStructureAs(ProgramSource other) {
        return formulas.equals(other.formulas)
                && tables.equals(other.tables)
                && lookups.equals(other.lookups)
                && inputNames().equals(other.inputNames())
                && data.size() == other.data.size()
                && IntStream.range(0, data.size()).allMatch(i -> data.get(i).hasShapeOf(other.data.get(i)));
    }

    private List<String> inputNames() {
        return inputs.stream().map(Input::name).toList();
    }
}
