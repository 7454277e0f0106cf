package levelwright.rulesets.custom.data;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.rulesets.custom.views.CustomCharts;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Table;

/** One column of a data table against another, with their trend. */
record Scatter(String view, Table table, int across, int up) {
    /** What games call a creature's toughness, the most telling first. RPG Maker keeps the hit points in params_0. */
    private static final List<String> TOUGHNESS = List.of(
            "hp",
            "hit_points",
            "hitpoints",
            "max_hp",
            "maxhp",
            "health",
            "params_0",
            "challenge_rating",
            "cr",
            "level",
            "lvl");

    private static final Pattern REWARD = Pattern.compile("(?i)(base_?)?(e?xp|experience)");
    private static final int TREND_POINTS = 40;
    private static final int TREND_COLOUR = 7;
    private static final int FAR_COLOUR = 1;

    /** Against the chosen column; failing that, against toughness, or the first column that varies and is no id. */
    static Optional<Scatter> of(String view, Table table, int up, String chosen) {
        IntPredicate usable =
                column -> column != up && table.columns().get(column).format() != Format.TEXT;
        if (table.columns().get(up).format() == Format.TEXT) {
            return Optional.empty();
        }
        return IntStream.concat(
                        Stream.concat(Stream.of(chosen), TOUGHNESS.stream())
                                .flatMapToInt(id -> table.findColumn(id).stream())
                                .filter(usable),
                        IntStream.range(0, table.ownColumns())
                                .filter(usable)
                                .filter(column -> !isId(table.columns().get(column)) && varies(table, column)))
                .mapToObj(across -> new Scatter(view, table, across, up))
                .findFirst();
    }

    static boolean isReward(Column column) {
        return column.format() != Format.TEXT && REWARD.matcher(column.id()).matches();
    }

    static boolean isId(Column column) {
        return column.id().matches("(?i:(.*_)?id)|.*[a-z]Id");
    }

    private static boolean varies(Table table, int column) {
        return table.rows().stream()
                .anyMatch(row -> !row.cells()
                        .get(column)
                        .content()
                        .equals(table.cell(0, column).content()));
    }

    /** Each row's number in a column, or NaN. */
    double[] values(int column) {
        return table.rows().stream()
                .mapToDouble(row -> row.cells().get(column).number().orElse(Double.NaN))
                .toArray();
    }

    Optional<Trend> trend() {
        return Trend.fit(values(across), values(up));
    }

    /** A formula's results, over the numbers that they will replace. */
    Chart over(int replaced) {
        CustomCharts charts = new CustomCharts(view, table, "");
        Chart results = charts.scatter(across, up);
        Curve old = charts.scatter(across, replaced).curves().get(0);
        return new Chart(
                results.title(),
                results.x(),
                results.y(),
                List.of(
                        Curve.of(
                                results.curves().get(0).name(),
                                0,
                                results.curves().get(0).points()),
                        Curve.of(old.name(), TREND_COLOUR, old.points())),
                results.style());
    }

    /** The rows that are far from the trend get a curve of their own, so that they are named. */
    Chart chart() {
        Chart plain = new CustomCharts(view, table, "").scatter(across, up);
        Optional<Trend> found = trend();
        if (found.isEmpty()) {
            return plain;
        }
        Trend trend = found.get();
        Curve all = plain.curves().get(0);
        Map<Boolean, List<Curve.Point>> byDistance = all.points().stream()
                .collect(Collectors.partitioningBy(
                        point -> trend.isFar(point.x(), point.y().orElse(Double.NaN))));
        List<Curve> curves = new ArrayList<>(List.of(Curve.of(all.name(), 0, requireNonNull(byDistance.get(false)))));
        List<Curve.Point> far = requireNonNull(byDistance.get(true));
        if (!far.isEmpty()) {
            curves.add(Curve.of("Far from the trend", FAR_COLOUR, far));
        }
        curves.add(Curve.of(
                        "Trend",
                        TREND_COLOUR,
                        IntStream.rangeClosed(0, TREND_POINTS)
                                .mapToDouble(step -> trend.from() + (trend.to() - trend.from()) * step / TREND_POINTS)
                                .mapToObj(x -> new Curve.Point(x, trend.at(x)))
                                .toList())
                .asReference());
        return new Chart(plain.title(), plain.x(), plain.y(), curves, plain.style());
    }
}
