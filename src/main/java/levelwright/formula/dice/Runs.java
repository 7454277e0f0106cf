package levelwright.formula.dice;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongToDoubleFunction;
import java.util.function.Supplier;
import levelwright.simulation.RandomStreams;

/**
 * How a roll falls in each of many runs. Rolls that belong together, such as two results of one fight, do so in each run.
 *
 * @param steps what working out one run costs
 * @param limit how many different runs there are
 * @param cells the cells whose simulations it reads. They all use the same runs, each in another order
 */
public record Runs(LongToDoubleFunction outcome, long seed, long steps, int limit, Set<Integer> cells) {
    public static final int USUAL_COUNT = 10_000;
    private static final int NO_LIMIT = Integer.MAX_VALUE;

    /** A roll that is made from random numbers alone. The rule gets the place of the run's first in the stream. */
    public static Runs fresh(long seed, long steps, LongToDoubleFunction rule) {
        return new Runs(run -> rule.applyAsDouble(seed + run), seed, steps, NO_LIMIT, Set.of());
    }

    /** Runs of a simulation, from the one at {@code first} on and round again. They are fetched when one is first read. */
    public static Runs played(int count, int first, Supplier<double[]> fetch) {
        AtomicReference<double[]> fetched = new AtomicReference<>();
        LongToDoubleFunction outcome = run -> {
            double[] outcomes = fetched.get();
            if (outcomes == null) {
                outcomes = fetch.get();
                fetched.set(outcomes);
            }
            return outcomeOf(run + first, outcomes);
        };
        return new Runs(outcome, 0, 1, count, Set.of(first));
    }

    /** A division is slow, and seldom needed. */
    private static double outcomeOf(long run, double[] outcomes) {
        return outcomes[run >= 0 && run < outcomes.length ? (int) run : Math.floorMod(run, outcomes.length)];
    }

    static Runs drawnFrom(Distribution distribution, long seed) {
        return fresh(seed, 1, place -> distribution.draw(RandomStreams.bitsAt(place)));
    }

    static Runs combined(List<Runs> operands, Roll.OneOutcome rule) {
        long seed = 0;
        long steps = 1;
        int limit = NO_LIMIT;
        Set<Integer> cells = Set.of();
        for (Runs operand : operands) {
            seed = RandomStreams.seedOf(seed, operand.seed);
            steps = Math.min(Integer.MAX_VALUE, steps + operand.steps);
            limit = Math.min(limit, operand.limit);
            if (!cells.containsAll(operand.cells)) {
                cells = new HashSet<>(cells);
                cells.addAll(operand.cells);
            }
        }
        return new Runs(run -> rule.apply(index -> operands.get(index).at(run)), seed, steps, limit, cells);
    }

    public double at(long run) {
        return outcome.applyAsDouble(run);
    }

    /** Whether it has only so many runs, which come round again. */
    public boolean isLimited() {
        return limit != NO_LIMIT;
    }

    public int count() {
        return isLimited() ? limit : USUAL_COUNT;
    }

    /** The same outcomes, worked out once. */
    Runs stored(int count) {
        double[] outcomes = new double[count];
        Arrays.setAll(outcomes, this::at);
        return new Runs(run -> outcomeOf(run, outcomes), 0, 1, count, cells);
    }
}
