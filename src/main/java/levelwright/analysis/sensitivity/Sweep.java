package levelwright.analysis.sensitivity;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import levelwright.analysis.Dial;
import levelwright.model.CellReference;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Format;
import levelwright.model.Position;
import levelwright.model.Settings;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Value;
import levelwright.model.Values;

/** One cell over the slider of one setting, or of two: a row for each value of the first, and a column for each of the second. */
public final class Sweep {
    private static final String ID = "sweep";
    private static final int POINTS_ON_A_LINE = 51;
    private static final int POINTS_ON_A_SIDE = 17;
    private static final int SIMULATED_POINTS = 6;

    private final Settings start;
    private final List<Dial> dials;
    private final List<List<Value>> values;
    private final Column watched;
    private final Table table;

    public Sweep(Probe probe, List<Dial> dials) {
        this.dials = List.copyOf(dials);
        start = probe.settings();
        watched = probe.column();
        int points = probe.isSimulated() ? SIMULATED_POINTS : dials.size() == 1 ? POINTS_ON_A_LINE : POINTS_ON_A_SIDE;
        values = dials.stream().map(dial -> spread(dial, points)).toList();
        Dial down = dials.get(0);
        List<Column> columns = dials.size() == 1
                ? List.of(watched)
                : values.get(1).stream()
                        .map(dials.get(1)::show)
                        .map(name -> new Column(name, name, "", watched.format()))
                        .toList();
        List<Table.Row> rows = new ArrayList<>();
        for (Value value : values.get(0)) {
            int row = rows.size();
            rows.add(new Table.Row(
                    down.show(value),
                    IntStream.range(0, columns.size())
                            .mapToObj(column -> probe.under(valuesAt(new Position(row, column))))
                            .toList()));
            probe.watch().progress((double) rows.size() / values.get(0).size());
        }
        table = new Table(new Column(down.path(), "", "", Format.TEXT), columns, rows, Shading.AMOUNT);
    }

    public List<Dial> dials() {
        return dials;
    }

    public Table table() {
        return table;
    }

    /** The first setting against the cell. Each point refers to its place in {@link #table}. */
    public Chart line() {
        Dial dial = dials.get(0);
        List<Curve.Point> points = IntStream.range(0, table.rows().size())
                .mapToObj(row -> new Curve.Point(
                        values.get(0).get(row) instanceof Value.Amount amount
                                ? amount.number().toDouble()
                                : row,
                        table.cell(row, 0).number(),
                        Optional.of(reference(new Position(row, 0)))))
                .toList();
        return new Chart(
                "Against " + dial.label(),
                new Chart.Axis(dial.label(), dial.isWhole() ? Chart.Scale.WHOLE : Chart.Scale.LINEAR),
                Chart.Axis.linear(watched.title()),
                List.of(Curve.of(watched.title(), 0, points)));
    }

    public CellReference reference(Position place) {
        return table.reference(ID, place);
    }

    /** Where the settings that it was made from lie. */
    public Position present() {
        return new Position(
                values.get(0).indexOf(dials.get(0).present()),
                dials.size() == 1 ? 0 : values.get(1).indexOf(dials.get(1).present()));
    }

    /** The settings of one point, or a {@link BadInputException} if they are not legal. */
    public Settings adopt(Position place) {
        return start.with(valuesAt(place));
    }

    private Values valuesAt(Position place) {
        Values first =
                dials.get(0).address().write(start.values(), values.get(0).get(place.row()));
        return dials.size() == 1
                ? first
                : dials.get(1).address().write(first, values.get(1).get(place.column()));
    }

    /** Round stops along the slider, with its ends and the present value. */
    private static List<Value> spread(Dial dial, int most) {
        Dial.Stops slider = dial.slider();
        double least = Math.max(1, (double) (slider.count() - 1) / (most - 1));
        double decade = Math.pow(10, Math.floor(Math.log10(least)));
        long stride = (long) DoubleStream.of(1, 2, 5, 10)
                .map(each -> each * decade)
                .filter(each -> each >= least)
                .findFirst()
                .orElseThrow();
        return LongStream.concat(
                        LongStream.of(slider.first(), dial.home(), slider.last()),
                        LongStream.rangeClosed(
                                        -Math.floorDiv(-slider.first(), stride), Math.floorDiv(slider.last(), stride))
                                .map(index -> index * stride))
                .distinct()
                .sorted()
                .mapToObj(dial::at)
                .toList();
    }
}
