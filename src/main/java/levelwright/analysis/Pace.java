package levelwright.analysis;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.Numbers;
import levelwright.model.Shading;
import levelwright.model.Table;

/**
 * How far each preset has come after so many hours, which is the one thing that all rulesets have in common. The way
 * is counted in the rows of the {@code pacing} view, which are levels.
 */
public record Pace(List<Side> sides) {
    public static final String VIEW = "pacing";

    private static final String HOURS = "total_hours";
    private static final int STEP = 10;

    /** Hours by share of the way, in percent. */
    public Table table() {
        return new Table(
                new Column("share", "% of the way", "", Format.WHOLE),
                sides.stream()
                        .map(side -> new Column(side.name(), side.name(), "hours played", Format.TENTHS))
                        .toList(),
                IntStream.rangeClosed(1, 100 / STEP)
                        .mapToObj(step -> new Table.Row(
                                Integer.toString(step * STEP),
                                sides.stream()
                                        .map(side -> cell(side, step * STEP))
                                        .toList()))
                        .toList(),
                Shading.NONE);
    }

    public Chart chart() {
        List<Curve> curves = IntStream.range(0, sides.size())
                .filter(place -> isPaced(sides.get(place)))
                .mapToObj(place -> {
                    Table pacing = sides.get(place).results().table(VIEW);
                    int rows = pacing.rows().size();
                    List<Curve.Point> points = IntStream.range(0, rows)
                            .mapToObj(row -> new Curve.Point(
                                    100.0 * (row + 1) / rows,
                                    pacing.cell(row, pacing.column(HOURS)).number(),
                                    Optional.empty()))
                            .toList();
                    return Curve.of(sides.get(place).ruleset().title(), place, points)
                            .flipped()
                            .startingAt(0, 0)
                            .ownedBy(new Curve.Owner(sides.get(place).name(), place), place);
                })
                .toList();
        return new Chart(
                "The way to the top",
                Chart.Axis.linear("Hours played"),
                Chart.Axis.whole("Share of the levels (%)"),
                curves);
    }

    private static boolean isPaced(Side side) {
        return side.results().has(VIEW)
                && side.results().table(VIEW).findColumn(HOURS).isPresent();
    }

    private static Cell cell(Side side, int share) {
        if (!isPaced(side)) {
            return Cell.empty("no pacing", "This preset has no table `" + VIEW + "` with a column `" + HOURS + "`.");
        }
        Table pacing = side.results().table(VIEW);
        int rows = pacing.rows().size();
        int gained = -Math.floorDiv(-rows * share, 100);
        Cell hours = pacing.cell(gained - 1, pacing.column(HOURS));
        Explanation level = Explanation.of(
                pacing.key().label(),
                Numbers.fill("the first with {}% of the {} steps behind it", share, rows),
                pacing.rows().get(gained - 1).key());
        return new Cell(hours.content(), hours.marks(), level.then(hours.explanation()));
    }
}
