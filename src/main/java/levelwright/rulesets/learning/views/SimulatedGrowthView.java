package levelwright.rulesets.learning.views;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveView;
import levelwright.rulesets.learning.game.CharacterSetup;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.parameters.ActivityParameters;
import levelwright.simulation.Band;
import levelwright.simulation.BandCurves;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** Every stat day by day under the routine: the median, and the band in which eight characters of ten lie. */
public final class SimulatedGrowthView implements ProgressiveView<Simulation.Outcome> {
    private static final String ID = "growth";
    private static final int STATS = Stat.ALL.size();
    private static final List<Column> COLUMNS = Stream.concat(
                    ChanceExplainer.statColumns("median", Format.WHOLE),
                    Stat.ALL.stream()
                            .flatMap(stat -> Stream.of(
                                    new Column(stat.id() + "_p10", stat.label(), "unlucky 10%", Format.WHOLE),
                                    new Column(stat.id() + "_p90", stat.label(), "lucky 10%", Format.WHOLE))))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Growth",
                "Each stat at the end of each day, simulated. Select a cell to chart its column.",
                Optional.of(ActivityParameters.GROUP));
    }

    @Override
    public Simulation computation() {
        return Simulation.INSTANCE;
    }

    @Override
    public Table table(Evaluator evaluator) {
        Simulation.Outcome outcome = evaluator.computation(computation());
        Column key = new Column("day", "Day", "", Format.WHOLE);
        List<Cell> missing = Collections.nCopies(COLUMNS.size(), outcome.missing());
        return Table.numbered(key, 1, outcome.plan().days(), COLUMNS, Shading.NONE, day -> {
            if (outcome.values().isEmpty()) {
                return missing;
            }
            return IntStream.range(0, COLUMNS.size())
                    .mapToObj(column -> cell(outcome, day, column))
                    .toList();
        });
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Stat stat = statAt(selected.column());
        return List.of(chart(evaluator, stat), chart(evaluator, stat == Stat.LEVEL ? Stat.WISDOM : Stat.LEVEL));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(Math.min(6, table.rows().size() - 1), Stat.MARKSMANSHIP.index());
    }

    static Chart chart(Evaluator evaluator, Stat stat) {
        Table table = evaluator.table(ID);
        return new Chart(
                stat.label(),
                Chart.Axis.whole("Day"),
                Chart.Axis.wholeNotFromZero(stat.label()),
                List.of(BandCurves.median(table, ID, stat.id()), BandCurves.area(table, ID, stat.id())));
    }

    private static Stat statAt(int column) {
        return Stat.ALL.get(column < STATS ? column : (column - STATS) / 2);
    }

    private static Cell cell(Simulation.Outcome outcome, int day, int column) {
        Stat stat = statAt(column);
        Band band = outcome.values().get(day - 1).get(stat.index());
        int percentile = column < STATS ? 50 : (column - STATS) % 2 == 0 ? 10 : 90;
        CharacterSetup setup = outcome.plan().setup();
        Explanation start =
                () -> List.of(new Step("At the start", RoutineView.forecast(setup, stat), setup.value(stat)));
        Explanation method = start.then(() -> outcome.method(band, percentile));
        return Cell.worked(band.percentile(percentile), method, stat.label() + " after day " + day, () -> "");
    }
}
