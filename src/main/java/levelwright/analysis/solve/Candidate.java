package levelwright.analysis.solve;

import java.util.Comparator;
import java.util.List;

/**
 * One tried answer.
 *
 * @param failing how many checks fail, and {@code excess} by how much
 * @param met every target is within the tolerance
 * @param loss the root mean square of the targets' misses
 * @param signedMiss the first target's miss, with its sign
 * @param distance from the present settings, in sliders' lengths, squared
 */
record Candidate(
        List<Long> stops, int failing, double excess, boolean met, double loss, double signedMiss, double distance) {
    private static final double CHECKS_WEIGHT = 100;

    /** What makes one answer better than another. It is a total order, so the answer does not depend on the order of trying. */
    static final Comparator<Candidate> BEST = Comparator.comparingInt(Candidate::failing)
            .thenComparing(candidate -> !candidate.met())
            .thenComparingDouble(candidate -> candidate.loss() + candidate.excess())
            .thenComparingDouble(Candidate::distance)
            .thenComparing(candidate -> candidate.stops().toString());

    /** An order with a slope towards passing the checks, which {@link #BEST} has only at the last step. */
    static final Comparator<Candidate> SEARCH_ORDER = Comparator.comparingDouble(
                    (Candidate candidate) -> CHECKS_WEIGHT * candidate.excess() + candidate.loss())
            .thenComparing(BEST);

    static Candidate illegal(List<Long> stops) {
        return new Candidate(
                stops, Integer.MAX_VALUE, Double.POSITIVE_INFINITY, false, Double.POSITIVE_INFINITY, Double.NaN, 0);
    }

    boolean isAcceptable() {
        return failing == 0 && met;
    }

    boolean isPerfect() {
        return isAcceptable() && loss == 0;
    }
}
