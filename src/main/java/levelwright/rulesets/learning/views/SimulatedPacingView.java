package levelwright.rulesets.learning.views;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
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

/** The hours of activity to each level, under the routine. */
public final class SimulatedPacingView implements ProgressiveView<Simulation.Outcome> {

    private static final List<Column> COLUMNS = List.of(
            new Column(Pacing.TOTAL_HOURS, "Hours", "median", Format.TENTHS),
            new Column("total_hours_p10", "Hours", "lucky 10%", Format.TENTHS),
            new Column("total_hours_p90", "Hours", "unlucky 10%", Format.TENTHS));

    @Override
    public Heading heading() {
        return Pacing.heading(
                "Game hours of activity to each level, simulated. Rest is not counted.",
                Optional.of(ActivityParameters.GROUP));
    }

    @Override
    public Simulation computation() {
        return Simulation.INSTANCE;
    }

    @Override
    public Table table(Evaluator evaluator) {
        Simulation.Outcome outcome = evaluator.computation(computation());
        return Table.numbered(Pacing.LEVEL, 2, Stat.LEVEL.highest(), COLUMNS, Shading.NONE, level -> {
            if (outcome.levels().isEmpty()) {
                return Collections.nCopies(COLUMNS.size(), outcome.missing());
            }
            return List.of(cell(outcome, level, 50), cell(outcome, level, 10), cell(outcome, level, 90));
        });
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(chart(evaluator), SimulatedGrowthView.chart(evaluator, Stat.LEVEL));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(3, 0);
    }

    static Chart chart(Evaluator evaluator) {
        Table table = evaluator.table(Pacing.ID);
        Curve median = Pacing.levelByHours(BandCurves.median(table, Pacing.ID, Pacing.TOTAL_HOURS), 1);
        Curve area = BandCurves.area(table, Pacing.ID, Pacing.TOTAL_HOURS).flipped();
        return Pacing.chart("Level-up curve", "Hours of activity", List.of(median, area));
    }

    private static Cell cell(Simulation.Outcome outcome, int level, int percentile) {
        Band band = outcome.levels().get(level - 2);
        double hours = band.percentile(percentile);
        CharacterSetup setup = outcome.plan().setup();
        Explanation start = () -> List.of(
                new Step("Level at the start", RoutineView.forecast(setup, Stat.LEVEL), setup.value(Stat.LEVEL)));
        Explanation method = start.then(() -> outcome.method(band, percentile));
        if (!Double.isFinite(hours)) {
            return Cell.unreached(
                    "not by day " + outcome.plan().days(),
                    method,
                    "That character had not reached level " + level + " when the simulation ended.");
        }
        double daily = CharacterSetup.minutesADay(setup.routine()) / 60;
        return Cell.worked(
                hours,
                method,
                "Hours to level " + level,
                () -> Numbers.fill("the routine takes {} hours a day", daily));
    }
}
