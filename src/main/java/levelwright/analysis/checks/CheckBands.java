package levelwright.analysis.checks;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.chart.Overlay;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveView;
import levelwright.table.CellRange;
import levelwright.table.CellReference;

/** Draws the bounds of checks as bands behind the curves of their cells, and crosses out the points that fail. A check over other settings has neither. */
public final class CheckBands {
    /** A band reaches this part of the way to the next point, so that one cell's can be seen. */
    private static final double OVERHANG = 0.4;

    private static final int ORANGE = 1;
    private static final int GREEN = 2;

    private CheckBands() {}

    public static List<Chart> over(List<Chart> charts, List<CheckResult> checkResults, Evaluator evaluator) {
        List<CheckResult> drawn = checkResults.stream()
                .filter(result ->
                        result.cell().isPresent() && result.check().forEach().isEmpty())
                .toList();
        Set<CellReference> failed =
                drawn.stream().flatMap(result -> result.failed().stream()).collect(Collectors.toSet());
        return charts.stream()
                .map(chart -> chart.plus(drawn.stream()
                                .filter(result -> isWorthDrawing(result.check()))
                                .flatMap(result -> bands(chart, result, evaluator))
                                .distinct()
                                .toList())
                        .plus(crosses(chart, failed)))
                .toList();
    }

    private static List<Curve> crosses(Chart chart, Set<CellReference> failed) {
        List<Curve.Point> points = chart.curves().stream()
                .filter(curve -> curve.role() == Curve.Role.CURRENT && !failed.isEmpty())
                .flatMap(curve -> curve.points().stream())
                .filter(point -> point.y().isPresent()
                        && point.cell().filter(failed::contains).isPresent())
                .toList();
        return points.isEmpty()
                ? List.of()
                : List.of(new Curve("Fails a check", Curve.Role.FAILURES, ORANGE, false, points));
    }

    /** With the verdicts of just those checks that these charts can show. */
    public static List<Chart> of(List<Chart> charts, List<Check> checks, Evaluator evaluator) {
        boolean simulated = charts.stream()
                .flatMap(chart -> chart.curves().stream())
                .flatMap(curve -> Overlay.Target.of(curve).stream())
                .anyMatch(target -> evaluator.view(target.view()) instanceof ProgressiveView);
        return over(
                charts,
                CheckResult.of(
                        checks.stream()
                                .filter(check -> check.forEach().isEmpty()
                                        && (simulated || !CheckResult.needsSimulation(check, evaluator)))
                                .toList(),
                        evaluator),
                evaluator);
    }

    /** "At least 0" would colour the whole chart. */
    private static boolean isWorthDrawing(Check check) {
        return check.max().isPresent()
                || check.min().filter(min -> min.signum() != 0).isPresent();
    }

    private static Stream<Curve> bands(Chart chart, CheckResult checkResult, Evaluator evaluator) {
        String view = checkResult.cell().orElseThrow().view();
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
        CellRange range = CellResolver.range(checkResult.check().cells(), evaluator);
        Set<String> rows = new HashSet<>();
        Set<String> columns = new HashSet<>();
        for (int row = range.first().row(); row <= range.last().row(); row++) {
            rows.add(range.table().rows().get(row).key());
        }
        for (int column = range.first().column(); column <= range.last().column(); column++) {
            columns.add(range.table().columns().get(column).id());
        }
        Predicate<Curve.Point> checked = point ->
                point.cell().stream().anyMatch(cell -> columns.contains(cell.column()) && rows.contains(cell.row()));
        return curves.stream()
                .map(curve -> curve.points().stream().filter(checked).toList())
                .filter(points -> !points.isEmpty())
                .map(points -> band(checkResult, points));
    }

    private static Curve band(CheckResult checkResult, List<Curve.Point> points) {
        boolean across = points.get(0).across();
        DoubleSummaryStatistics keys = points.stream()
                .mapToDouble(point -> across ? point.y().orElseThrow() : point.x())
                .summaryStatistics();
        double overhang =
                points.size() == 1 ? OVERHANG : OVERHANG * (keys.getMax() - keys.getMin()) / (points.size() - 1);
        double from = keys.getMin() - overhang;
        double to = keys.getMax() + overhang;
        double low = checkResult.check().min().map(Rational::toDouble).orElse(Double.NEGATIVE_INFINITY);
        double high = checkResult.check().max().map(Rational::toDouble).orElse(Double.POSITIVE_INFINITY);
        boolean fails = checkResult.status() == CheckResult.Status.FAILS;
        Curve band = new Curve(
                "Allowed",
                fails ? Curve.Role.MISSED_BOUND : Curve.Role.KEPT_BOUND,
                GREEN,
                false,
                List.of(
                        new Curve.Point(from, low),
                        new Curve.Point(to, low),
                        new Curve.Point(to, high),
                        new Curve.Point(from, high)));
        return across ? band.flipped() : band;
    }
}
