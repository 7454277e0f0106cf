package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import levelwright.analysis.SearchVariable;

/**
 * Changes a few random variables at once by small amounts, and keeps each change that helps. That makes progress where no
 * single variable can, such as on the gap between the best and the worst of several classes. Its random numbers are seeded.
 */
record RandomLocalSearch(
        Function<List<Long>, Candidate> evaluate, List<SearchVariable.Stops> ranges, List<SearchVariable> variables) {
    private static final double VARIABLES_AT_ONCE = 3;

    /** The smallest and the largest typical change, as a share of the slider's length. */
    private static final double FINEST = 0.005;

    private static final double COARSEST = 0.15;

    /** Stops at the first acceptable answer. */
    Candidate from(Candidate start, int tries) {
        Random random = new Random(1);
        Candidate at = start;
        for (int attempt = 0; attempt < tries && !at.isAcceptable(); attempt++) {
            double size = FINEST * StrictMath.pow(COARSEST / FINEST, random.nextDouble());
            List<Long> stops = new ArrayList<>(at.stops());
            for (int variable = 0; variable < variables.size(); variable++) {
                if (random.nextDouble() * variables.size() < VARIABLES_AT_ONCE) {
                    double reach = Math.max(
                            1, size * (double) variables.get(variable).slider().count());
                    stops.set(
                            variable,
                            ranges.get(variable)
                                    .nearest(stops.get(variable) + Math.round(reach * random.nextGaussian())));
                }
            }
            Candidate neighbour = evaluate.apply(List.copyOf(stops));
            at = Candidate.SEARCH_ORDER.compare(neighbour, at) < 0 ? neighbour : at;
        }
        return at;
    }
}
