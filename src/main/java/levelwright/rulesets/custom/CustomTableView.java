package levelwright.rulesets.custom;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.core.Names;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import org.commonmark.node.Heading;

/** One of the designer's tables. */
record CustomTableView(String name, ProgramCache programs) implements View {
    static final Mark OVERRIDDEN = new Mark("set by hand", Mark.Shape.CORNER);
    static final Mark ERROR = new Mark("cannot be computed", Mark.Shape.DOT);

    private static final Column NO_AXIS = new Column("row", "", "", Format.TEXT);
    private static final Column NOTHING = new Column("value", "", "", Format.AS_NEEDED);

    @Override
    public Heading heading() {
        return new Heading(name, name, "Select a cell to see its formula with the numbers filled in.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        return ProgramCache.computed(evaluator.get(programs), values, name)
                .map(computed -> table(computed, evaluator))
                .orElse(new Table(NO_AXIS, List.of(NOTHING), List.of(), Shading.NONE));
    }

    private static Table table(ComputedTable computed, Evaluator evaluator) {
        String fault = computed.blockers().stream()
                .findFirst()
                .map(problem -> ProgramCache.describe(problem, evaluator.values()))
                .orElse("");
        Cell blocked = Cell.unreached(Content.Empty.ERROR.word(), List::of, Names.withQuotationMarks(fault))
                .marked(ERROR);
        if (!computed.hasShape()) {
            return new Table(
                    NO_AXIS,
                    List.of(NOTHING),
                    List.of(new Table.Row("1", "", List.of(blocked))),
                    Shading.NONE,
                    "",
                    fault);
        }
        evaluator.checkCancelled();
        List<String> keys = computed.rowKeys();
        List<String> ids = computed.columnIds();
        List<Table.Row> rows = IntStream.range(0, keys.size())
                .mapToObj(row -> new Table.Row(
                        keys.get(row),
                        Cells.indexed(
                                (long) keys.size() * ids.size(),
                                ids.size(),
                                column -> fault.isEmpty() ? FormulaExplainer.cell(computed, row, column) : blocked)))
                .toList();
        boolean named =
                computed.acrossAxis().isPresent() && computed.columnValue(0).isEmpty();
        List<Column> columns = IntStream.range(0, ids.size())
                .mapToObj(column -> new Column(
                        ids.get(column),
                        named ? ids.get(column).split(" ", 2)[1] : ids.get(column),
                        "",
                        computed.acrossAxis().isPresent() || isWhole(rows, column)
                                ? Format.AS_NEEDED
                                : Format.HUNDREDTHS))
                .toList();
        return new Table(
                new Column(
                        computed.rowAxis(),
                        computed.rowAxis(),
                        "",
                        computed.hasNumericRows() ? Format.EXACT : Format.TEXT),
                columns,
                rows,
                computed.acrossAxis().isPresent() ? Shading.AMOUNT : Shading.NONE,
                "",
                fault);
    }

    private static boolean isWhole(List<Table.Row> rows, int column) {
        return rows.stream().allMatch(row -> row.cells().get(column).number().orElse(0) % 1 == 0);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return new CustomCharts(evaluator, name, evaluator.table(this)).of(selected);
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(
                Math.min(4, table.rows().size() - 1),
                table.shading() == Shading.NONE
                        ? table.columns().size() - 1
                        : Math.min(4, table.columns().size() - 1));
    }

    @Override
    public Optional<Group> entries() {
        return Optional.of(CustomParameters.FORMULAS.info().group());
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        Table table = evaluator.table(this);
        String shown = table.shading() == Shading.NONE
                ? table.columnAt(cell).id()
                : Names.find(name, evaluator.values().entries(CustomParameters.TABLES), ListParameter::nameOf)
                        .orElseThrow()
                        .text(CustomParameters.CELL)
                        .strip();
        List<Values> formulas = evaluator.values().entries(CustomParameters.FORMULAS);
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
