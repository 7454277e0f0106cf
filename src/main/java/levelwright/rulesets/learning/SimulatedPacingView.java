package levelwright.rulesets.learning;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.rulesets.learning.game.Career;
import levelwright.rulesets.learning.game.Census;
import levelwright.rulesets.learning.game.Stat;
import org.commonmark.node.Heading;

/** The hours of activity to each level, under the routine. */
final class SimulatedPacingView implements SimulatedView {
    private static final String ID = "pacing";
    private static final List<Column> COLUMNS = List.of(
            new Column("total_hours", "Hours", "median", Format.TENTHS),
            new Column("total_hours_p10", "Hours", "lucky 10%", Format.TENTHS),
            new Column("total_hours_p90", "Hours", "unlucky 10%", Format.TENTHS));

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Pacing",
                "Game hours of activity to each level, simulated. Rest is not counted.",
                Optional.of(ActivityParameters.GROUP));
    }

    @Override
    public Table tableOf(Simulation.Outcome outcome) {
        return Table.numbered(
                new Column("level", "Level", "", Format.WHOLE),
                2,
                Stat.LEVEL.highest(),
                COLUMNS,
                Shading.NONE,
                level -> {
                    if (outcome.levels().isEmpty()) {
                        return Collections.nCopies(COLUMNS.size(), outcome.missing());
                    }
                    Census.Band band = outcome.levels().get(level - 2);
                    return List.of(
                            cell(outcome, level, 50, band.median()),
                            cell(outcome, level, 10, band.low()),
                            cell(outcome, level, 90, band.high()));
                });
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        return List.of(chart(results), SimulatedGrowthView.chart(results, Stat.LEVEL));
    }

    @Override
    public Position start(Table table) {
        return new Position(3, 0);
    }

    static Chart chart(Results results) {
        return new Chart(
                "Level-up curve",
                Chart.Axis.linear("Hours of activity"),
                Chart.Axis.whole("Level"),
                List.of(
                        SimulatedView.median(results, ID, "total_hours")
                                .flipped()
                                .startingAt(0, 1),
                        SimulatedView.band(results, ID, "total_hours").flipped()));
    }

    private static Cell cell(Simulation.Outcome outcome, int level, int percentile, double hours) {
        Career career = outcome.plan().career();
        Explanation method = () -> List.of(
                new Step("Level at the start", RoutineView.outlook(career, Stat.LEVEL), career.value(Stat.LEVEL)),
                outcome.method(percentile));
        return Double.isFinite(hours)
                ? Cell.of(
                        hours,
                        method.then(() -> List.of(new Step(
                                "Hours to level " + level,
                                Numbers.fill(
                                        "the routine takes {} hours a day", Career.minutesADay(career.routine()) / 60),
                                hours))))
                : Cell.unreached(
                        "not by day " + outcome.plan().days(),
                        method,
                        "That character had not reached level " + level + " when the simulation ended.");
    }
}
