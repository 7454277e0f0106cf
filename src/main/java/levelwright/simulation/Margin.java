package levelwright.simulation;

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

    public Step step() {
        if (Double.isInfinite(low)) {
            return new Step("Margin of error", "too few runs gave a result", "unknown");
        }
        String range =
                low == high ? "{}" : Double.isInfinite(high) ? "{} or more" : "{} to " + Numbers.forExplanation(high);
        return new Step(
                "Margin of error",
                "where the median of endless runs lies, with 95% confidence",
                Numbers.fill(range, low));
    }
}
