package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import levelwright.analysis.SearchVariable;

/**
 * The Gauss-Newton method for several targets, from many seeded starting points. It follows the long, narrow valleys in
 * which one setting makes up for another, where a search along one variable at a time stalls.
 */
final class LeastSquaresSearch {
    private static final int MAX_STEPS = 12;
    /** Keeps the equations solvable where two variables have the same effect, or one has none. */
    private static final double DAMPING = 1e-7;

    private final CandidateScorer scorer;
    private final List<SearchVariable> variables;
    private final List<SearchVariable.Stops> ranges;
    private int evaluations;

    LeastSquaresSearch(CandidateScorer scorer, List<SearchVariable.Stops> ranges) {
        this.scorer = scorer;
        this.ranges = ranges;
        variables = scorer.request().variables();
    }

    /** Hands each start's result to {@code isDone}, until that says so or the tries are used up. */
    void run(List<Long> first, IntSupplier tries, Predicate<List<Long>> isDone) {
        Random random = new Random(1);
        List<Long> start = first;
        while (evaluations < tries.getAsInt() && !isDone.test(descend(start))) {
            start = IntStream.range(0, variables.size())
                    .mapToObj(index -> ranges.get(index)
                            .nearest(random.nextLong(
                                    variables.get(index).slider().first(),
                                    variables.get(index).slider().last() + 1)))
                    .toList();
        }
    }

    private List<Long> descend(List<Long> start) {
        List<Long> at = start;
        Optional<double[]> here = residuals(at);
        // Outputs change in steps, so slopes are first taken over a wide span, which narrows when it no longer helps.
        double span = 0.1;
        for (int step = 0; step < MAX_STEPS && here.isPresent() && span > 0.001; step++) {
            double[][] slopes = slopes(at, here.get(), span);
            boolean gained = false;
            for (double share = 1; share > 0.2 && !gained; share /= 2) {
                List<Long> next = newtonStep(at, slopes, here.get(), share);
                Optional<double[]> there = next.equals(at) ? here : residuals(next);
                gained = there.isPresent() && dot(there.get(), there.get()) < dot(here.get(), here.get());
                if (gained) {
                    at = next;
                    here = there;
                }
            }
            span /= gained ? 1.5 : 6;
        }
        return at;
    }

    /** For each variable, the change of every residual for one stop. A switch or a choice has none. */
    private double[][] slopes(List<Long> at, double[] here, double span) {
        double[][] slopes = new double[variables.size()][here.length];
        for (int index = 0; index < slopes.length; index++) {
            long reach = Math.max(
                    1, Math.round(span * (double) variables.get(index).slider().count()));
            long stop = at.get(index);
            long moved = ranges.get(index).nearest(stop + reach) != stop
                    ? ranges.get(index).nearest(stop + reach)
                    : ranges.get(index).nearest(stop - reach);
            if (variables.get(index).isNumber() && moved != stop) {
                List<Long> beside = new ArrayList<>(at);
                beside.set(index, moved);
                double[] slope = slopes[index];
                residuals(beside)
                        .ifPresent(there -> Arrays.setAll(
                                slope, target -> (there[target] - here[target]) / (double) (moved - stop)));
            }
        }
        return slopes;
    }

    /**
     * Solves the normal equations by elimination. The coarsest variable is rounded to a stop first, and the finer ones
     * are then solved to make up for that rounding.
     */
    private List<Long> newtonStep(List<Long> at, double[][] slopes, double[] residuals, double share) {
        int[] order = IntStream.range(0, slopes.length)
                .filter(index -> dot(slopes[index], slopes[index]) > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> dot(slopes[index], slopes[index])))
                .mapToInt(Integer::intValue)
                .toArray();
        int size = order.length;
        double[][] equations = new double[size][size + 1];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                equations[row][column] =
                        dot(slopes[order[row]], slopes[order[column]]) * (row == column ? 1 + DAMPING : 1);
            }
            equations[row][size] = -share * dot(slopes[order[row]], residuals);
        }
        for (int pivot = 0; pivot < size; pivot++) {
            for (int row = pivot + 1; row < size; row++) {
                double factor = equations[row][pivot] / equations[pivot][pivot];
                for (int column = pivot; column <= size; column++) {
                    equations[row][column] -= factor * equations[pivot][column];
                }
            }
        }
        List<Long> next = new ArrayList<>(at);
        for (int row = size - 1; row >= 0; row--) {
            double left = equations[row][size];
            for (int column = row + 1; column < size; column++) {
                left -= equations[row][column] * (double) (next.get(order[column]) - at.get(order[column]));
            }
            next.set(
                    order[row],
                    ranges.get(order[row])
                            .nearest(Math.round((double) at.get(order[row]) + left / equations[row][row])));
        }
        return List.copyOf(next);
    }

    private Optional<double[]> residuals(List<Long> stops) {
        evaluations++;
        return scorer.residuals(stops);
    }

    private static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += one[i] * other[i];
        }
        return sum;
    }
}
