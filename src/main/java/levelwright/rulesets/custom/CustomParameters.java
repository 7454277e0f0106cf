package levelwright.rulesets.custom;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.formula.ProgramSource;
import levelwright.formula.SourceLocation;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.Group;
import levelwright.parameter.IdentifierList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.ParameterInfo;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.parameter.SliderList;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/** The six lists that a designer writes. */
final class CustomParameters {
    private static final Range LEGAL = Range.of(-1_000_000_000_000L, 1_000_000_000_000L);
    private static final int LONGEST_SUMMARY = 22;

    private static final Group SLIDERS = new Group("Inputs", "");
    private static final Group FORMULA_GROUP = new Group("Formulas", "To see one, name it in a table's Columns.");
    private static final Group TABLE_GROUP =
            new Group("Tables", "Each is a tab. Give it columns, or else an axis across and a cell.");
    private static final Group DATA_GROUP = new Group(
            "Data tables",
            "Classes, monsters, weapons: named rows of numbers. Use one as a table's axis, and read it as class.hp.");
    private static final Group LOOKUP_GROUP = new Group(
            "Lookups", "LOOKUP(name, x) steps from point to point, and INTERPOLATE(name, x) draws lines between them.");
    private static final Group OVERRIDE_GROUP = new Group("Cells set by hand", "Right-click a cell to set it.");

    static final NumberParameter VALUE = NumberParameter.exact(
            SLIDERS.own("value", "Value", "One of your inputs."), "", "1", Range.of(0, 100), LEGAL, "1");
    static final NumberParameter MIN = NumberParameter.withoutSlider(
            SLIDERS.display("min", "Slider from", "The slider's left end. A typed value may go past it."),
            Rational.ZERO,
            LEGAL);
    static final NumberParameter MAX = NumberParameter.withoutSlider(
            SLIDERS.display("max", "Slider to", "The slider's right end. A typed value may go past it."),
            Rational.of(100),
            LEGAL);
    static final NumberParameter STEP = NumberParameter.withoutSlider(
            SLIDERS.display("step", "Step", "The slider, and the solver, stop at multiples of this."),
            Rational.ONE,
            new Range(Rational.of(1, 1_000_000), LEGAL.max()));
    static final TextParameter HELP =
            new TextParameter(SLIDERS.display("help", "Help", "What this input means, for whoever tunes it."), "");
    private static final List<Scalar> INPUT_FIELDS = List.of(ListParameter.NAME, VALUE, MIN, MAX, STEP, HELP);
    static final ListParameter INPUTS = new IdentifierList(
            SLIDERS.own("inputs", "Inputs", "The numbers to tune. Each is a slider."),
            new EntrySchema(
                    "input",
                    INPUT_FIELDS,
                    entry -> entry.text(MIN) + " to " + entry.text(MAX),
                    CustomParameters::checkSlider),
            List.of(named(INPUT_FIELDS, "base")
                    .with(VALUE, "100")
                    .with(MIN, "10")
                    .with(MAX, "500")
                    .with(STEP, "5")
                    .with(HELP, "The XP from level 1 to level 2.")),
            Optional.of(new SliderList(VALUE, CustomParameters::slider)));

    static final FormulaParameter FORMULA = new FormulaParameter(
            FORMULA_GROUP.own(
                    "formula",
                    "Formula",
                    "As in a spreadsheet, with the names of inputs, formulas and axes in place of cells."),
            "0",
            "ROUND(base * level ^ 1.5)");
    static final ListParameter FORMULAS = identifierList(
            FORMULA_GROUP.own("formulas", "Formulas", "Named formulas, in any order."),
            "formula",
            List.of(FORMULA),
            entry -> brief(entry.text(FORMULA)),
            Map.of("name", "xp_next", "formula", "base * level"));

    static final FormulaParameter ROWS = new FormulaParameter(
            TABLE_GROUP.own(
                    "rows",
                    "Rows",
                    "An axis: level = 1..50, level = 5..50 step 5, cr = 0.5, 1, 2, or a data table's name."),
            "level = 1..20",
            "level = 1..50");
    static final FormulaParameter COLUMNS = new FormulaParameter(
            TABLE_GROUP.own(
                    "columns", "Columns", "The formulas to show, with commas between them. They draw as lines."),
            "",
            "xp_next, total_xp");
    static final FormulaParameter ACROSS = new FormulaParameter(
            TABLE_GROUP.own(
                    "across",
                    "Heat map: axis across",
                    "For a heat map, leave Columns empty and give a second axis here, such as cr = 1..40. Its values become the columns."),
            "",
            "cr = 1..40");
    static final FormulaParameter CELL = new FormulaParameter(
            TABLE_GROUP.own("cell", "Heat map: cell", "With an axis across, the formula that each cell shows."),
            "",
            "award");
    static final ListParameter TABLES = identifierList(
            TABLE_GROUP.own("tables", "Tables", "Each table is a view."),
            "table",
            List.of(ROWS, COLUMNS, ACROSS, CELL),
            entry -> brief(entry.text(ROWS)),
            Map.of("name", "curve", "columns", "xp_next"));

    static final DataTableParameter NUMBERS = new DataTableParameter(
            DATA_GROUP.own("table", "Numbers", "Named rows under named columns."), true, dataTable -> {});
    static final ListParameter DATA = identifierList(
            DATA_GROUP.own("data", "Data tables", "Tables of your own numbers, such as classes, monsters or weapons."),
            "data table",
            List.of(NUMBERS),
            entry -> Numbers.count(entry.dataTable(NUMBERS).rows().size(), "row", "rows"),
            Map.of());

