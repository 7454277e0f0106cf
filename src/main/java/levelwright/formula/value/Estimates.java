package levelwright.formula.value;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;

/**
 * The sampled figures that one formula has read. Its own margin is found by computing it again with each of them moved to the
 * ends of its margin, and adding up the changes. That holds whether or not their errors go together.
 */
public final class Estimates {
    /** Past this, figures are moved several at a time. */
    private static final int MAX_MOVES = 32;

    private final Map<Integer, Estimate> read = new LinkedHashMap<>();
    private double last;
    private int summaries;
    private Set<Integer> moved = Set.of();
    private int direction;

    /** Notes a stored value by its number, and gives the value to go on with. */
    public double ofStored(int number, double value, Estimate estimate) {
        if (direction == 0) {
            read.put(number, estimate);
            last = value;
        }
        return moved.contains(number) ? value + direction * estimate.margin() : value;
    }

    /** The same for the formula's next MEAN, CHANCE or PERCENTILE. */
    public double ofSummary(double value, Estimate estimate) {
        return ofStored(--summaries, value, estimate);
    }

    public Estimate of(double result, DoubleSupplier computeAgain) {
        int runs = read.values().stream().mapToInt(Estimate::runs).min().orElseThrow();
        if (!Packed.isNumber(result) || read.values().stream().anyMatch(each -> Double.isInfinite(each.margin()))) {
            return new Estimate(Double.POSITIVE_INFINITY, runs);
        }
        List<Integer> numbers = List.copyOf(read.keySet());
        int atOnce = (numbers.size() + MAX_MOVES - 1) / MAX_MOVES;
        double margin = 0;
        for (int first = 0; first < numbers.size(); first += atOnce) {
            moved = Set.copyOf(numbers.subList(first, Math.min(numbers.size(), first + atOnce)));
            margin += Math.max(change(result, 1, computeAgain), change(result, -1, computeAgain));
        }
        return new Estimate(margin, runs);
    }

    public boolean isMoving() {
        return direction != 0;
    }

    /** For a formula that is nothing but the one figure that it read. */
    public Optional<Estimate> sole(double result) {
        return read.size() == 1 && Packed.is(result, last)
                ? read.values().stream().findFirst()
                : Optional.empty();
    }

    /** A move that gives no number, such as a chance above 1, counts for nothing. */
    private double change(double result, int towards, DoubleSupplier computeAgain) {
        direction = towards;
        summaries = 0;
        double changed = computeAgain.getAsDouble();
        return Packed.isNumber(changed) ? Math.abs(changed - result) : 0;
    }
}
