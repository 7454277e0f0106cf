package levelwright.analysis.sensitivity;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import levelwright.analysis.SearchVariable;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** One cell over the slider of one setting, or of two: a row for each value of the first, and a column for each of the second. */
public final class Sweep {
    private static final String ID = "sweep";
    private static final int POINTS_FOR_ONE_VARIABLE = 51;
    private static final int POINTS_FOR_TWO_VARIABLES = 17;
    private static final int SIMULATED_POINTS = 6;

    private final Settings start;
    private final List<SearchVariable> variables;
    private final List<List<Value>> values;
    private final Column cellColumn;
    private final Table table;

    public Sweep(CellSampler sampler, List<SearchVariable> variables) {
        this.variables = List.copyOf(variables);
        start = sampler.settings();
        cellColumn = sampler.column();
        int points = sampler.isSimulated()
                ? SIMULATED_POINTS
                : variables.size() == 1 ? POINTS_FOR_ONE_VARIABLE : POINTS_FOR_TWO_VARIABLES;
        values = variables.stream()
                .map(variable -> sampleValues(variable, points))
                .toList();
        SearchVariable down = variables.get(0);
        List<Column> columns = variables.size() == 1
                ? List.of(new Column(cellColumn.id(), cellColumn.label(), cellColumn.caption(), cellColumn.format()))
                : values.get(1).stream()
                        .map(variables.get(1)::show)
                        .map(name -> new Column(name, name, "", cellColumn.format()))
                        .toList();
        List<Table.Row> rows = new ArrayList<>();
        for (Value value : values.get(0)) {
            int row = rows.size();
            rows.add(new Table.Row(
                    down.show(value),
                    IntStream.range(0, columns.size())
                            .mapToObj(column -> sampler.cellWith(valuesAt(new Position(row, column))))
                            .toList()));
            sampler.monitor().progress((double) rows.size() / values.get(0).size());
        }
        table = new Table(new Column(down.path(), "", "", Format.TEXT), columns, rows, Shading.AMOUNT);
    }

    public List<SearchVariable> variables() {
        return variables;
    }

    public Table table() {
        return table;
    }

    /** The first setting against the cell. Each point refers to its place in {@link #table}. */
    public Chart line() {
        SearchVariable variable = variables.get(0);
        List<Curve.Point> points = IntStream.range(0, table.rows().size())
                .mapToObj(row -> new Curve.Point(
                        values.get(0).get(row) instanceof Value.Amount amount
                                ? amount.number().toDouble()
                                : row,
                        table.cell(row, 0).number(),
                        Optional.of(reference(new Position(row, 0)))))
                .toList();
        return new Chart(
                "Against " + variable.label(),
                new Chart.Axis(variable.label(), variable.isWhole() ? Chart.Scale.WHOLE : Chart.Scale.LINEAR),
                Chart.Axis.linear(cellColumn.title()),
                List.of(Curve.of(cellColumn.title(), 0, points)));
    }

    public CellReference reference(Position position) {
        return table.reference(ID, position);
    }

    /** Where the settings that it was made from lie. */
    public Position current() {
        return new Position(
                values.get(0).indexOf(variables.get(0).present()),
                variables.size() == 1
                        ? 0
                        : values.get(1).indexOf(variables.get(1).present()));
    }

    /** The settings of one point, or a {@link BadInputException} if they are not legal. */
    public Settings adopt(Position position) {
        return start.with(valuesAt(position));
    }

    private Values valuesAt(Position position) {
        Values first =
                variables.get(0).address().write(start.values(), values.get(0).get(position.row()));
        return variables.size() == 1
                ? first
                : variables.get(1).address().write(first, values.get(1).get(position.column()));
    }

    /** Round stops along the slider, with its ends and the present value. */
    private static List<Value> sampleValues(SearchVariable variable, int most) {
        SearchVariable.Stops slider = variable.slider();
        double least = Math.max(1, (double) (slider.count() - 1) / (most - 1));
        double decade = Math.pow(10, Math.floor(Math.log10(least)));
        long stride = (long) DoubleStream.of(1, 2, 5, 10)
                .map(each -> each * decade)
                .filter(each -> each >= least)
                .findFirst()
                .orElseThrow();
        return LongStream.concat(
                        LongStream.of(slider.first(), variable.startStop(), slider.last()),
                        LongStream.rangeClosed(
                                        -Math.floorDiv(-slider.first(), stride), Math.floorDiv(slider.last(), stride))
                                .map(index -> index * stride))
                .distinct()
                .sorted()
                .mapToObj(variable::at)
                .toList();
    }
}
