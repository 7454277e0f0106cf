package levelwright.rulesets.custom.data;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.core.Names;
import levelwright.formula.ProgramSource;
import levelwright.formula.binding.TableDirectory;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ruleset.source.SourceProject;
import levelwright.rulesets.custom.parameters.ColumnDefaults;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.views.CustomCharts;
import levelwright.rulesets.custom.views.FormulaColumns;
import levelwright.rulesets.custom.views.ProgramCache;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** One data table, with the columns that formulas add to it. A preset opens on the first that has any. */
public record DataView(Heading heading, String name, ProgramCache programs, boolean opensFirst) implements View {
    private static final int MAX_BARS = 12;
    private static final Mark DEFAULT = new Mark("the column's default", Mark.Shape.DOT);
    private static final Column NOTHING = new Column("value", "", "", Format.TEXT);
    private static final Pattern PLAIN_NUMBER =
            Pattern.compile("0|-?[1-9]\\d{0,11}|-?(0|[1-9]\\d{0,5})\\.\\d{0,5}[1-9]");

    /** In the order of the list. Where another view has a table's name, the table's view gets a suffix. */
    public static List<DataView> all(Values values, ProgramCache programs) {
        List<Values> entries = values.entries(CustomParameters.DATA);
        if (entries.isEmpty()) {
            return List.of();
        }
        Set<String> taken = new HashSet<>();
        programs.base().views(values).forEach(view -> taken.add(TableDirectory.key(view.id())));
        values.entries(CustomParameters.TABLES).forEach(table -> taken.add(Names.fold(ListParameter.nameOf(table))));
        List<DataView> views = new ArrayList<>();
        for (Values entry : entries) {
            String name = ListParameter.nameOf(entry);
            String id = Names.unused(
                    taken.contains(Names.fold(name)) ? name + ProgramSource.Data.VIEW_SUFFIX : name, "_", taken);
            Heading heading = new Heading(id, Names.asLabel(id), "Type over a cell, or paste a block.");
            views.add(new DataView(
                    programs.base()
                            .capability(SourceProject.class)
                            .flatMap(project -> project.heading(values, name))
                            .orElse(heading),
                    name,
                    programs,
                    CustomParameters.addedTo(id, values).length > 0));
        }
        return views;
    }

    /** The entry of the list of data tables. It is blank in a baseline that has no such table. */
    private Values entry(Evaluator evaluator) {
        return CustomParameters.find(name, CustomParameters.DATA, evaluator.values())
                .orElseGet(() -> CustomParameters.DATA.blank(1));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values entry = entry(evaluator);
        Value.DataTable data = entry.dataTable(CustomParameters.NUMBERS);
        ColumnDefaults defaults = ColumnDefaults.of(entry);
        int names = data.nameColumn();
        // Levels are numbers along a curve, but the ids of named monsters are in no order.
        boolean numbered = names < 0
                && !data.rows().isEmpty()
                && data.rows().stream()
                        .allMatch(row -> PLAIN_NUMBER.matcher(row.name()).matches());
        Column key = new Column(data.key(), data.key(), "", numbered ? Format.EXACT : Format.TEXT);
        if (data.columns().isEmpty()) {
            return new Table(key, List.of(NOTHING), List.of(), Shading.NONE);
        }
        List<Column> columns = new ArrayList<>();
        for (String id : data.columns()) {
            boolean hasNumbers = data.numbersIn(columns.size()).findAny().isPresent();
            columns.add(new Column(id, id, "", hasNumbers ? Format.EXACT : Format.TEXT));
        }
        List<Table.Row> rows = IntStream.range(0, data.rows().size())
                .mapToObj(row -> new Table.Row(
                        data.rows().get(row).name(),
                        data.label(row, names),
                        Cells.onDemand(columns.size(), column -> cell(data, row, column, defaults))))
                .toList();
        Table table = FormulaColumns.addedTo(new Table(key, columns, rows, Shading.NONE), id(), evaluator, programs);
        return programs.base()
                .capability(SourceProject.class)
                .filter(project -> project.heading(evaluator.values(), name).isPresent())
                .map(project -> project.presented(evaluator.values(), name, table))
                .orElse(table);
    }

    private static Cell cell(Value.DataTable data, int row, int column, ColumnDefaults defaults) {
        Value value = defaults.cell(data, row, column);
        return cell(value, data.columns().get(column)).markedIf(!value.equals(data.cell(row, column)), DEFAULT);
    }

    private static Cell cell(Value value, String column) {
        if (value.equals(Value.DataTable.ABSENT)) {
            return Cell.empty("", "Your file has no value here, and the column has no default.");
        }
        if (value instanceof Value.Amount amount) {
            return Cell.given(amount.number().toDouble(), column);
        }
        String text = ((Value.Text) value).text();
        return text.isEmpty() ? Cell.empty("", "The cell is blank.") : Cell.stated(text, column, "as you set it");
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Table table = evaluator.table(this);
        boolean numbered = table.key().format() != Format.TEXT;
        CustomCharts charts = new CustomCharts(id(), table, "");
        Optional<Chart> namesakes = numbered ? charts.namesakes(selected.column()) : Optional.empty();
        if (namesakes.isPresent()) {
            return List.of(namesakes.get());
        }
        List<Chart> usual = new ArrayList<>(scatter(evaluator, selected.column()).map(Scatter::chart).stream()
                .toList());
        if (usual.isEmpty() || numbered || table.rows().size() <= MAX_BARS) {
            usual.add(numbered ? 0 : usual.size(), charts.column(selected.column()));
        }
        return FormulaColumns.withRollChart(usual.stream(), this, selected, evaluator, programs);
    }

    /** Of this column, or of the nearest column of numbers. Empty if there is nothing to plot it against. */
    Optional<Scatter> scatter(Evaluator evaluator, int column) {
        Table table = evaluator.table(this);
        int up = new CustomCharts(id(), table, "").nearestNumeric(column);
        return Scatter.of(id(), table, up, entry(evaluator).text(CustomParameters.AGAINST));
    }

    /** The last formula, or else what a kill pays, or else a price or another amount. */
    @Override
    public Position initialSelection(Table table) {
        int last = table.columns().size() - 1;
        for (int column = 0; column <= last && table.ownColumns() > last; column++) {
            if (Scatter.isReward(table.columns().get(column))) {
                return new Position(0, column);
            }
        }
        return new Position(
                0,
                table.ownColumns() <= last
                        ? last
                        : Scatter.likeliestColumn(table)
                                .orElseGet(() -> new CustomCharts(id(), table, "").nearestNumeric(last)));
    }
}
