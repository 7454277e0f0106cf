package levelwright.rulesets.custom.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Builds a workbook an entry at a time. */
final class Draft {
    private final List<Workbook.Input> inputs = new ArrayList<>();
    private final List<Workbook.Lookup> lookups = new ArrayList<>();
    private final List<Workbook.Data> data = new ArrayList<>();
    private final List<Workbook.Formula> formulas = new ArrayList<>();
    private final List<Workbook.Layout> tables = new ArrayList<>();
    private final List<Workbook.Fixed> overrides = new ArrayList<>();

    /** The formula {@code f}, shown for levels 1 to 3. */
    static Draft of(String formula) {
        return new Draft().formula("f", formula).table("t", "level = 1..3", "f");
    }

    static double number(Outcome outcome) {
        assertThat(outcome).isInstanceOf(Outcome.Value.class);
        return ((Outcome.Value) outcome).number();
    }

    static List<Double> column(Sheet sheet, int column) {
        return IntStream.range(0, sheet.rowKeys().size())
                .mapToObj(row -> number(sheet.cell(row, column)))
                .toList();
    }

    Draft input(String name, double value) {
        inputs.add(new Workbook.Input(name, value));
        return this;
    }

    Draft lookup(String name, String points) {
        lookups.add(new Workbook.Lookup(name, points));
        return this;
    }

    Draft data(Workbook.Data table) {
        data.add(table);
        return this;
    }

    Draft classes(double warriorHp) {
        return data(new Workbook.Data(
                "class",
                List.of("hp", "int"),
                List.of("Warrior", "Red Mage"),
                List.of(List.of(warriorHp, 3.0), List.of(6.0, 9.0))));
    }

    Draft formula(String name, String text) {
        formulas.add(new Workbook.Formula(name, text));
        return this;
    }

    Draft table(String name, String rows, String columns) {
        tables.add(new Workbook.Layout(name, rows, columns, "", ""));
        return this;
    }

    Draft grid(String name, String rows, String across, String cell) {
        tables.add(new Workbook.Layout(name, rows, "", across, cell));
        return this;
    }

    Draft override(String table, String row, String column, double value) {
        overrides.add(new Workbook.Fixed(table, row, column, value));
        return this;
    }

    Workbook workbook() {
        return new Workbook(inputs, lookups, data, formulas, tables, overrides);
    }

    Program program() {
        return Program.of(workbook());
    }

    Sheet sheet() {
        return program().table(0);
    }
}
