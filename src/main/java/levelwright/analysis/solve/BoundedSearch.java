package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import levelwright.analysis.SearchVariable;

/**
 * Looks for the best answer in a box of stops, with a fixed number of tries. Outputs are stepped, so it takes no small
 * slopes on trust: it probes along lines at every scale.
 */
final class BoundedSearch {
    private static final int ALL_UP_TO = 24;
    private static final int MOST_AIMS = 8;

    /** Breeding covers the whole box of so few. */
    private static final int FEW_DIALS = 3;

    private static final long FURTHEST = 1_000_000_000_000_000L;

    private final CandidateScorer scorer;
    private final List<SearchVariable> variables;
    private final List<SearchVariable.Stops> box;
    private final int tries;
    private final boolean sharesWork;
    private final Map<List<Long>, Candidate> seen = new HashMap<>();
    private Candidate best;

    BoundedSearch(CandidateScorer scorer, List<SearchVariable.Stops> box, List<Long> from, int tries) {
        this.scorer = scorer;
        this.variables = scorer.request().variables();
        this.box = box;
        this.tries = tries;
        // A simulation uses every core by itself.
        sharesWork = !scorer.request().needsSimulation();
        best = scorer.of(from);
        seen.put(from, best);
    }

    Candidate best() {
        return best;
    }

    /**
     * Heads straight for a lone target, each try placed where a line through two earlier ones crosses it. That takes a handful
     * of tries where the output is smooth, and gives up where it is not.
     */
    BoundedSearch aim() {
        Candidate from = best;
        double[] direction = steepest(from);
        long[] offsets = {0, Math.max(1, longest(direction) / 20)};
        double[] leans = {
            from.lean(), tried(shifted(from, direction, offsets[1])).lean()
        };
        for (int turn = 0;
                turn < MOST_AIMS && !best.isPerfect() && Double.isFinite(leans[1]) && leans[0] != leans[1];
                turn++) {
            long next = Math.round(
                    (double) offsets[1] - leans[1] * (double) (offsets[1] - offsets[0]) / (leans[1] - leans[0]));
            offsets = new long[] {offsets[1], Math.max(-FURTHEST, Math.min(FURTHEST, next))};
            leans = new double[] {
                leans[1], tried(shifted(from, direction, offsets[1])).lean()
            };
        }
        return this;
    }

    private long longest(double[] direction) {
        return IntStream.range(0, direction.length)
                .filter(dial -> Math.abs(direction[dial]) == 1)
                .mapToLong(dial -> variables.get(dial).slider().count())
                .findFirst()
                .orElse(0);
    }

    /** Slides all the dials together, and then each alone. */
    BoundedSearch descend() {
        Candidate at = best;
        if (variables.size() > 1 && scorer.request().targets().size() == 1 && !at.isPerfect()) {
            at = along(at, steepest(at), Candidate.PROMISING);
        }
        eachAlone(at, Candidate.PROMISING);
        eachAlone(best, Candidate.BEST);
        return this;
    }

    /** Leaves a valley or a plateau that no single dial leaves, and then goes as near home as it can. */
    BoundedSearch explore() {
        if (variables.size() > FEW_DIALS && !best.isGood()) {
            new RandomLocalSearch(this::tried, box, variables).from(best, (tries - seen.size()) / 2);
        }
        if (variables.size() > 1 && !best.isPerfect()) {
            Candidate bred =
                    new DifferentialEvolution(this::tried, box, variables).from(best, (tries - seen.size()) / 2);
            eachAlone(bred, Candidate.PROMISING);
            eachAlone(best, Candidate.BEST);
        }
        for (boolean gained = true; gained && hasTries(); ) {
            Candidate before = best;
            IntStream.range(0, variables.size()).forEach(this::trade);
            // Coming a hair nearer home is not worth another round.
            gained = !best.equals(before) && !(before.isPerfect() && best.distance() > 0.9 * before.distance());
        }
        return this;
    }

    /** Puts back each dial that the answer can do without, whatever tries are left. */
    BoundedSearch moveTowardsStart() {
        for (int dial = 0; dial < variables.size(); dial++) {
            List<Long> stops = new ArrayList<>(best.stops());
            stops.set(dial, variables.get(dial).home());
            best = stops.equals(best.stops()) ? best : scorer.beating(List.copyOf(stops), best);
        }
        return this;
    }

