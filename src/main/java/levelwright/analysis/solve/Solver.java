package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import levelwright.analysis.Dial;
import levelwright.model.Results;
import levelwright.model.Settings;
import levelwright.model.Studies;
import levelwright.model.Watch;

/** Finds the best settings on the sliders, and goes past their ends only if none there will do. */
public final class Solver {
    private static final int CHUNK = 256;
    private static final double LONG_SEARCH_CELLS = 2e7;

    /** A simulation is searched on a twentieth of its runs, and the answer is then corrected on all of them. */
    private static final double ROUGH = 0.05;

    private static final int ROUGH_TRIES_PER_DIAL = 40;
    private static final int FINAL_TRIES = 10;

    private final Request request;
    private final Effort effort;
    private final Watch watch;
    private final Studies studies;
    private final List<Dial.Stops> sliders;
    private final List<Dial.Stops> legal;
    private final long cellsPerTry;

    public Solver(Request request, Effort effort, Watch watch) {
        this.request = request;
        this.effort = effort;
        this.watch = watch;
        studies = Studies.upTo(1, watch).remembered();
        sliders = request.dials().stream().map(Dial::slider).toList();
        legal = request.dials().stream().map(Dial::legal).toList();
        cellsPerTry = request.cellsPerTry();
    }

    /** The settings alone, which is all that a drag needs. */
    public Settings settings() {
        return request.at(best(early -> {}).stops());
    }

    /** Before a long search, {@code early} gets the best answer so far. */
    public Solution solve(Consumer<Solution> early) {
        Candidate best = best(soFar -> early.accept(solution(soFar, List.of())));
        return solution(
                best,
                best.isGood()
                        ? List.of()
                        : Stream.concat(
                                        new Obstacles(new Scoring(request, studies, 0, watch), best).words().stream(),
                                        Levers.words(request, request.at(best.stops()), watch).stream())
                                .toList());
    }

    Candidate best(Consumer<Candidate> early) {
        if (request.needsSimulation()) {
            return simulated();
        }
        Scoring scoring = new Scoring(request, studies, nearEnough(), watch);
        return request.relaxed()
                .map(lighter -> new Solver(lighter, effort, watch))
                // Trying every answer spares the checks in its own way, and takes too long to do twice.
                .filter(lighter -> !lighter.triesAllSliders())
                .flatMap(lighter -> {
                    // Checks that pass now mostly still do at the answer, and then no search under them could do
                    // better.
                    Candidate found = lighter.best(early);
                    return Optional.of(scoring.of(found.stops())).filter(judged -> judged.failing() == found.failing());
                })
                .orElseGet(() -> searched(scoring, early));
    }

    private Candidate searched(Scoring scoring, Consumer<Candidate> early) {
        Set<Integer> idle = idle(scoring);
        List<Dial.Stops> near = held(sliders, idle);
        List<Dial.Stops> far = held(legal, idle);
        Candidate best = within(scoring, near, request.home(), triesAllSliders(), early);
        if (best.isGood() || far.equals(near)) {
            return best;
        }
        return within(scoring, far, best.stops(), effort.canTryAll(cells(far), false), early);
    }

    /** A small wish must still move something, so the allowance is at most a quarter of the way to a lone target. */
    private double nearEnough() {
        double usual = effort.nearEnough(triesAllSliders());
        return request.targets().size() != 1
                ? usual
                : Math.min(
                        usual,
                        new Scoring(request, studies, 0, watch)
                                        .of(request.home())
                                        .loss()
                                / 4);
    }

    /** By hand, every unlocked slider is offered, and most have nothing to do with the cell. */
    private Set<Integer> idle(Scoring scoring) {
        return IntStream.range(0, sliders.size())
                .filter(dial -> effort == Effort.QUICK && !scoring.hasEffect(request.home(), dial))
                .boxed()
                .collect(Collectors.toSet());
    }

    /** The box with the idle dials held where they are. */
    private List<Dial.Stops> held(List<Dial.Stops> box, Set<Integer> idle) {
        List<Long> home = request.home();
        return IntStream.range(0, box.size())
                .mapToObj(dial -> idle.contains(dial) ? new Dial.Stops(home.get(dial), home.get(dial)) : box.get(dial))
                .toList();
    }

    private boolean triesAllSliders() {
        return !request.needsSimulation()
                && effort.canTryAll(
                        cells(sliders),
                        sliders.size() <= 2 && request.dials().stream().allMatch(Dial::isWhole));
    }

    private Candidate within(
            Scoring scoring, List<Dial.Stops> box, List<Long> from, boolean all, Consumer<Candidate> early) {
        Search search = new Search(scoring, box, from, effort.tries(cellsPerTry));
        if (effort == Effort.LIVE) {
            return search.aim().best().stops().equals(from) && from.equals(request.home())
                    ? search.descend().best()
                    : search.best();
        }
        search.descend();
        if (!all || cells(box) > LONG_SEARCH_CELLS) {
            early.accept(search.best());
        }
        if (!all) {
            return search.explore().goHome().best();
        }
        long count = box.stream().mapToLong(Dial.Stops::count).reduce(1, Math::multiplyExact);
        Candidate best = search.best();
        for (long done = 0; done < count; done += CHUNK) {
            Candidate rival = best;
            best = LongStream.range(done, Math.min(count, done + CHUNK))
                    .parallel()
                    .mapToObj(index -> scoring.beating(stops(box, index), rival))
                    .min(Candidate.BEST)
                    .orElseThrow();
            watch.progress((double) done / (double) count);
        }
        return best;
    }

    private Candidate simulated() {
        Scoring rough = new Scoring(request, Studies.upTo(ROUGH, watch).remembered(), effort.nearEnough(false), watch);
        int tries = ROUGH_TRIES_PER_DIAL * sliders.size();
        Candidate best =
                new Search(rough, sliders, request.home(), tries).descend().best();
        List<Long> found = (best.isGood()
                        ? best
                        : new Search(rough, legal, best.stops(), tries)
                                .descend()
                                .best())
                .stops();
        List<Dial.Stops> near = IntStream.range(0, legal.size())
                .mapToObj(dial -> {
                    long reach = 1 + Math.abs(found.get(dial)) / 16;
                    return new Dial.Stops(
                            legal.get(dial).nearest(found.get(dial) - reach),
                            legal.get(dial).nearest(found.get(dial) + reach));
                })
                .toList();
        return new Search(new Scoring(request, studies, request.tolerance() / 2, watch), near, found, FINAL_TRIES)
                .descend()
                .goHome()
                .best();
    }

    private Solution solution(Candidate best, List<String> obstacles) {
        return new Solution(
                request,
                new Results(request.start(), studies),
                new Results(request.at(best.stops()), studies),
                obstacles);
    }

    private double cells(List<Dial.Stops> box) {
        return box.stream()
                .mapToDouble(Dial.Stops::count)
                .reduce((double) cellsPerTry, (product, count) -> product * count);
    }

    private static List<Long> stops(List<Dial.Stops> box, long index) {
        List<Long> stops = new ArrayList<>(box.size());
        long left = index;
        for (Dial.Stops each : box) {
            stops.add(each.first() + left % each.count());
            left /= each.count();
        }
        return stops;
    }
}
