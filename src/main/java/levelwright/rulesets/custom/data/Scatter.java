package levelwright.rulesets.custom.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.rulesets.custom.views.CustomCharts;
import levelwright.table.Column;
import levelwright.table.ColumnNames;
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

    /** Against the chosen column; failing that, against toughness, or the first column of amounts that varies. */
    static Optional<Scatter> of(String view, Table table, int up, String chosen) {
        IntPredicate usable =
                column -> column != up && table.columns().get(column).format() != Format.TEXT;
        if (table.columns().get(up).format() == Format.TEXT) {
            return Optional.empty();
        }
        IntStream named =
                Stream.concat(Stream.of(chosen), TOUGHNESS.stream()).flatMapToInt(id -> table.findColumn(id).stream());
        IntStream others =
                IntStream.range(0, table.ownColumns()).filter(usable.and(column -> isWorthPlotting(table, column)));
        return IntStream.concat(
                        IntStream.concat(named, withWord(table, ColumnNames.TOUGHNESS))
                                .filter(usable),
                        others)
                .mapToObj(across -> new Scatter(view, table, across, up))
                .findFirst();
    }

    static boolean isReward(Column column) {
        return column.format() != Format.TEXT && REWARD.matcher(column.id()).matches();
    }

    /** A price or the like, or else the last column of amounts that varies. */
    static OptionalInt likeliestColumn(Table table) {
        IntStream fromLast = IntStream.range(0, table.ownColumns()).map(column -> table.ownColumns() - 1 - column);
        return IntStream.concat(
                        withWord(table, ColumnNames.PRICES), fromLast.filter(column -> isWorthPlotting(table, column)))
                .findFirst();
    }

    /** The columns that have one of the words in their names, such as stats_maxHealth. For each word, the shortest name comes first. */
    private static IntStream withWord(Table table, List<String> words) {
        return words.stream()
                .flatMapToInt(word -> IntStream.range(0, table.ownColumns())
                        .filter(column ->
                                ColumnNames.words(table.columns().get(column).id())
                                                .contains(word)
                                        && isWorthPlotting(table, column))
                        .boxed()
                        .sorted(Comparator.comparingInt(
                                column -> table.columns().get(column).id().length()))
                        .mapToInt(column -> column));
    }

    private static boolean isWorthPlotting(Table table, int column) {
        return table.columns().get(column).format() != Format.TEXT
                && ColumnNames.isAmount(table.columns().get(column).id())
                && IntStream.range(1, table.rows().size())
                        .anyMatch(row -> !table.cell(row, column)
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

    /**
     * A formula's results are drawn over the numbers that they will replace. Any other column gets its trend, and the
     * rows that are far from that get a curve of their own, so that they are named.
     */
    Chart chart() {
        CustomCharts charts = new CustomCharts(view, table, "");
        int replaced = table.findColumn(table.columns().get(up).replaces()).orElse(across);
        if (replaced != across) {
            return charts.scatter(
                    across, up, List.of(charts.dots(across, up, 0), charts.dots(across, replaced, TREND_COLOUR)));
        }
        Curve all = charts.dots(across, up, up);
        Trend trend = trend().orElse(null);
        if (trend == null) {
            return charts.scatter(across, up, List.of(all));
        }
        List<Curve.Point> near = new ArrayList<>();
        List<Curve.Point> far = new ArrayList<>();
        all.points().forEach(point -> (trend.isFar(point.x(), point.y().orElse(Double.NaN)) ? far : near).add(point));
        List<Curve.Point> line = new ArrayList<>();
        for (int step = 0; step <= TREND_POINTS; step++) {
            double x = trend.from() + (trend.to() - trend.from()) * step / TREND_POINTS;
            line.add(new Curve.Point(x, trend.at(x)));
        }
        List<Curve> curves = new ArrayList<>(List.of(Curve.of(all.name(), 0, near)));
        if (!far.isEmpty()) {
            curves.add(Curve.of("Far from the trend", FAR_COLOUR, far));
        }
        curves.add(Curve.of("Trend", TREND_COLOUR, line).asReference());
        return charts.scatter(across, up, curves);
    }
}
