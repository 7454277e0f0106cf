package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import levelwright.analysis.SearchVariable;

/**
 * Nudges a few dials at once, by chance, and keeps each nudge that helps. That follows a ridge on which no single dial
 * gains, such as the gap between the best and the worst of several classes, and it stays near. Its dice are seeded.
 */
record RandomLocalSearch(
        Function<List<Long>, Candidate> tried, List<SearchVariable.Stops> box, List<SearchVariable> variables) {
    private static final double DIALS_AT_ONCE = 3;

    /** The least and the most usual size of a nudge, in sliders' lengths. */
    private static final double FINEST = 0.005;

    private static final double COARSEST = 0.15;

    /** It stops at the first answer that will do. */
    Candidate from(Candidate start, int tries) {
        Random dice = new Random(1);
        Candidate at = start;
        for (int turn = 0; turn < tries && !at.isGood(); turn++) {
            double size = FINEST * StrictMath.pow(COARSEST / FINEST, dice.nextDouble());
            List<Long> stops = new ArrayList<>(at.stops());
            for (int dial = 0; dial < variables.size(); dial++) {
                if (dice.nextDouble() * variables.size() < DIALS_AT_ONCE) {
                    double reach = Math.max(
                            1, size * (double) variables.get(dial).slider().count());
                    stops.set(dial, box.get(dial).nearest(stops.get(dial) + Math.round(reach * dice.nextGaussian())));
                }
            }
            Candidate nudged = tried.apply(List.copyOf(stops));
            at = Candidate.PROMISING.compare(nudged, at) < 0 ? nudged : at;
        }
        return at;
    }
}
