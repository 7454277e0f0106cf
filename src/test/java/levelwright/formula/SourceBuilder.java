package levelwright.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.formula.evaluation.Computation;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Program;
import levelwright.formula.value.Outcome;
import levelwright.formula.value.ViewCells;

/** Builds a workbook an entry at a time. */
final class SourceBuilder {
    private final List<ProgramSource.Input> inputs = new ArrayList<>();
    private final List<ProgramSource.Lookup> lookups = new ArrayList<>();
    private final List<ProgramSource.Data> data = new ArrayList<>();
    private final List<ProgramSource.Formula> formulas = new ArrayList<>();
    private final List<ProgramSource.Simulation> simulations = new ArrayList<>();
    private final List<ProgramSource.TableDefinition> tables = new ArrayList<>();
    private final List<ProgramSource.CellOverride> overrides = new ArrayList<>();

    private int runs = 4000;

    /** The formula {@code f}, shown for levels 1 to 3. */
    static SourceBuilder of(String formula) {
        return new SourceBuilder().formula("f", formula).table("t", "level = 1..3", "f");
    }

    static double number(Outcome outcome) {
        assertThat(outcome).isInstanceOf(Outcome.Value.class);
        return ((Outcome.Value) outcome).number();
    }

    static List<Double> column(ComputedTable computed, int column) {
        return IntStream.range(0, computed.rowKeys().size())
                .mapToObj(row -> number(computed.cell(row, column)))
                .toList();
    }

    SourceBuilder input(String name, double value) {
        inputs.add(new ProgramSource.Input(name, value));
        return this;
    }

    SourceBuilder lookup(String name, String points) {
        lookups.add(new ProgramSource.Lookup(name, points));
        return this;
    }

    SourceBuilder data(ProgramSource.Data table) {
        data.add(table);
        return this;
    }

    SourceBuilder classes(double warriorHp) {
        return data(new ProgramSource.Data(
                "class",
                List.of("hp", "int"),
                List.of("Warrior", "Red Mage"),
                List.of(List.of(warriorHp, 3.0), List.of(6.0, 9.0))));
    }

    SourceBuilder formula(String name, String text) {
        formulas.add(new ProgramSource.Formula(name, text));
        return this;
    }

    /** For the simulations that follow. */
    SourceBuilder runs(int count) {
        runs = count;
        return this;
    }

    /** Each value is written {@code name | start | next}. */
    SourceBuilder simulation(String name, String stages, String until, boolean sampled, String... values) {
        List<ProgramSource.CarriedValue> carried = Stream.of(values)
                .map(value -> value.split("\\|", -1))
                .map(parts -> new ProgramSource.CarriedValue(parts[0].strip(), parts[1].strip(), parts[2].strip()))
                .toList();
        simulations.add(new ProgramSource.Simulation(name, stages, until, carried, runs, sampled));
        return this;
    }

    SourceBuilder table(String name, String rows, String columns) {
        tables.add(new ProgramSource.TableDefinition(name, rows, columns, "", ""));
        return this;
    }

    SourceBuilder grid(String name, String rows, String across, String cell) {
        tables.add(new ProgramSource.TableDefinition(name, rows, "", across, cell));
        return this;
    }

    SourceBuilder override(String table, String row, String column, double value) {
        overrides.add(new ProgramSource.CellOverride(table, row, column, value));
        return this;
    }

    ProgramSource source() {
        return new ProgramSource(
                inputs,
                lookups,
                data,
                formulas,
                simulations,
                tables,
                overrides,
                List.of(),
                List.of(),
                List.of(),
                Map.of());
    }

    Program program() {
        return Program.of(source());
    }

    ComputedTable computed() {
        return table(program(), 0);
    }

    static ComputedTable table(Program program, int index) {
        return new Computation(program, ViewCells.NONE, () -> {}).table(index);
    }

    /** An outcome in a form that can be compared: a roll is its possibilities. */
    static String shown(Outcome outcome) {
        return outcome instanceof Outcome.Rolled rolled
                ? rolled.possibilities().get().toString()
                : outcome.toString();
    }

    ComputedTable computed(int index) {
        return table(program(), index);
    }
}
