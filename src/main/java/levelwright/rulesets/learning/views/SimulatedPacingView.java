package levelwright.rulesets.learning.views;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.learning.game.CharacterSetup;
import levelwright.rulesets.learning.game.SimulationStatistics;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.parameters.ActivityParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;
import org.commonmark.node.Heading;

/** The hours of activity to each level, under the routine. */
public final class SimulatedPacingView implements SimulatedView {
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
                    SimulationStatistics.Band band = outcome.levels().get(level - 2);
                    return List.of(
                            cell(outcome, level, 50, band.median()),
                            cell(outcome, level, 10, band.low()),
                            cell(outcome, level, 90, band.high()));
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
        return new Chart(
                "Level-up curve",
                Chart.Axis.linear("Hours of activity"),
                Chart.Axis.whole("Level"),
                List.of(
                        SimulatedView.median(evaluator, ID, "total_hours")
                                .flipped()
                                .startingAt(0, 1),
                        SimulatedView.band(evaluator, ID, "total_hours").flipped()));
    }

    private static Cell cell(Simulation.Outcome outcome, int level, int percentile, double hours) {
        CharacterSetup setup = outcome.plan().setup();
        Explanation method = () -> List.of(
                new Step("Level at the start", RoutineView.forecast(setup, Stat.LEVEL), setup.value(Stat.LEVEL)),
                outcome.method(percentile));
        return Double.isFinite(hours)
                ? Cell.of(
                        hours,
                        method.then(() -> List.of(new Step(
                                "Hours to level " + level,
                                Numbers.fill(
                                        "the routine takes {} hours a day",
                                        CharacterSetup.minutesADay(setup.routine()) / 60),
                                hours))))
                : Cell.unreached(
                        "not by day " + outcome.plan().days(),
                        method,
                        "That character had not reached level " + level + " when the simulation ended.");
    }
}
