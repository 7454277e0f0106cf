package levelwright.rulesets.rpgmaker.views;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.rpgmaker.journey.Habits;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.ProgressiveView;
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

/** The hours until the party has each level. */
public record LevelPacingView(Journeys computation) implements ProgressiveView<Journeys.Played> {
    /** The rows go on to a multiple of this, so that a slider seldom adds or removes any. */
    private static final int ROUND_LEVELS = 10;

    private static final List<Column> COLUMNS = List.of(
            new Column(Pacing.TOTAL_HOURS, "Hours", "median", Format.HUNDREDTHS),
            new Column(Pacing.TOTAL_HOURS + "_p10", "Hours", "quickest 10%", Format.HUNDREDTHS),
            new Column(Pacing.TOTAL_HOURS + "_p90", "Hours", "slowest 10%", Format.HUNDREDTHS));

    @Override
    public Heading heading() {
        return Pacing.heading(
                "Hours of play until the party's mean level is this, along the journey.", Optional.empty());
    }

    @Override
    public Table table(Evaluator evaluator) {
        Journeys.Played played = evaluator.computation(computation);
        Crowd crowd = played.crowd();
        int cap = played.setup().game.maxLevel();
        int reached = IntStream.rangeClosed(1, cap)
                .takeWhile(level -> crowd.hoursTo(level).anyMatch(Double::isFinite))
                .max()
                .orElse(1);
        int last = Math.min(cap, (reached + ROUND_LEVELS - 1) / ROUND_LEVELS * ROUND_LEVELS);
        Optional<Cell> missing = played.missing(Integer.MAX_VALUE);
        return Table.numbered(Pacing.LEVEL, 2, last, COLUMNS, Shading.NONE, level -> {
            // A player whom an unknown fight stopped might have had this level a moment later.
            if (missing.isPresent()
                    && (crowd.players().isEmpty() || !crowd.hoursTo(level).allMatch(Double::isFinite))) {
                return Collections.nCopies(COLUMNS.size(), missing.get());
            }
            Band band = Band.of(crowd.hoursTo(level));
            return IntStream.of(50, 10, 90)
                    .mapToObj(percent -> cell(crowd, level, band, percent))
                    .toList();
        });
    }

    private static Cell cell(Crowd crowd, int level, Band band, int percent) {
        Habits.Seconds seconds = crowd.route().habits.seconds();
        Explanation method = () -> Lists.concat(
                List.of(new Step(
                        "≈ Time",
                        Numbers.fill(
                                "A step takes {} s, an action {}, a fight {} more, a trip to the inn {}, and a stage's story {}. Time lost in a wipe-out counts.",
                                seconds.step(),
                                seconds.action(),
                                seconds.fight(),
                                seconds.rest(),
                                seconds.stage()),
                        "assumed")),
                Caveats.notFollowed(crowd.route().game, List.of(), List.of(), false, List.of()));
        return Double.isFinite(band.percentile(percent))
                ? Sampled.percentile(band, percent, crowd.players().size(), method, "Hours to level " + level)
                : Cell.unreached("never", method, "That player's journey ends before level " + level + ".");
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Table table = evaluator.table(this);
        Curve median = Pacing.levelByHours(BandCurves.median(table, Pacing.ID, Pacing.TOTAL_HOURS), 1);
        return List.of(Pacing.chart(
                "Level-up curve",
                "Hours of play",
                List.of(
                        median,
                        BandCurves.area(table, Pacing.ID, Pacing.TOTAL_HOURS).flipped())));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, 0);
    }

    @Override
    public long cost(Evaluator evaluator) {
        return computation.cost(evaluator.values());
    }
}
