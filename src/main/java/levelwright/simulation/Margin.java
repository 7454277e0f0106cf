package levelwright.simulation;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import levelwright.core.Numbers;
import levelwright.table.Step;

/** The range that holds a sampled figure's true value in 95 cases of 100. It is infinite where the runs are too few to say. */
public record Margin(double low, double high) {
    private static final double NORMAL_95 = 1.96;

    /** Each run falls under the true median as a coin falls heads, so the range goes by ranks and suits any distribution. */
    static Margin ofMedian(int runs, IntToDoubleFunction atRank) {
        int rank = (int) Math.floor((runs - NORMAL_95 * Math.sqrt(runs)) / 2);
        return rank < 1
                ? new Margin(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY)
                : new Margin(atRank.applyAsDouble(rank), atRank.applyAsDouble(runs + 1 - rank));
    }

    public static Margin ofMean(double mean, double deviation, double runs) {
        double reach = runs > 1 ? NORMAL_95 * deviation / Math.sqrt(runs - 1) : Double.POSITIVE_INFINITY;
        return new Margin(mean - reach, mean + reach);
    }

    /** Wilson's interval, which is also sound for something that happened in no run, or in all. */
    public static Margin ofChance(double share, double runs) {
        double pull = NORMAL_95 * NORMAL_95 / runs;
        double reach = Math.sqrt(pull * (share * (1 - share) + pull / 4));
        return new Margin((share + pull / 2 - reach) / (1 + pull), (share + pull / 2 + reach) / (1 + pull));
    }

    /** By ranks, as for the median. */
    public static Margin ofPercentile(double share, double runs, DoubleUnaryOperator percentile) {
        Margin ranks = ofChance(share, runs);
        return new Margin(
                ranks.low() * runs < 1 ? Double.NEGATIVE_INFINITY : percentile.applyAsDouble(ranks.low()),
                (1 - ranks.high()) * runs < 1 ? Double.POSITIVE_INFINITY : percentile.applyAsDouble(ranks.high()));
    }

    /** The distance from the sampled figure to the further end. It is infinite if an end is not known. */
    public double reachFrom(double figure) {
        double reach = Math.max(figure - low, high - figure);
        return Double.isNaN(reach) ? Double.POSITIVE_INFINITY : reach;
    }

    public Step step() {
        if (Double.isInfinite(low)) {
            return new Step("Margin of error", "too few runs gave a result", "unknown");
        }
        String range = low == high
                ? "exactly {}"
                : Double.isInfinite(high) ? "{} or more" : "{} to " + Numbers.forExplanation(high);
        return new Step(
                "Margin of error",
                "where the median would lie with endless runs, with 95% confidence",
                Numbers.fill(range, low));
    }
}
