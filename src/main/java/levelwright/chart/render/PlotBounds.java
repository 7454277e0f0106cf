package levelwright.chart.render;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.chart.Extremes;

/** The part of the plane that a chart shows. */
public record PlotBounds(Interval x, Interval y) {
    private static final double FURTHEST_REFERENCE = 8;
    private static final int FEW_NAMES = 5;

    public static PlotBounds around(Chart chart) {
        // A reference that runs far past the designer's own curves would press them flat against an axis.
        double far = FURTHEST_REFERENCE
                * chart.curves().stream()
                        .filter(curve -> curve.role() == Curve.Role.CURRENT)
                        .flatMap(curve -> curve.points().stream())
                        .filter(Curve.Point::across)
                        .mapToDouble(Curve.Point::x)
                        .max()
                        .orElse(Double.POSITIVE_INFINITY);
        Predicate<Curve.Point> extreme = extreme(chart);
        List<Curve.Point> points = chart.curves().stream()
                .flatMap(curve -> curve.role().isBound()
                        ? reach(curve)
                        : curve.points().stream()
                                .filter(point -> curve.role() != Curve.Role.REFERENCE || point.x() <= far))
                .filter(extreme.negate())
                .toList();
        return new PlotBounds(
                across(chart, points),
                Interval.around(
                        points.stream().flatMapToDouble(point -> point.y().stream()),
                        chart.y().scale()));
    }

    private static Interval across(Chart chart, List<Curve.Point> points) {
        if (chart.style() == Chart.Style.BARS) {
            return aroundBars(chart);
        }
        // A few names are each wide, so the first and the last need room on their outer sides.
        int names = chart.x().names().size();
        return names > 0 && names <= FEW_NAMES
                ? new Interval(0.5, names + 0.5)
                : Interval.around(
                        points.stream().mapToDouble(Curve.Point::x), chart.x().scale());
    }

    /** Among rows in no order, such as monsters, one dummy of 999,999 HP would press the rest flat. */
    private static Predicate<Curve.Point> extreme(Chart chart) {
        if (chart.style() == Chart.Style.LINES
                || (chart.style() == Chart.Style.BARS && chart.x().names().isEmpty())) {
            return point -> false;
        }
        double maxX = Extremes.limit(ownPoints(chart).mapToDouble(Curve.Point::x));
        double maxY = Extremes.limit(ownPoints(chart).flatMapToDouble(point -> point.y().stream()));
        return point -> point.x() > maxX || point.y().orElse(0) > maxY;
    }

    private static Stream<Curve.Point> ownPoints(Chart chart) {
        return chart.curves().stream()
                .filter(curve -> curve.role() == Curve.Role.CURRENT)
                .flatMap(curve -> curve.points().stream());
    }

    /** Words for the legend on the points that the axes do not reach. Mostly empty. */
    static String leftOut(Chart chart) {
        List<Curve.Point> points = ownPoints(chart).filter(extreme(chart)).toList();
        if (points.isEmpty()) {
            return "";
        }
        Curve.Point first = points.get(0);
        String name = first.name().isEmpty() ? chart.x().show(first.x()) : first.name();
        return "Off the chart: " + name + (points.size() == 1 ? "" : " and " + (points.size() - 1) + " more");
    }

    /** Includes a failing check's bounds, but not the part of them that extends past the curve's ends. */
    private static Stream<Curve.Point> reach(Curve bound) {
        if (bound.role() != Curve.Role.MISSED_BOUND) {
            return Stream.empty();
        }
        List<Curve.Point> corners = bound.points();
        return IntStream.of(0, 2)
                .mapToObj(i -> new Curve.Point(
                        (corners.get(i).x() + corners.get(i + 1).x()) / 2,
                        (corners.get(i).y().orElseThrow()
                                        + corners.get(i + 1).y().orElseThrow())
                                / 2))
                .filter(middle -> Double.isFinite(middle.x() + middle.y().orElseThrow()));
    }

    /** The bounds for a changed chart. Each axis is kept if the curves still fit it. */
    public PlotBounds adjustedTo(Chart chart) {
        PlotBounds wanted = around(chart);
        return new PlotBounds(x.orElse(wanted.x), y.orElse(wanted.y));
    }

    private static Interval aroundBars(Chart chart) {
        DoubleSummaryStatistics places = chart.curves().stream()
                .filter(CurveRenderer::isOfAPreset)
                .flatMap(curve -> curve.points().stream())
                .mapToDouble(Curve.Point::x)
                .summaryStatistics();
        if (places.getCount() == 0) {
            return new Interval(0, 1);
        }
        double margin = Math.max(
                        leastGap(chart.curves()), 1e-9 * Math.max(Math.abs(places.getMin()), Math.abs(places.getMax())))
                * 0.7;
        return new Interval(places.getMin() - margin, places.getMax() + margin);
    }

    /** The least distance between two bars, which is as wide as a bar may be. */
    static double leastGap(List<Curve> curves) {
        double[] places = curves.stream()
                .filter(curve -> curve.role() == Curve.Role.CURRENT)
                .flatMap(curve -> curve.points().stream())
                .mapToDouble(Curve.Point::x)
                .sorted()
                .toArray();
        return IntStream.range(1, places.length)
                .mapToDouble(i -> places[i] - places[i - 1])
                .filter(gap -> gap > 1e-9)
                .min()
                .orElse(1);
    }
}
