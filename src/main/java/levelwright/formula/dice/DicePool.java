package levelwright.formula.dice;

import java.util.Arrays;
import java.util.Optional;
import levelwright.formula.WorkBudget;
import levelwright.simulation.RandomStreams;

/** Some equal dice, of which the highest or the lowest few are added up. */
public record DicePool(int keep, int count, int sides, boolean highest) {
    private static final double MAX_STEPS = 60_000_000;

    private static final int MAX_ROLLED_SINGLY = 1000;

    /** Empty for a pool that would take too long to work out. The numbers are whole, and keep is at most count. */
    public static Optional<DicePool> of(double keep, double count, double sides, boolean highest) {
        if (count > Distribution.MAX_OUTCOMES
                || sides > Distribution.MAX_OUTCOMES
                || keep * (sides - 1) >= Distribution.MAX_OUTCOMES
                || steps(keep, count, sides) > MAX_STEPS) {
            return Optional.empty();
        }
        return Optional.of(new DicePool((int) keep, (int) count, (int) sides, highest || keep == count));
    }

    /** Rolls a pool that is too large to work out. */
    public static Runs sampled(double keep, double count, double sides, boolean highest, long seed, WorkBudget work) {
        if (keep == count) {
            if (!Double.isFinite(count * sides * sides)) {
                throw new WorkBudget.Exceeded("dice too large to hold");
            }
            work.spend(stepsOfSum(count) * Runs.USUAL_COUNT / 10);
            return Runs.fresh(seed, 1, place -> sumAt(place, count, sides));
        }
        work.spend(((long) Math.min(count, Integer.MAX_VALUE)) * Runs.USUAL_COUNT);
        return Runs.fresh(seed, 1, place -> {
            long first = RandomStreams.seedOf(place, 0);
            double[] dice = new double[(int) count];
            Arrays.setAll(dice, die -> 1 + Math.floor(RandomStreams.shareAt(first + die) * sides));
            Arrays.sort(dice);
            int from = highest ? (int) (count - keep) : 0;
            return Arrays.stream(dice, from, from + (int) keep).sum();
        });
    }

    /** The sum of all the dice in one run, from its place in the stream. */
    public static double sumAt(long place, double count, double sides) {
        if (count > MAX_ROLLED_SINGLY) {
            // So many dice add up to a bell curve, to within a hundredth of the margin of 10,000 runs.
            double spread = Math.sqrt(count * (sides * sides - 1) / 12);
            return Math.rint(count * (sides + 1) / 2 + spread * BellCurve.at(RandomStreams.shareAt(place)));
        }
        long first = RandomStreams.seedOf(place, 0);
        double sum = count;
        for (int die = 0; die < (int) count; die++) {
            sum += Math.floor(RandomStreams.shareAt(first + die) * sides);
        }
        return sum;
    }

    public static long stepsOfSum(double count) {
        return count > MAX_ROLLED_SINGLY ? 0 : (long) count;
    }

    private static double steps(double keep, double count, double sides) {
        return keep == count
                ? count * sides * (1 + (count - 1) * (sides - 1) / 2)
                : keep * sides * (keep * keep * sides / 12 + 10 * Math.min(count, 2000) + sides * (keep - 1) / 4);
    }

    public Distribution distribution(WorkBudget work) {
        int size = keep * (sides - 1) + 1;
        work.spend((long) steps(keep, count, sides) / 4 + (long) size * WorkBudget.KEPT_OUTCOME);
        double[] chances = keep == count ? sumOfAll() : sumOfHighest(work);
        double[] outcomes = new double[size];
        // The lowest dice are the highest with every face turned upside down.
        Arrays.setAll(outcomes, index -> highest ? keep + index : keep * sides - index);
        return new Distribution(outcomes, chances);
    }

    /** Both methods count faces from 0. */
    private double[] sumOfAll() {
        double[] sums = {1};
        for (int die = 0; die < count; die++) {
            double[] next = new double[sums.length + sides - 1];
            for (int sum = 0; sum < sums.length; sum++) {
                double share = sums[sum] / sides;
                for (int face = 0; face < sides; face++) {
                    next[sum + face] += share;
                }
            }
            sums = next;
        }
        return sums;
    }

    /**
     * Goes down the faces, deciding how many of the remaining dice show each. {@code open[n][sum]} is the chance that n
     * dice show the faces above, with that sum. Once enough dice are kept, the rest do not matter.
     */
    private double[] sumOfHighest(WorkBudget work) {
        double[] done = new double[keep * (sides - 1) + 1];
        if (keep == 0) {
            return new double[] {1};
        }
        double[][] open = new double[keep][];
        Arrays.setAll(open, taken -> new double[taken * (sides - 1) + 1]);
        open[0][0] = 1;
        for (int face = sides - 1; face >= 0; face--) {
            // From the most dice down, so that what this face adds is not taken up again.
            for (int taken = keep - 1; taken >= 0; taken--) {
                Binomial showing = new Binomial(count - taken, 1.0 / (face + 1), work);
                double enough = showing.atLeast(keep - taken);
                for (int sum = taken * (face + 1); sum < open[taken].length; sum++) {
                    double chance = open[taken][sum];
                    done[sum + (keep - taken) * face] += chance * enough;
                    for (int more = 1; taken + more < keep; more++) {
                        open[taken + more][sum + more * face] += chance * showing.exactly(more);
                    }
                    open[taken][sum] = chance * showing.exactly(0);
                }
            }
        }
        return done;
    }
}
