package levelwright.rulesets.custom.data;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import levelwright.chart.Extremes;

/**
 * A curve fitted to points by least squares, as a spreadsheet's trend line is. The points that lie far
 * from a line of median slope are left out first, so that one odd monster does not bend it.
 *
 * @param from the least x that it was fitted to
 * @param spread how far the typical point is from it: the median size of the logarithm of their ratio
 * @param explained the share of the points' variance that it explains, from 0 to 1 (R squared)
 */
public record Trend(Shape shape, double a, double b, double from, double to, double spread, double explained) {
    private static final int FEWEST_POINTS = 4;
    private static final int MAX_SAMPLED = 50;
    /** A far point is at least this many times above or below the curve... */
    private static final double FAR_RATIO = 2;
    /** ...and this many times as far from it as the typical point. */
    private static final double FAR_SPREADS = 4;
    /** With a weaker fit than this, no point is called far. */
    private static final double MIN_EXPLAINED = 0.5;

    /** A curve that climbs to this many times the largest point says nothing of the last rows, and would flatten the chart. */
    private static final double MAX_OVERSHOOT = 5;

    public enum Shape {
        /** a + b × x */
        LINEAR,
        /** a × x ^ b */
        POWER,
        /** a × b ^ x */
        EXPONENTIAL;

        private double at(double a, double b, double x) {
            return switch (this) {
                case LINEAR -> a + b * x;
                case POWER -> a * Math.pow(x, b);
                case EXPONENTIAL -> a * Math.pow(b, x);
            };
        }
    }

    /** The shape that leaves the typical point nearest. A NaN in either array leaves that point out, and so does a y of 0, which mostly marks an unused row. */
    public static Optional<Trend> fit(double[] xs, double[] ys) {
        // The trend says nothing of a row that lies far past all the others, such as a dummy of 999,999 HP.
        double reach = Extremes.limit(Arrays.stream(xs));
        int[] all = IntStream.range(0, xs.length)
                .filter(i -> !Double.isNaN(xs[i] + ys[i]) && ys[i] != 0 && xs[i] <= reach)
                .toArray();
        // The curved shapes can only pass through positive points, and must still describe most of the list.
        int[] positive = IntStream.of(all).filter(i -> xs[i] > 0 && ys[i] > 0).toArray();
        Trend best = null;
        for (Shape shape : Shape.values()) {
            int[] points = positive.length * 2 > all.length ? positive : shape == Shape.LINEAR ? all : new int[0];
            Optional<Trend> fitted = fit(
                    shape,
                    IntStream.of(points).mapToDouble(i -> xs[i]).toArray(),
                    IntStream.of(points).mapToDouble(i -> ys[i]).toArray());
            if (fitted.isPresent() && (best == null || fitted.get().spread < best.spread - 1e-9)) {
                best = fitted.get();
            }
        }
        return Optional.ofNullable(best);
    }

    /** The curved shapes are straight lines in logarithms, here called u and v. */
    private static Optional<Trend> fit(Shape shape, double[] xs, double[] ys) {
        if (xs.length < FEWEST_POINTS) {
            return Optional.empty();
        }
        double[] u = shape == Shape.POWER ? Arrays.stream(xs).map(Math::log).toArray() : xs;
        double[] v =
                shape == Shape.LINEAR ? ys : Arrays.stream(ys).map(Math::log).toArray();
        double medianSlope = medianSlope(u, v);
        double intercept = median(IntStream.range(0, u.length).mapToDouble(i -> v[i] - medianSlope * u[i]));
        Trend rough = of(shape, intercept, medianSlope, xs, ys, 0);
        int[] near = IntStream.range(0, u.length)
                .filter(i -> !rough.isOff(xs[i], ys[i]))
                .toArray();
        double meanU = IntStream.of(near).mapToDouble(i -> u[i]).average().orElse(0);
        double meanV = IntStream.of(near).mapToDouble(i -> v[i]).average().orElse(0);
        double uu = 0;
        double uv = 0;
        double vv = 0;
        for (int i : near) {
            uu += (u[i] - meanU) * (u[i] - meanU);
            uv += (u[i] - meanU) * (v[i] - meanV);
            vv += (v[i] - meanV) * (v[i] - meanV);
        }
        double highest = MAX_OVERSHOOT * Arrays.stream(ys).map(Math::abs).max().orElseThrow();
        return uu < 1e-18 || vv < 1e-18
                ? Optional.empty()
                : Optional.of(of(shape, meanV - uv / uu * meanU, uv / uu, xs, ys, uv * uv / (uu * vv)))
                        .filter(trend ->
                                Math.max(Math.abs(trend.at(trend.from)), Math.abs(trend.at(trend.to))) <= highest);
    }

    private static Trend of(Shape shape, double intercept, double slope, double[] xs, double[] ys, double explained) {
        DoubleSummaryStatistics range = Arrays.stream(xs).summaryStatistics();
        double a = shape == Shape.LINEAR ? intercept : Math.exp(intercept);
        double b = shape == Shape.EXPONENTIAL ? Math.exp(slope) : slope;
        double spread = median(IntStream.range(0, xs.length).mapToDouble(i -> distance(ys[i], shape.at(a, b, xs[i]))));
        return new Trend(shape, a, b, range.getMin(), range.getMax(), spread, explained);
    }

    /** Of the lines through pairs of points. A long list is sampled evenly. */
    private static double medianSlope(double[] u, double[] v) {
        int count = Math.min(u.length, MAX_SAMPLED);
        int[] sample = IntStream.range(0, count)
                .map(i -> (int) ((long) i * u.length / count))
                .toArray();
        return median(IntStream.of(sample)
                .boxed()
                .flatMapToDouble(i ->
                        IntStream.of(sample).filter(j -> u[j] > u[i]).mapToDouble(j -> (v[j] - v[i]) / (u[j] - u[i]))));
    }

    private static double median(DoubleStream numbers) {
        double[] sorted = numbers.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }

    public double at(double x) {
        return shape.at(a, b, x);
    }

    public boolean isFar(double x, double y) {
        return explained >= MIN_EXPLAINED && x >= from && x <= to && y > 0 && at(x) > 0 && isOff(x, y);
    }

    private boolean isOff(double x, double y) {
        double distance = distance(y, at(x));
        return Double.isFinite(distance) && distance >= Math.max(Math.log(FAR_RATIO), FAR_SPREADS * spread);
    }

    /** Infinite where the point and the curve are on different sides of 0. */
    private static double distance(double y, double onCurve) {
        double ratio = y / onCurve;
        return ratio > 0 ? Math.abs(Math.log(ratio)) : Double.POSITIVE_INFINITY;
    }
}
