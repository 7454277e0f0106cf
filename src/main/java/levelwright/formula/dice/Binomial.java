package levelwright.formula.dice;

import java.util.Arrays;
import levelwright.formula.WorkBudget;

/** The chances of each number of successes in independent tries. Those too small for a double are 0. */
public final class Binomial {
    private final long first;
    private final double[] chances;

    /** Works outward from the likeliest count by the ratio of neighbours, so nothing overflows however many tries there are. */
    public Binomial(long tries, double chance, WorkBudget work) {
        long likeliest = Math.min(tries, (long) ((tries + 1) * chance));
        // Forty standard deviations out, or 800 counts in a skewed tail, a chance is below the least double.
        long reach = 800 + (long) (40 * Math.sqrt(tries * chance * (1 - chance)));
        first = Math.max(0, likeliest - reach);
        long size = Math.min(tries, likeliest + reach) - first + 1;
        work.spend(10 * size);
        chances = new double[(int) size];
        int peak = (int) (likeliest - first);
        chances[peak] = 1;
        for (int i = peak + 1; i < size; i++) {
            long count = first + i;
            chances[i] = chances[i - 1] * (tries - count + 1) / count * chance / (1 - chance);
        }
        for (int i = peak - 1; i >= 0; i--) {
            long count = first + i;
            chances[i] = chances[i + 1] * (count + 1) / (tries - count) * (1 - chance) / chance;
        }
        double total = Arrays.stream(chances).sum();
        Arrays.setAll(chances, i -> chances[i] / total);
    }

    public double exactly(long count) {
        return count < first || count - first >= chances.length ? 0 : chances[(int) (count - first)];
    }

    public double atMost(long count) {
        return count - first + 1 >= chances.length ? 1 : Math.min(1, sum(first, count + 1));
    }

    double atLeast(long count) {
        return sum(Math.min(count, first + chances.length), first + chances.length);
    }

    /** From one count to just before another. */
    private double sum(long from, long to) {
        return Arrays.stream(chances, (int) Math.max(0, from - first), (int) Math.max(0, to - first))
                .sum();
    }
}
