package levelwright.rulesets.custom.views;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.core.Names;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.Presentation;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import org.commonmark.node.Heading;

/** One of the designer's tables. */
public record CustomTableView(Heading heading, ProgramCache programs) implements View {
    private static final Column NO_AXIS = new Column("row", "", "", Format.TEXT);
    private static final Column NOTHING = new Column("value", "", "", Format.AS_NEEDED);

    public static View of(Values entry, Values values, ProgramCache programs) {
        String cells = isHeatMap(entry) ? cellsOf(entry, values).title() + ". " : "";
        return new CustomTableView(
                new Heading(
                        ListParameter.nameOf(entry),
                        CustomParameters.TABLES.title(entry),
                        cells + "Select a cell to see its formula with the numbers filled in."),
                programs);
    }

    public static boolean isHeatMap(Values entry) {
        return !entry.text(CustomParameters.ACROSS).isBlank();
    }

    /** What the cells of a heat map hold: its formula, or the table itself if the calculation has no name. */
    private static Presentation cellsOf(Values entry, Values values) {
        Presentation table = Presentation.of(CustomParameters.TABLES, entry);
        String cell = entry.text(CustomParameters.CELL).strip();
        return Names.isWord(cell) ? Presentation.ofName(cell, values).orElse(table) : table;
    }

    @Override
    public Table table(Evaluator evaluator) {
        PresetFormulas formulas = evaluator.get(programs);
        return formulas.table(id())
                .map(computed -> FormulaColumns.addedTo(table(computed, formulas), id(), evaluator, programs))
                .orElse(new Table(NO_AXIS, List.of(NOTHING), List.of(), Shading.NONE));
    }

    private Table table(ComputedTable computed, PresetFormulas formulas) {
        String fault =
                computed.blockers().stream().findFirst().map(formulas::describe).orElse("");
        Cell blocked = FormulaExplainer.blocked(fault);
        if (!computed.hasShape()) {
            return new Table(
                    NO_AXIS,
                    List.of(NOTHING),
                    List.of(new Table.Row("1", "", List.of(blocked))),
                    Shading.NONE,
                    "",
                    fault);
        }
        FormulaExplainer explainer = new FormulaExplainer(formulas);
        List<String> keys = computed.rowKeys();
        int width = computed.columnIds().size();
        List<Table.Row> rows = IntStream.range(0, keys.size())
                .mapToObj(row -> new Table.Row(
                        keys.get(row),
                        Cells.indexed(
                                (long) keys.size() * width,
                                width,
                                column -> fault.isEmpty() ? explainer.cell(computed, row, column) : blocked)))
                .toList();
        return new Table(
                new Column(
                        computed.rowAxis(),
                        Names.asLabel(computed.rowAxis()),
                        "",
                        computed.hasNumericRows() ? Format.EXACT : Format.TEXT),
                columns(computed, formulas.values()),
                rows,
                computed.acrossAxis().isPresent() ? Shading.AMOUNT : Shading.NONE,
                "",
                fault);
    }

    private List<Column> columns(ComputedTable computed, Values values) {
        Values entry =
                CustomParameters.find(id(), CustomParameters.TABLES, values).orElseThrow();
        List<String> ids = computed.columnIds();
        if (computed.acrossAxis().isEmpty()) {
            Presentation table = Presentation.of(CustomParameters.TABLES, entry);
            return IntStream.range(0, ids.size())
                    .mapToObj(column -> FormulaColumns.column(
                            ids.get(column),
                            Presentation.ofName(ids.get(column), values).orElse(table),
                            computed,
                            column))
                    .toList();
        }
        String axis = computed.acrossAxis().get();
        String prefix = computed.columnValue(0).isPresent() ? Names.asLabel(axis) + " " : "";
        Format format = cellsOf(entry, values).format().orElse(Format.AS_NEEDED);
        return ids.stream()
                .map(id -> new Column(id, prefix + id.substring(axis.length() + 1), "", format))
                .toList();
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Values values = evaluator.values();
        Table table = evaluator.table(this);
        OptionalInt index = CustomParameters.indexOf(id(), CustomParameters.TABLES, values);
        if (index.isEmpty()) {
            return List.of();
        }
        Values entry = values.entries(CustomParameters.TABLES).get(index.getAsInt());
        CustomCharts charts = new CustomCharts(
                id(), table, isHeatMap(entry) ? cellsOf(entry, values).title() : "");
        List<Integer> named = ChartColumns.of(index.getAsInt(), evaluator).columns();
        String kind = entry.text(CustomParameters.CHART);

        Stream<Chart> usual = kind.equals("automatic") && named.isEmpty()
                ? charts.automatic(selected).stream()
                : Stream.of(charts.chosen(heading.title(), kind, named, selected), charts.column(selected.column()))
                        .filter(chart ->
                                !named.isEmpty() || chart.style() != Chart.Style.LINES || !kind.equals("bars"));
        return Stream.concat(FormulaColumns.rollChart(id(), table, selected, evaluator, programs).stream(), usual)
                .distinct()
                .limit(2)
                .toList();
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(
                Math.max(0, Math.min(4, table.rows().size() - 1)),
                table.shading() == Shading.NONE
                        ? table.columns().size() - 1
                        : Math.min(4, table.columns().size() - 1));
    }

    @Override
    public long cost(Evaluator evaluator) {
        return View.super.cost(evaluator) + evaluator.get(programs).cost();
    }

    /** "level 5", "CR 5", or a data table's "Warrior". */
    public static String rowTitle(Table table, int row) {
        String axis = table.key().label();
        return (table.key().format() == Format.TEXT
                        ? ""
                        : (axis.matches("\\p{Lu}\\p{Ll}.*") ? Names.fold(axis) : axis) + " ")
                + table.rows().get(row).label();
    }
}
