package levelwright.rulesets.custom;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Content;
import levelwright.model.Format;
import levelwright.model.Group;
import levelwright.model.ListParameter;
import levelwright.model.Mark;
import levelwright.model.Names;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.custom.formula.Sheet;
import org.commonmark.node.Heading;

/** One of the designer's tables. */
record OwnTable(String name, Programs programs) implements View {
    static final Mark BY_HAND = new Mark("set by hand", Mark.Shape.CORNER);
    static final Mark FAULT = new Mark("cannot be computed", Mark.Shape.DOT);

    private static final Column NO_AXIS = new Column("row", "", "", Format.TEXT);
    private static final Column NOTHING = new Column("value", "", "", Format.AS_NEEDED);

    @Override
    public Heading heading() {
        return new Heading(name, name, "Select a cell to see its formula with the numbers filled in.");
    }

    @Override
    public Table table(Values values) {
        return programs.sheet(values, name)
                .map(sheet -> table(sheet, values))
                .orElse(new Table(NO_AXIS, List.of(NOTHING), List.of(), Shading.NONE));
    }

    private static Table table(Sheet sheet, Values values) {
        String fault = sheet.blockers().stream()
                .findFirst()
                .map(mistake -> Programs.words(mistake, values))
                .orElse("");
        Cell blocked = Cell.unreached(Content.Empty.ERROR.word(), List::of, Names.withQuotationMarks(fault))
                .marked(FAULT);
        if (!sheet.hasShape()) {
            return new Table(
                    NO_AXIS,
                    List.of(NOTHING),
                    List.of(new Table.Row("1", "", List.of(blocked))),
                    Shading.NONE,
                    "",
                    fault);
        }
        List<String> keys = sheet.rowKeys();
        List<String> ids = sheet.columnIds();
        List<Table.Row> rows = IntStream.range(0, keys.size())
                .mapToObj(row -> new Table.Row(
                        keys.get(row),
                        IntStream.range(0, ids.size())
                                .mapToObj(column -> fault.isEmpty() ? FormulaStory.cell(sheet, row, column) : blocked)
                                .toList()))
                .toList();
        boolean named = sheet.acrossAxis().isPresent() && sheet.columnValue(0).isEmpty();
        List<Column> columns = IntStream.range(0, ids.size())
                .mapToObj(column -> new Column(
                        ids.get(column),
                        named ? ids.get(column).split(" ", 2)[1] : ids.get(column),
                        "",
                        sheet.acrossAxis().isPresent() || isWhole(rows, column) ? Format.AS_NEEDED : Format.HUNDREDTHS))
                .toList();
        return new Table(
                new Column(sheet.rowAxis(), sheet.rowAxis(), "", sheet.hasNumericRows() ? Format.EXACT : Format.TEXT),
                columns,
                rows,
                sheet.acrossAxis().isPresent() ? Shading.AMOUNT : Shading.NONE,
                "",
                fault);
    }

    private static boolean isWhole(List<Table.Row> rows, int column) {
        return rows.stream().allMatch(row -> row.cells().get(column).number().orElse(0) % 1 == 0);
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        return new OwnCharts(results, name, results.table(this)).of(selected);
    }

    @Override
    public Position start(Table table) {
        return new Position(
                Math.min(4, table.rows().size() - 1),
                table.shading() == Shading.NONE
                        ? table.columns().size() - 1
                        : Math.min(4, table.columns().size() - 1));
    }

    @Override
    public Optional<Group> entries() {
        return Optional.of(CustomParameters.FORMULAS.about().group());
    }

    @Override
    public OptionalInt entryAt(Position cell, Results results) {
        Table table = results.table(this);
        String shown = table.shading() == Shading.NONE
                ? table.columnAt(cell).id()
                : Names.find(name, results.values().entries(CustomParameters.TABLES), ListParameter::nameOf)
                        .orElseThrow()
                        .text(CustomParameters.CELL)
                        .strip();
        List<Values> formulas = results.values().entries(CustomParameters.FORMULAS);
        return IntStream.range(0, formulas.size())
                .filter(index -> ListParameter.nameOf(formulas.get(index)).equalsIgnoreCase(shown))
                .findFirst();
    }

    /** "level 5", or a data table's "Warrior". */
    static String rowTitle(Table table, int row) {
        return (table.key().format() == Format.TEXT ? "" : table.key().label() + " ")
                + table.rows().get(row).label();
    }
}
