package levelwright.chart;

import java.util.stream.DoubleStream;

/** Finds the few numbers that dwarf all the others, such as a training dummy's 999,999 HP. */
public final class Extremes {
    private static final int MIN_OTHERS = 4;

    /** An extreme is at least this many times the largest ordinary number. */
    private static final double MIN_RATIO = 20;

    private Extremes() {}

    /** The largest ordinary number, or infinity if none is extreme. At most one in five is. */
    public static double limit(DoubleStream numbers) {
        double[] sorted = numbers.filter(number -> number > 0).sorted().toArray();
        for (int at = Math.max(MIN_OTHERS, sorted.length - sorted.length / 5); at < sorted.length; at++) {
            if (sorted[at] >= MIN_RATIO * sorted[at - 1]) {
                return sorted[at - 1];
            }
        }
        return Double.POSITIVE_INFINITY;
    }
}
