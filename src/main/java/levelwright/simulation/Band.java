package levelwright.simulation;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;

/** Three percentiles of one figure over at least one run. They go by nearest rank, so each is a value that some run really had. */
public record Band(double p10, double median, double p90, Margin medianMargin) {
    public static Band of(DoubleStream results) {
        double[] sorted = results.sorted().toArray();
        return byRank(sorted.length, rank -> sorted[rank - 1]);
    }

    /** For small whole numbers, which need not be kept one by one: {@code counts[7]} runs gave 7. */
    public static Band ofCounts(int[] counts) {
        return byRank(Arrays.stream(counts).sum(), rank -> {
            int value = 0;
            for (int runs = counts[0]; runs < rank; runs += counts[value]) {
                value++;
            }
            return value;
        });
    }

    private static Band byRank(int runs, IntToDoubleFunction atRank) {
        IntToDoubleFunction percentile = percent -> atRank.applyAsDouble((int) (((long) runs * percent + 99) / 100));
        Margin margin = Margin.ofMedian(runs, atRank);
        return new Band(
                percentile.applyAsDouble(10), percentile.applyAsDouble(50), percentile.applyAsDouble(90), margin);
    }

    /** The 10th, 50th or 90th. */
    public double percentile(int percent) {
        return percent == 10 ? p10 : percent == 90 ? p90 : median;
    }
}
