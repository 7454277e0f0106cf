package levelwright.analysis.checks;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.model.CellRange;
import levelwright.model.CellResolver;
import levelwright.model.Chart;
import levelwright.model.Check;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Overlay;
import levelwright.model.Rational;
import levelwright.model.Results;
import levelwright.model.StudiedView;
import levelwright.model.Table;

/** Draws the bounds of checks as bands behind the curves of their cells. */
public final class Bands {
    /** A band reaches this part of the way to the next point, so that one cell's can be seen. */
    private static final double OVERHANG = 0.4;

    private Bands() {}

    public static List<Chart> over(List<Chart> charts, List<Verdict> verdicts, Results results) {
        return charts.stream()
                .map(chart -> chart.plus(verdicts.stream()
                        .filter(verdict -> verdict.cell().isPresent() && isWorthDrawing(verdict.check()))
                        .flatMap(verdict -> bands(chart, verdict, results))
                        .distinct()
                        .toList()))
                .toList();
    }

    /** With the verdicts of just those checks that these charts can show. */
    public static List<Chart> of(List<Chart> charts, List<Check> checks, Results results) {
        boolean simulated = charts.stream()
                .flatMap(chart -> chart.curves().stream())
                .flatMap(curve -> Overlay.Target.of(curve).stream())
                .anyMatch(target -> results.view(target.view()) instanceof StudiedView);
        return over(
                charts,
                Verdict.of(
                        checks.stream()
                                .filter(check -> simulated || !Verdict.needsSimulation(check, results))
                                .toList(),
                        results),
                results);
    }

    /** "At least 0" would colour the whole chart. */
    private static boolean isWorthDrawing(Check check) {
        return check.max().isPresent()
                || check.min().filter(min -> min.signum() != 0).isPresent();
    }

    private static Stream<Curve> bands(Chart chart, Verdict verdict, Results results) {
        String view = verdict.cell().orElseThrow().view();
        List<Curve> curves = chart.curves().stream()
                .filter(curve -> curve.role() == Curve.Role.CURRENT
                        && curve.points().stream()
                                .flatMap(point -> point.cell().stream())
                                .limit(1)
                                .anyMatch(cell -> cell.view().equals(view)))
                .toList();
        if (curves.isEmpty()) {
            return Stream.empty();
        }
        CellRange range = CellResolver.range(verdict.check().cells(), results);
        Set<String> rows = range
                .table()
                .rows()
                .subList(range.first().row(), range.last().row() + 1)
                .stream()
                .map(Table.Row::key)
                .collect(Collectors.toSet());
        Set<String> columns =
                range
                        .table()
                        .columns()
                        .subList(range.first().column(), range.last().column() + 1)
                        .stream()
                        .map(Column::id)
                        .collect(Collectors.toSet());
        return curves.stream()
                .flatMap(curve -> band(
                        verdict,
                        curve.points().stream()
                                .filter(point -> point.cell()
                                        .filter(cell -> columns.contains(cell.column()) && rows.contains(cell.row()))
                                        .isPresent())
                                .toList())
                        .stream());
    }

    private static Optional<Curve> band(Verdict verdict, List<Curve.Point> points) {
        if (points.isEmpty()) {
            return Optional.empty();
        }
        boolean across = points.get(0).across();
        DoubleSummaryStatistics keys = points.stream()
                .mapToDouble(point -> across ? point.y().orElseThrow() : point.x())
                .summaryStatistics();
        double overhang =
                points.size() == 1 ? OVERHANG : OVERHANG * (keys.getMax() - keys.getMin()) / (points.size() - 1);
        double from = keys.getMin() - overhang;
        double to = keys.getMax() + overhang;
        double low = verdict.check().min().map(Rational::toDouble).orElse(Double.NEGATIVE_INFINITY);
        double high = verdict.check().max().map(Rational::toDouble).orElse(Double.POSITIVE_INFINITY);
        boolean fails = verdict.status() == Verdict.Status.FAILS;
        Curve band = new Curve(
                fails ? "Check, failing" : "Check",
                fails ? Curve.Role.MISSED_BOUND : Curve.Role.KEPT_BOUND,
                fails ? 1 : 2,
                false,
                List.of(
                        new Curve.Point(from, low),
                        new Curve.Point(to, low),
                        new Curve.Point(to, high),
                        new Curve.Point(from, high)));
        return Optional.of(across ? band.flipped() : band);
    }
}
