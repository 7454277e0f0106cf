package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import levelwright.analysis.SearchVariable;
import levelwright.core.Parallel;

/**
 * Looks for the best answer within a range for each variable, with a fixed number of tries. Outputs change in steps, so a
 * local gradient can mislead, and it probes along each line at every scale instead.
 */
final class BoundedSearch {
    private static final int ALL_UP_TO = 24;
    private static final int MAX_SECANT_STEPS = 8;

    /** With this few variables, differential evolution searches their full ranges. */
    private static final int FEW_VARIABLES = 3;

    private static final int MAX_FOR_LEAST_SQUARES = 12;

    /** Once an answer is good enough, only this part of the tries goes to bettering it. */
    private static final double POLISH = 0.2;

    private static final int MIN_POLISH = 150;

    private static final long FURTHEST = 1_000_000_000_000_000L;

    private final CandidateScorer scorer;
    private final List<SearchVariable> variables;
    private final List<SearchVariable.Stops> ranges;

    private final boolean parallel;
    private final Map<List<Long>, Candidate> seen = new HashMap<>();
    private int tries;
    private Candidate best;

    BoundedSearch(CandidateScorer scorer, List<SearchVariable.Stops> ranges, List<Long> from, int tries) {
        this.scorer = scorer;
        this.variables = scorer.request().variables();
        this.ranges = ranges;
        this.tries = tries;
        // A simulation uses every core by itself.
        parallel = !scorer.request().needsSimulation();
        best = scorer.score(from);
        seen.put(from, best);
    }

    Candidate best() {
        return best;
    }

    /**
     * The secant method, for a single target. It takes a few tries where the output is smooth, and gives up where it is not.
     */
    BoundedSearch secantSearch() {
        Candidate from = best;
        double[] direction = steepestDirection(from);
        long[] offsets = {0, Math.max(1, leadingSliderLength(direction) / 20)};
        double[] misses = {
            from.signedMiss(), evaluate(shifted(from, direction, offsets[1])).signedMiss()
        };
        for (int attempt = 0;
                attempt < MAX_SECANT_STEPS && !best.isPerfect() && Double.isFinite(misses[1]) && misses[0] != misses[1];
                attempt++) {
            long next = Math.round(
                    (double) offsets[1] - misses[1] * (double) (offsets[1] - offsets[0]) / (misses[1] - misses[0]));
            offsets = new long[] {offsets[1], Math.max(-FURTHEST, Math.min(FURTHEST, next))};
            misses = new double[] {
                misses[1], evaluate(shifted(from, direction, offsets[1])).signedMiss()
            };
        }
        return this;
    }

    private long leadingSliderLength(double[] direction) {
        return IntStream.range(0, direction.length)
                .filter(index -> Math.abs(direction[index]) == 1)
                .mapToLong(index -> variables.get(index).slider().count())
                .findFirst()
                .orElse(0);
    }

    /** Searches along the steepest direction, and then along each variable alone. */
    BoundedSearch descend() {
        Candidate at = best;
        if (variables.size() > 1 && scorer.request().targets().size() == 1 && !at.isPerfect()) {
            at = lineSearch(at, steepestDirection(at), Candidate.SEARCH_ORDER);
        }
        coordinateDescent(at, Candidate.SEARCH_ORDER);
        coordinateDescent(best, Candidate.BEST);
        return this;
    }

    /** Escapes a local minimum by moving several variables at once, and then returns as near to the starting values as it can. */
    BoundedSearch explore() {
        if (variables.size() > 1
                && variables.size() <= MAX_FOR_LEAST_SQUARES
                && scorer.request().targets().size() > 1
                && !best.isPerfect()) {
            new LeastSquaresSearch(scorer, ranges).run(best.stops(), () -> tries / 2, stops -> {
                evaluate(stops);
                return best.isPerfect();
            });
            coordinateDescent(best, Candidate.BEST);
        }
        if (variables.size() > FEW_VARIABLES && !best.isAcceptable()) {
            new RandomLocalSearch(this::evaluate, ranges, variables).from(best, (tries - seen.size()) / 2);
        }
        if (variables.size() > 1 && !best.isPerfect()) {
            Candidate evolved =
                    new DifferentialEvolution(this::evaluate, ranges, variables).from(best, (tries - seen.size()) / 2);
            coordinateDescent(evolved, Candidate.SEARCH_ORDER);
            coordinateDescent(best, Candidate.BEST);
        }
        for (boolean gained = true; gained && hasTries(); ) {
            Candidate before = best;
            IntStream.range(0, variables.size()).forEach(this::moveAndCompensate);
            // Getting only slightly nearer to the starting values is not worth another round.
            gained = !best.equals(before) && !(before.isPerfect() && best.distance() > 0.9 * before.distance());
        }
        return this;
    }

    /** Resets each variable whose change the answer does not need, even if no tries are left. */
    BoundedSearch resetUnneededVariables() {
        for (int index = 0; index < variables.size(); index++) {
            List<Long> stops = new ArrayList<>(best.stops());
            stops.set(index, scorer.request().startStops().get(index));
            best = stops.equals(best.stops()) ? best : scorer.betterOf(List.copyOf(stops), best);
        }
        return this;
    }

