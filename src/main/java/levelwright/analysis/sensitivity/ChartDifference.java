package levelwright.analysis.sensitivity;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;

/** Says whether two versions of a view's charts differ by enough to be seen. */
final class ChartDifference {
    /** As a share of an axis. It is about a pixel. */
    private static final double SMALLEST_SEEN = 0.002;

    private ChartDifference() {}

    static boolean isVisible(List<Chart> before, List<Chart> after) {
        return anyDiffers(before, after, ChartDifference::isVisible);
    }

    private static boolean isVisible(Chart before, Chart after) {
        if (!before.title().equals(after.title())
                || !before.x().equals(after.x())
                || !before.y().equals(after.y())) {
            return true;
        }
        List<Curve.Point> points = after.curves().stream()
                .flatMap(curve -> curve.points().stream())
                .toList();
        double width =
                points.stream().mapToDouble(point -> Math.abs(point.x())).max().orElse(0);
        double height = points.stream()
                .flatMapToDouble(point -> point.y().stream())
                .map(Math::abs)
                .max()
                .orElse(0);
        return anyDiffers(
                before.curves(),
                after.curves(),
                (was, now) -> !was.name().equals(now.name())
                        || anyDiffers(
                                was.points(),
                                now.points(),
                                (from, to) -> from.y().isPresent() != to.y().isPresent()
                                        || moved(from.x(), to.x(), width, after.x())
                                        || moved(from.y().orElse(0), to.y().orElse(0), height, after.y())));
    }

    private static boolean moved(double from, double to, double extent, Chart.Axis axis) {
        return Math.abs(to - from) > SMALLEST_SEEN * (axis.scale() == Chart.Scale.LOGARITHMIC ? Math.abs(to) : extent);
    }

    private static <T> boolean anyDiffers(List<T> before, List<T> after, BiPredicate<T, T> differ) {
        return before.size() != after.size()
                || IntStream.range(0, after.size()).anyMatch(index -> differ.test(before.get(index), after.get(index)));
    }
}
