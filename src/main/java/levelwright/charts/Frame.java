package levelwright.charts;

import java.util.List;
import levelwright.model.Chart;
import levelwright.model.Curve;

/** The part of the plane that a chart shows. */
public record Frame(Span x, Span y) {
    public static Frame around(Chart chart) {
        List<Curve.Point> points = chart.curves().stream()
                .flatMap(curve -> curve.points().stream())
                .toList();
        return new Frame(
                Span.around(
                        points.stream().mapToDouble(Curve.Point::x), chart.x().scale()),
                Span.around(
                        points.stream().flatMapToDouble(point -> point.y().stream()),
                        chart.y().scale()));
    }

    /** The frame for a changed chart: each axis stays if it still serves. */
    public Frame settledFor(Chart chart) {
        Frame wanted = around(chart);
        return new Frame(x.orElse(wanted.x), y.orElse(wanted.y));
    }
}