    /** Moves one variable, mostly towards its starting value, and lets each other one make up for it. */
    private void moveAndCompensate(int index) {
        long away = best.stops().get(index) - variables.get(index).startStop();
        for (long step : LongStream.of(-away, -away / 2, -away / 4, -away / 8, away / 8, -2, 2, -1, 1)
                .filter(each -> each != 0)
                .distinct()
                .toArray()) {
            Candidate moved = evaluate(shifted(best, unit(index), step));
            for (int other = 0; other < variables.size() && hasTries(); other++) {
                if (other != index) {
                    lineSearch(moved, unit(other), Candidate.SEARCH_ORDER);
                }
            }
        }
    }

    private void coordinateDescent(Candidate from, Comparator<Candidate> order) {
        Candidate at = from;
        for (boolean gained = true; gained && !at.isPerfect() && hasTries(); ) {
            Candidate before = at;
            // The best single move goes first, so that no variable is changed merely for coming early in the list.
            at = IntStream.range(0, variables.size())
                    .mapToObj(index -> lineSearch(before, unit(index), order))
                    .min(order)
                    .orElseThrow();
            gained = !at.equals(before);
        }
    }

    /** The direction in which the one target changes most for the least movement of the sliders. */
    private double[] steepestDirection(Candidate at) {
        double[] direction = new double[variables.size()];
        for (int index = 0; index < direction.length; index++) {
            long length = variables.get(index).slider().count();
            long step = Math.max(1, length / 20);
            double rise = evaluate(shifted(at, unit(index), step)).signedMiss()
                    - evaluate(shifted(at, unit(index), -step)).signedMiss();
            direction[index] = Double.isFinite(rise) && variables.get(index).isNumber()
                    ? rise / (double) step * (double) length * (double) length
                    : 0;
        }
        double longest = Arrays.stream(direction).map(Math::abs).max().orElseThrow();
        return Arrays.stream(direction)
                .map(part -> longest == 0 ? 0 : part / longest)
                .toArray();
    }

    /** Probes at doubling distances both ways, and then closes in on the best by halves. */
    private Candidate lineSearch(Candidate from, double[] direction, Comparator<Candidate> order) {
        long reach = IntStream.range(0, direction.length)
                .filter(index -> direction[index] != 0)
                .mapToLong(index -> (long) Math.min(
                        (double) FURTHEST,
                        (double) ranges.get(index).count() / Math.max(0.01, Math.abs(direction[index]))))
                .max()
                .orElse(0);
        LinePoint found = new LinePoint(0, from);
        long[] offsets = LongStream.iterate(1, far -> far < 2 * reach, far -> reach <= ALL_UP_TO ? far + 1 : 2 * far)
                .flatMap(far -> LongStream.of(far, -far))
                .toArray();
        List<List<Long>> unseen = Arrays.stream(offsets)
                .mapToObj(offset -> shifted(from, direction, offset))
                .filter(stops -> parallel && !seen.containsKey(stops))
                .distinct()
                .limit(Math.max(0, tries - seen.size()))
                .toList();
        Map<List<Long>, Candidate> ahead = new HashMap<>();
        Parallel.map(
                        scorer.monitor().executor(),
                        unseen.size(),
                        index -> Map.entry(unseen.get(index), scorer.score(unseen.get(index))))
                .forEach(scored -> ahead.put(scored.getKey(), scored.getValue()));
        for (long offset : offsets) {
            List<Long> stops = shifted(from, direction, offset);
            found = found.or(
                    new LinePoint(
                            offset,
                            evaluate(
                                    stops,
                                    () -> Optional.ofNullable(ahead.get(stops)).orElseGet(() -> scorer.score(stops)))),
                    order);
        }
        for (long step = Math.abs(found.offset()) / 2; step > 0; step /= 2) {
            for (long offset : new long[] {found.offset() - step, found.offset() + step}) {
                found = found.or(new LinePoint(offset, evaluate(shifted(from, direction, offset))), order);
            }
        }
        return found.candidate();
    }

    /** A candidate, and how far along a line it lies. */
    private record LinePoint(long offset, Candidate candidate) {
        LinePoint or(LinePoint other, Comparator<Candidate> order) {
            return order.compare(other.candidate, candidate) < 0 ? other : this;
        }
    }

    private List<Long> shifted(Candidate from, double[] direction, long offset) {
        return IntStream.range(0, direction.length)
                .mapToObj(index -> ranges.get(index)
                        .nearest(from.stops().get(index) + Math.round(direction[index] * (double) offset)))
                .toList();
    }

    private double[] unit(int index) {
        double[] direction = new double[variables.size()];
        direction[index] = 1;
        return direction;
    }

    private boolean hasTries() {
        return seen.size() < tries;
    }

    private Candidate evaluate(List<Long> stops) {
        return evaluate(stops, () -> scorer.score(stops));
    }

    private Candidate evaluate(List<Long> stops, Supplier<Candidate> score) {
        if (!hasTries()) {
            return seen.getOrDefault(stops, Candidate.illegal(stops));
        }
        Candidate found = seen.computeIfAbsent(stops, unseen -> score.get());
        scorer.monitor().progress((double) seen.size() / tries);
        if (found.isAcceptable() && !best.isAcceptable()) {
            tries = Math.min(tries, seen.size() + Math.max(MIN_POLISH, (int) (POLISH * tries)));
        }
        best = Candidate.BEST.compare(found, best) < 0 ? found : best;
        return found;
    }
}