    /** Moves one dial, mostly towards home, and lets each other one make up for it. */
    private void trade(int dial) {
        long away = best.stops().get(dial) - variables.get(dial).home();
        for (long step : LongStream.of(-away, -away / 2, -away / 4, -away / 8, away / 8, -2, 2, -1, 1)
                .filter(each -> each != 0)
                .distinct()
                .toArray()) {
            Candidate moved = tried(shifted(best, unit(dial), step));
            for (int other = 0; other < variables.size() && hasTries(); other++) {
                if (other != dial) {
                    along(moved, unit(other), Candidate.PROMISING);
                }
            }
        }
    }

    private void eachAlone(Candidate from, Comparator<Candidate> order) {
        Candidate at = from;
        for (boolean gained = true; gained && !at.isPerfect() && hasTries(); ) {
            Candidate before = at;
            // The best single move goes first, so that no dial is turned merely for coming early in the list.
            at = IntStream.range(0, variables.size())
                    .mapToObj(dial -> along(before, unit(dial), order))
                    .min(order)
                    .orElseThrow();
            gained = !at.equals(before);
        }
    }

    /** The direction in which the one target changes most for the least movement of the sliders. */
    private double[] steepest(Candidate at) {
        double[] direction = new double[variables.size()];
        for (int dial = 0; dial < direction.length; dial++) {
            long length = variables.get(dial).slider().count();
            long step = Math.max(1, length / 20);
            double rise = tried(shifted(at, unit(dial), step)).lean()
                    - tried(shifted(at, unit(dial), -step)).lean();
            direction[dial] = Double.isFinite(rise) && variables.get(dial).isNumber()
                    ? rise / (double) step * (double) length * (double) length
                    : 0;
        }
        double longest = Arrays.stream(direction).map(Math::abs).max().orElseThrow();
        return Arrays.stream(direction)
                .map(part -> longest == 0 ? 0 : part / longest)
                .toArray();
    }

    /** Probes at doubling distances both ways, and then closes in on the best by halves. */
    private Candidate along(Candidate from, double[] direction, Comparator<Candidate> order) {
        long reach = IntStream.range(0, direction.length)
                .filter(dial -> direction[dial] != 0)
                .mapToLong(dial -> (long) Math.min(
                        (double) FURTHEST, (double) box.get(dial).count() / Math.max(0.01, Math.abs(direction[dial]))))
                .max()
                .orElse(0);
        Reached found = new Reached(0, from);
        long[] offsets = LongStream.iterate(1, far -> far < 2 * reach, far -> reach <= ALL_UP_TO ? far + 1 : 2 * far)
                .flatMap(far -> LongStream.of(far, -far))
                .toArray();
        Map<List<Long>, Candidate> ahead = Arrays.stream(offsets)
                .mapToObj(offset -> shifted(from, direction, offset))
                .filter(stops -> sharesWork && !seen.containsKey(stops))
                .distinct()
                .limit(Math.max(0, tries - seen.size()))
                .toList()
                .parallelStream()
                .collect(Collectors.toMap(Function.identity(), scorer::of));
        for (long offset : offsets) {
            List<Long> stops = shifted(from, direction, offset);
            found = found.or(
                    new Reached(
                            offset,
                            tried(
                                    stops,
                                    () -> Optional.ofNullable(ahead.get(stops)).orElseGet(() -> scorer.of(stops)))),
                    order);
        }
        for (long step = Math.abs(found.offset()) / 2; step > 0; step /= 2) {
            for (long offset : new long[] {found.offset() - step, found.offset() + step}) {
                found = found.or(new Reached(offset, tried(shifted(from, direction, offset))), order);
            }
        }
        return found.candidate();
    }

    /** A candidate, and how far along a line it lies. */
    private record Reached(long offset, Candidate candidate) {
        Reached or(Reached rival, Comparator<Candidate> order) {
            return order.compare(rival.candidate, candidate) < 0 ? rival : this;
        }
    }

    private List<Long> shifted(Candidate from, double[] direction, long offset) {
        return IntStream.range(0, direction.length)
                .mapToObj(dial ->
                        box.get(dial).nearest(from.stops().get(dial) + Math.round(direction[dial] * (double) offset)))
                .toList();
    }

    private double[] unit(int dial) {
        double[] direction = new double[variables.size()];
        direction[dial] = 1;
        return direction;
    }

    private boolean hasTries() {
        return seen.size() < tries;
    }

    private Candidate tried(List<Long> stops) {
        return tried(stops, () -> scorer.of(stops));
    }

    private Candidate tried(List<Long> stops, Supplier<Candidate> score) {
        if (!hasTries()) {
            return seen.getOrDefault(stops, Candidate.illegal(stops));
        }
        Candidate found = seen.computeIfAbsent(stops, unseen -> score.get());
        scorer.monitor().progress((double) seen.size() / tries);
        best = Candidate.BEST.compare(found, best) < 0 ? found : best;
        return found;
    }
}