    static final FormulaParameter POINTS = new FormulaParameter(
            LOOKUP_GROUP.own(
                    "points", "Points", "Pairs of x and value, with x rising. Past either end, the end's value holds."),
            "1: 0; 10: 100",
            "1: 0; 10: 50; 20: 200");
    static final ListParameter LOOKUPS = identifierList(
            LOOKUP_GROUP.own("lookups", "Lookups", "Curves given by their points."),
            "lookup",
            List.of(POINTS),
            entry -> brief(entry.text(POINTS)),
            Map.of());

    static final TextParameter IN_TABLE =
            new TextParameter(OVERRIDE_GROUP.display("table", "Table", "The table's name."), "curve");
    static final TextParameter IN_ROW =
            new TextParameter(OVERRIDE_GROUP.display("row", "Row", "The row's number or name."), "1");
    static final TextParameter IN_COLUMN =
            new TextParameter(OVERRIDE_GROUP.display("column", "Column", "The column's header."), "xp_next");
    static final NumberParameter OVERRIDE_VALUE = NumberParameter.withoutSlider(
            OVERRIDE_GROUP.own(
                    "value", "Value", "It replaces the formula's result there, for everything that uses it."),
            Rational.ZERO,
            LEGAL);
    static final ListParameter OVERRIDES = new SequenceList(
            OVERRIDE_GROUP.own("overrides", "Cells set by hand", "Single cells that overrule their formula."),
            new EntrySchema(
                    "override",
                    List.of(ListParameter.NAME, IN_TABLE, IN_ROW, IN_COLUMN, OVERRIDE_VALUE),
                    entry -> brief(entry.text(OVERRIDE_VALUE))),
            List.of());

    static final List<Parameter> ALL = List.of(INPUTS, FORMULAS, TABLES, DATA, LOOKUPS, OVERRIDES);

    private CustomParameters() {}

    static ListParameter list(SourceLocation.Kind kind) {
        return switch (kind) {
            case INPUT -> INPUTS;
            case LOOKUP -> LOOKUPS;
            case DATA -> DATA;
            case FORMULA -> FORMULAS;
            case TABLE -> TABLES;
            case OVERRIDE -> OVERRIDES;
        };
    }

    static ProgramSource source(Values values) {
        return new ProgramSource(
                each(
                        values,
                        INPUTS,
                        (name, entry) ->
                                new ProgramSource.Input(name, entry.exact(VALUE).toDouble())),
                each(values, LOOKUPS, (name, entry) -> new ProgramSource.Lookup(name, entry.text(POINTS))),
                each(
                        values,
                        DATA,
                        (name, entry) -> new ProgramSource.Data(
                                name,
                                entry.dataTable(NUMBERS).columns(),
                                entry.dataTable(NUMBERS).rowNames(),
                                entry.dataTable(NUMBERS).rows().stream()
                                        .map(row -> row.numbers().stream()
                                                .map(Rational::toDouble)
                                                .toList())
                                        .toList())),
                each(values, FORMULAS, (name, entry) -> new ProgramSource.Formula(name, entry.text(FORMULA))),
                each(
                        values,
                        TABLES,
                        (name, entry) -> new ProgramSource.TableDefinition(
                                name, entry.text(ROWS), entry.text(COLUMNS), entry.text(ACROSS), entry.text(CELL))),
                each(
                        values,
                        OVERRIDES,
                        (name, entry) -> new ProgramSource.CellOverride(
                                entry.text(IN_TABLE),
                                entry.text(IN_ROW),
                                entry.text(IN_COLUMN),
                                entry.exact(OVERRIDE_VALUE).toDouble())));
    }

    static Values appended(Values values, ListParameter list, Values entry) {
        return values.with(
                list,
                new Value.Entries(Stream.concat(values.entries(list).stream(), Stream.of(entry))
                        .toList()));
    }

    private static <T> List<T> each(Values values, ListParameter list, BiFunction<String, Values, T> make) {
        return values.entries(list).stream()
                .map(entry -> make.apply(ListParameter.nameOf(entry), entry))
                .toList();
    }

    private static NumberParameter slider(Values input) {
        String help = input.text(HELP).strip();
        return new NumberParameter(
                help.isEmpty()
                        ? VALUE.info()
                        : SLIDERS.own(VALUE.id(), VALUE.label(), help.matches("(?s).*[.?!]") ? help : help + "."),
                "",
                false,
                VALUE.initial(),
                new Range(input.exact(MIN), input.exact(MAX)),
                LEGAL,
                input.exact(STEP));
    }

    private static void checkSlider(Values input) {
        if (input.exact(MIN).compareTo(input.exact(MAX)) >= 0) {
            throw new BadInputException("the slider's `min` (" + input.text(MIN) + ") must be below its `max` ("
                    + input.text(MAX) + "); move the other end first");
        }
    }

    /** With one entry of the given fields to start with, or none. */
    private static ListParameter identifierList(
            ParameterInfo info,
            String noun,
            List<Scalar> own,
            Function<Values, String> summary,
            Map<String, String> first) {
        List<Scalar> fields =
                Stream.concat(Stream.of(ListParameter.NAME), own.stream()).toList();
        Values entry = Values.defaults(fields);
        for (Scalar field : fields) {
            entry = first.containsKey(field.id()) ? entry.with(field, first.getOrDefault(field.id(), "")) : entry;
        }
        return new IdentifierList(
                info, new EntrySchema(noun, fields, summary), first.isEmpty() ? List.of() : List.of(entry));
    }

    private static Values named(List<Scalar> fields, String name) {
        return Values.defaults(fields).with(ListParameter.NAME, name);
    }

    private static String brief(String text) {
        return (text.length() > LONGEST_SUMMARY ? text.substring(0, LONGEST_SUMMARY - 1) + "…" : text)
                .replaceAll("\\s+", " ");
    }
}
