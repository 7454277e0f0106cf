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
import levelwright.analysis.SearchVariable;
import levelwright.core.ProgressMonitor;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;

/** Finds the best settings on the sliders, and goes past their ends only if none there will do. */
public final class Solver {
    private static final int CHUNK = 256;
    private static final double LONG_SEARCH_CELLS = 2e7;

    /** A simulation is searched on a twentieth of its runs, and the answer is then corrected on all of them. */
    private static final double ROUGH = 0.05;

    private static final int ROUGH_TRIES_PER_DIAL = 40;
    private static final int FINAL_TRIES = 10;

    private final SolveRequest request;
    private final SearchBudget budget;
    private final ProgressMonitor monitor;
    private final ComputationRunner runner;
    private final List<SearchVariable.Stops> sliders;
    private final List<SearchVariable.Stops> legal;
    private final long cellsPerTry;

    public Solver(SolveRequest request, SearchBudget budget, ProgressMonitor monitor) {
        this.request = request;
        this.budget = budget;
        this.monitor = monitor;
        runner = ComputationRunner.upTo(1, monitor).cached();
        sliders = request.variables().stream().map(SearchVariable::slider).toList();
        legal = request.variables().stream().map(SearchVariable::legal).toList();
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
                                        new SolveDiagnostics(new CandidateScorer(request, runner, 0, monitor), best)
                                                .messages().stream(),
                                        SettingSuggestions.messages(request, request.at(best.stops()), monitor)
                                                .stream())
                                .toList());
    }

    Candidate best(Consumer<Candidate> early) {
        if (request.needsSimulation()) {
            return simulated();
        }
        CandidateScorer scorer = new CandidateScorer(request, runner, nearEnough(), monitor);
        return request.relaxed()
                .map(lighter -> new Solver(lighter, budget, monitor))
                // Trying every answer spares the checks in its own way, and takes too long to do twice.
                .filter(lighter -> !lighter.triesAllSliders())
                .flatMap(lighter -> {
                    // Checks that pass now mostly still do at the answer, and then no search under them could do
                    // better.
                    Candidate found = lighter.best(early);
                    return Optional.of(scorer.of(found.stops())).filter(judged -> judged.failing() == found.failing());
                })
                .orElseGet(() -> searched(scorer, early));
    }

    private Candidate searched(CandidateScorer scorer, Consumer<Candidate> early) {
        Set<Integer> idle = idle(scorer);
        List<SearchVariable.Stops> near = held(sliders, idle);
        List<SearchVariable.Stops> far = held(legal, idle);
        Candidate best = within(scorer, near, request.startStops(), triesAllSliders(), early);
        if (best.isGood() || far.equals(near)) {
            return best;
        }
        return within(scorer, far, best.stops(), budget.canTryAll(cells(far), false), early);
    }

    /** A small wish must still move something, so the allowance is at most a quarter of the way to a lone target. */
    private double nearEnough() {
        double usual = budget.nearEnough(triesAllSliders());
        return request.targets().size() != 1
                ? usual
                : Math.min(
                        usual,
                        new CandidateScorer(request, runner, 0, monitor)
                                        .of(request.startStops())
                                        .loss()
                                / 4);
    }

    /** By hand, every unlocked slider is offered, and most have nothing to do with the cell. */
    private Set<Integer> idle(CandidateScorer scorer) {
        return IntStream.range(0, sliders.size())
                .filter(dial -> budget == SearchBudget.QUICK && !scorer.hasEffect(request.startStops(), dial))
                .boxed()
                .collect(Collectors.toSet());
    }

    /** The box with the idle dials held where they are. */
    private List<SearchVariable.Stops> held(List<SearchVariable.Stops> box, Set<Integer> idle) {
        List<Long> home = request.startStops();
        return IntStream.range(0, box.size())
                .mapToObj(dial ->
                        idle.contains(dial) ? new SearchVariable.Stops(home.get(dial), home.get(dial)) : box.get(dial))
                .toList();
    }

    private boolean triesAllSliders() {
        return !request.needsSimulation()
                && budget.canTryAll(
                        cells(sliders),
                        sliders.size() <= 2 && request.variables().stream().allMatch(SearchVariable::isWhole));
    }

    private Candidate within(
            CandidateScorer scorer,
            List<SearchVariable.Stops> box,
            List<Long> from,
            boolean all,
            Consumer<Candidate> early) {
        BoundedSearch search = new BoundedSearch(scorer, box, from, budget.tries(cellsPerTry));
        if (budget == SearchBudget.LIVE) {
            return search.aim().best().stops().equals(from) && from.equals(request.startStops())
                    ? search.descend().best()
                    : search.best();
        }
        search.descend();
        if (!all || cells(box) > LONG_SEARCH_CELLS) {
            early.accept(search.best());
        }
        if (!all) {
            return search.explore().moveTowardsStart().best();
        }
        long count = box.stream().mapToLong(SearchVariable.Stops::count).reduce(1, Math::multiplyExact);
        Candidate best = search.best();
        for (long done = 0; done < count; done += CHUNK) {
            Candidate rival = best;
            best = LongStream.range(done, Math.min(count, done + CHUNK))
                    .parallel()
                    .mapToObj(index -> scorer.beating(stops(box, index), rival))
                    .min(Candidate.BEST)
                    .orElseThrow();
            monitor.progress((double) done / (double) count);
        }
        return best;
    }

    private Candidate simulated() {
        CandidateScorer rough = new CandidateScorer(
                request, ComputationRunner.upTo(ROUGH, monitor).cached(), budget.nearEnough(false), monitor);
        int tries = ROUGH_TRIES_PER_DIAL * sliders.size();
        Candidate best = new BoundedSearch(rough, sliders, request.startStops(), tries)
                .descend()
                .best();
        List<Long> found = (best.isGood()
                        ? best
                        : new BoundedSearch(rough, legal, best.stops(), tries)
                                .descend()
                                .best())
                .stops();
        List<SearchVariable.Stops> near = IntStream.range(0, legal.size())
                .mapToObj(dial -> {
                    long reach = 1 + Math.abs(found.get(dial)) / 16;
                    return new SearchVariable.Stops(
                            legal.get(dial).nearest(found.get(dial) - reach),
                            legal.get(dial).nearest(found.get(dial) + reach));
                })
                .toList();
        return new BoundedSearch(
                        new CandidateScorer(request, runner, request.tolerance() / 2, monitor),
                        near,
                        found,
                        FINAL_TRIES)
                .descend()
                .moveTowardsStart()
                .best();
    }

    private Solution solution(Candidate best, List<String> obstacles) {
        return new Solution(
                request,
                new Evaluator(request.start(), runner),
                new Evaluator(request.at(best.stops()), runner),
                obstacles);
    }

    private double cells(List<SearchVariable.Stops> box) {
        return box.stream()
                .mapToDouble(SearchVariable.Stops::count)
                .reduce((double) cellsPerTry, (product, count) -> product * count);
    }

    private static List<Long> stops(List<SearchVariable.Stops> box, long index) {
        List<Long> stops = new ArrayList<>(box.size());
        long left = index;
        for (SearchVariable.Stops each : box) {
            stops.add(each.first() + left % each.count());
            left /= each.count();
        }
        return stops;
    }
}
