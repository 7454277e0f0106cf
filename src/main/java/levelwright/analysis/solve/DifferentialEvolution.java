package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import levelwright.analysis.SearchVariable;

/** Differential evolution (Storn and Price) over the dials' stops. It needs no slopes, and its dice are seeded. */
record DifferentialEvolution(
        Function<List<Long>, Candidate> tried, List<SearchVariable.Stops> box, List<SearchVariable> variables) {
    private static final double CROSSOVER = 0.9;

    /** The most promising answer after so many tries, starting within a slider's length of the given one. */
    Candidate from(Candidate start, int tries) {
        Random dice = new Random(1);
        int size = Math.min(60, 10 + 5 * variables.size());
        List<Candidate> herd = new ArrayList<>(List.of(start));
        while (herd.size() < size) {
            herd.add(tried.apply(stops(dial -> {
                long length = Math.max(
                        variables.get(dial).slider().count(),
                        Math.abs(start.stops().get(dial)));
                long low = box.get(dial).nearest(start.stops().get(dial) - length);
                return low
                        + (long) (dice.nextDouble()
                                * (double) (box.get(dial).nearest(start.stops().get(dial) + length) - low + 1));
            })));
        }
        for (int turn = size; turn < tries; turn++) {
            Candidate parent = herd.get(turn % size);
            List<List<Long>> mates = dice.ints(0, size)
                    .distinct()
                    .limit(3)
                    .mapToObj(index -> herd.get(index).stops())
                    .toList();
            double stride = 0.4 + 0.6 * dice.nextDouble();
            Candidate child = tried.apply(stops(dial -> dice.nextDouble() > CROSSOVER
                    ? parent.stops().get(dial)
                    : mates.get(0).get(dial)
                            + Math.round(stride
                                            * (double) (mates.get(1).get(dial)
                                                    - mates.get(2).get(dial))
                                    + dice.nextDouble(-0.7, 0.7))));
            if (Candidate.PROMISING.compare(child, parent) < 0) {
                herd.set(turn % size, child);
            }
        }
        return Collections.min(herd, Candidate.PROMISING);
    }

    private List<Long> stops(IntToLongFunction stop) {
        return IntStream.range(0, variables.size())
                .mapToObj(dial -> box.get(dial).nearest(stop.applyAsLong(dial)))
                .toList();
    }
}
