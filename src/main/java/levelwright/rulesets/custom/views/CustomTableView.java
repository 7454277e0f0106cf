package levelwright.rulesets.custom.views;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.core.Names;
import levelwright.formula.binding.Axis;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.Presentation;
import levelwright.rulesets.custom.parameters.SimulationParameters;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** One of the designer's tables. */
public record CustomTableView(Heading heading, ProgramCache programs) implements View {
    private static final Column NO_AXIS = new Column("row", "", "", Format.TEXT);
    private static final Column NOTHING = new Column("value", "", "", Format.AS_NEEDED);

    public static View of(Values entry, Values values, ProgramCache programs) {
        String cells = isHeatMap(entry) ? cellsOf(entry, values).title() + ". " : "";
        String summary = cells + "Select a cell to see its formula with the numbers filled in.";
        return new CustomTableView(
                new Heading(ListParameter.nameOf(entry), CustomParameters.TABLES.title(entry), summary), programs);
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
        // Each cell may play a simulation of its own.
        boolean onDemand = evaluator.isForSearch()
                && !evaluator.values().entries(SimulationParameters.LIST).isEmpty();
        return (onDemand ? formulas.unfilled(id()) : formulas.table(id()))
                .map(computed -> FormulaColumns.addedTo(table(computed, formulas, onDemand), id(), evaluator, programs))
                .orElse(new Table(NO_AXIS, List.of(NOTHING), List.of(), Shading.NONE));
    }

    private Table table(ComputedTable computed, PresetFormulas formulas, boolean onDemand) {
        String fault = formulas.mistakeIn(computed).orElse("");
        Cell blocked = FormulaExplainer.blocked(fault);
        if (computed.rows().isEmpty()) {
            Table.Row only = new Table.Row("1", "", List.of(blocked));
            return new Table(NO_AXIS, List.of(NOTHING), List.of(only), Shading.NONE, "", fault);
        }
        FormulaExplainer explainer = new FormulaExplainer(formulas);
        Axis axis = computed.rows().get();
        int width = computed.columnIds().size();
        List<Table.Row> rows = new ArrayList<>();
        for (String key : computed.rowKeys()) {
            int row = rows.size();
            IntFunction<Cell> cell = column -> fault.isEmpty() ? explainer.cell(computed, row, column) : blocked;
            rows.add(new Table.Row(
                    key,
                    onDemand ? Cells.onDemand(width, cell) : Cells.indexed((long) axis.size() * width, width, cell)));
        }
        Column key =
                new Column(axis.name(), Names.asLabel(axis.name()), "", axis.isNumbered() ? Format.EXACT : Format.TEXT);
        Shading shading = computed.across().isPresent() ? Shading.AMOUNT : Shading.NONE;
        return new Table(key, columns(computed, formulas.values()), rows, shading, "", fault);
    }

    private List<Column> columns(ComputedTable computed, Values values) {
        Values entry = CustomParameters.table(id(), values).orElseThrow();
        Axis across = computed.across().orElse(null);
        List<Column> columns = new ArrayList<>();
        if (across == null) {
            for (String id : computed.columnIds()) {
                Presentation own =
                        Presentation.ofName(id, values).orElse(Presentation.of(CustomParameters.TABLES, entry));
                columns.add(FormulaColumns.column(id, own, computed, columns.size()));
            }
            return columns;
        }
        String prefix = across.isNumbered() ? Names.asLabel(across.name()) + " " : "";
        Format format = cellsOf(entry, values).format().orElse(Format.AS_NEEDED);
        for (int column = 0; column < across.size(); column++) {
            columns.add(new Column(across.label(column), prefix + across.key(column), "", format));
        }
        return columns;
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
        return FormulaColumns.withRollChart(usual.distinct(), this, selected, evaluator, programs);
    }

    @Override
    public Position initialSelection(Table table) {
        int last = table.columns().size() - 1;
        int row = Math.max(0, Math.min(4, table.rows().size() - 1));
        return new Position(row, table.shading() == Shading.NONE ? last : Math.min(4, last));
    }

    @Override
    public long cost(Evaluator evaluator) {
        return View.super.cost(evaluator) + evaluator.get(programs).cost();
    }

    /** "level 5", "CR 5", or a data table's "Warrior". */
    public static String rowTitle(Table table, int row) {
        String axis = table.key().label();
        String name = axis.matches("\\p{Lu}\\p{Ll}.*") ? Names.fold(axis) : axis;
        return (table.key().format() == Format.TEXT ? "" : name + " ")
                + table.rows().get(row).label();
    }
}
