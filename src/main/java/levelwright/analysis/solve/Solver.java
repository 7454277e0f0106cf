package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.analysis.SearchVariable;
import levelwright.core.Parallel;
import levelwright.core.ProgressMonitor;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Target;

/** Finds the best settings on the sliders, and goes past their ends only if none there will do. */
public final class Solver {
    private static final int CHUNK = 256;
    private static final int FEW_TARGETS = 3;
    private static final double LONG_SEARCH_CELLS = 5e6;

    /** A simulation is searched on a twentieth of its runs, and the answer is then corrected on all of them. */
    private static final double ROUGH = 0.05;

    private static final int ROUGH_TRIES_PER_VARIABLE = 40;
    private static final int FINAL_TRIES = 10;

    private final SolveRequest request;
    private final SearchBudget budget;
    private final ProgressMonitor monitor;
    private final ComputationRunner runner;
    private final List<SearchVariable.Stops> sliders;
    private final List<SearchVariable.Stops> legal;
    private final long cellsPerTry;
    private Solution.Coverage coverage = Solution.Coverage.SAMPLED;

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
        // A check may play a whole table of simulations in each try, and an answer without the checks mostly passes
        // them.
        if (!request.checks().isEmpty() && !request.targets().isEmpty() && request.needsSimulation()) {
            SolveRequest unchecked = request.only(request.targets());
            Solution found = solution(new Solver(unchecked, budget, monitor).searchSimulation(), coverage, List.of());
            if (found.isMet()) {
                return found;
            }
        }
        Candidate best = best(soFar -> early.accept(solution(soFar, Solution.Coverage.SAMPLED, List.of())));
        return solution(
                best,
                coverage,
                best.isAcceptable()
                        ? List.of()
                        : Stream.concat(
                                        new SolveDiagnostics(
                                                        new CandidateScorer(request, runner, 0, monitor),
                                                        best,
                                                        coverage)
                                                .messages().stream(),
                                        SettingSuggestions.messages(request, request.at(best.stops()), monitor)
                                                .stream())
                                .toList());
    }

    Candidate best(Consumer<Candidate> early) {
        if (request.needsSimulation()) {
            return searchSimulation();
        }
        CandidateScorer scorer = new CandidateScorer(request, runner, nearEnough(), monitor);
        Optional<Candidate> independent = new IndependentSearch(request, runner, monitor)
                .stops()
                .map(scorer::score)
                .filter(found -> found.failing() == 0);
        if (independent.isPresent()) {
            return independent.get();
        }
        // With only a few targets, a search over all the settings together may still meet what row by row does not.
        Optional<Candidate> byRow = new RowByRowSearch(request, runner, budget.nearEnough(false), monitor)
                .stops()
                .map(scorer::score)
                .filter(found -> found.failing() == 0
                        && (found.met() || request.targets().size() > FEW_TARGETS));
        if (byRow.isPresent()) {
            return byRow.get();
        }
        // An exhaustive search already skips most checks. For any other, those that pass now mostly still do at the
        // answer, and then no search under them could do better.
        Optional<SolveRequest> relaxed = triesAllSliders() ? Optional.empty() : request.relaxed();
        if (relaxed.isPresent()) {
            Solver solver = new Solver(relaxed.get(), budget, monitor);
            Candidate found = solver.best(early);
            Candidate checked = scorer.score(found.stops());
            if (checked.failing() == found.failing()) {
                coverage = solver.coverage;
                return checked;
            }
        }
        return searchSlidersThenLegalRanges(scorer, early);
    }

    private Candidate searchSlidersThenLegalRanges(CandidateScorer scorer, Consumer<Candidate> early) {
        Set<Integer> ineffective = ineffectiveVariables(scorer);
        List<SearchVariable.Stops> near = holdingAtStart(sliders, ineffective);
        List<SearchVariable.Stops> far = holdingAtStart(legal, ineffective);
        Candidate best =
                searchWithin(scorer, near, request.startStops(), budget.tries(cellsPerTry), triesAllSliders(), early);
        // Variables that merely seemed to have no effect were held, so then nothing is proven.
        boolean triedSliders = triesAllSliders() && ineffective.isEmpty();
        coverage = !triedSliders
                ? Solution.Coverage.SAMPLED
                : far.equals(near) ? Solution.Coverage.EVERY_LEGAL_VALUE : Solution.Coverage.WHOLE_SLIDERS;
        if (best.isAcceptable() || far.equals(near)) {
            return best;
        }
        boolean triesAll = budget.canTryAll(cells(far), false);
        best = searchWithin(scorer, far, best.stops(), budget.triesPastSliders(cellsPerTry), triesAll, early);
        coverage = triesAll && ineffective.isEmpty() ? Solution.Coverage.EVERY_LEGAL_VALUE : coverage;
        return best;
    }

    /** With one target, the tolerance is at most a quarter of the distance to it, so that a small request still moves something. */
    private double nearEnough() {
        double usual = budget.nearEnough(triesAllSliders());
        return request.targets().size() != 1
                ? usual
                : Math.min(
                        usual,
                        new CandidateScorer(request, runner, 0, monitor)
                                        .score(request.startStops())
                                        .loss()
                                / 4);
    }

    /** By hand, every unlocked slider is offered, and most have nothing to do with the cell. */
    private Set<Integer> ineffectiveVariables(CandidateScorer scorer) {
        return IntStream.range(0, sliders.size())
                .filter(index -> budget == SearchBudget.QUICK && !scorer.hasEffect(request.startStops(), index))
                .boxed()
                .collect(Collectors.toSet());
    }

    /** The same ranges, with each ineffective variable fixed at its starting value. */
    private List<SearchVariable.Stops> holdingAtStart(List<SearchVariable.Stops> ranges, Set<Integer> ineffective) {
        List<Long> startStops = request.startStops();
        return IntStream.range(0, ranges.size())
                .mapToObj(index -> ineffective.contains(index)
                        ? new SearchVariable.Stops(startStops.get(index), startStops.get(index))
                        : ranges.get(index))
                .toList();
    }

    private boolean triesAllSliders() {
        return !request.needsSimulation()
                && budget.canTryAll(
                        cells(sliders),
                        sliders.size() <= 2 && request.variables().stream().allMatch(SearchVariable::isWhole));
    }

    private Candidate searchWithin(
            CandidateScorer scorer,
            List<SearchVariable.Stops> ranges,
            List<Long> from,
            int tries,
            boolean all,
            Consumer<Candidate> early) {
        BoundedSearch search = new BoundedSearch(scorer, ranges, from, tries);
        if (budget == SearchBudget.LIVE) {
            return search.secantSearch().best().stops().equals(from) && from.equals(request.startStops())
                    ? search.descend().best()
                    : search.best();
        }
        search.descend();
        if (!all || cells(ranges) > LONG_SEARCH_CELLS) {
            early.accept(search.best());
        }
        if (!all) {
            return search.explore().resetUnneededVariables().best();
        }
        long count = ranges.stream().mapToLong(SearchVariable.Stops::count).reduce(1, Math::multiplyExact);
        Candidate best = search.best();
        for (long done = 0; done < count; done += CHUNK) {
            Candidate incumbent = best;
            long first = done;
            List<Candidate> tried = Parallel.map(
                    monitor.executor(),
                    (int) Math.min(CHUNK, count - first),
                    index -> scorer.betterOf(stops(ranges, first + index), incumbent));
            best = Collections.min(tried, Candidate.BEST);
            monitor.progress((double) done / (double) count);
        }
        return best;
    }

    private Candidate searchSimulation() {
        CandidateScorer rough = new CandidateScorer(
                request, ComputationRunner.upTo(ROUGH, monitor).cached(), budget.nearEnough(false), monitor);
        int tries = ROUGH_TRIES_PER_VARIABLE * sliders.size();
        Candidate best = new BoundedSearch(rough, sliders, request.startStops(), tries)
                .descend()
                .best();
        List<Long> roughly = (best.isAcceptable()
                        ? best
                        : new BoundedSearch(rough, legal, best.stops(), tries)
                                .descend()
                                .best())
                .stops();
        CandidateScorer exact = new CandidateScorer(request, runner, request.tolerance() / 2, monitor);
        Candidate corrected = corrected(exact.score(roughly), exact, rough);
        if (corrected.isPerfect() && sliders.size() == 1) {
            return corrected;
        }
        List<Long> found = corrected.stops();
        List<SearchVariable.Stops> near = IntStream.range(0, legal.size())
                .mapToObj(index -> {
                    long reach = 1 + Math.abs(found.get(index)) / 16;
                    return new SearchVariable.Stops(
                            legal.get(index).nearest(found.get(index) - reach),
                            legal.get(index).nearest(found.get(index) + reach));
                })
                .toList();
        return new BoundedSearch(exact, near, found, FINAL_TRIES)
                .descend()
                .resetUnneededVariables()
                .best();
    }

    /** The first runs miss by about the same amount near the answer, so one target is shifted by that and sought again on them. */
    private Candidate corrected(Candidate found, CandidateScorer exact, CandidateScorer rough) {
        if (found.isPerfect() || request.targets().size() != 1 || !(Math.abs(found.signedMiss()) < 1)) {
            return found;
        }
        Target target = request.targets().get(0);
        double bias = (found.signedMiss() - rough.score(found.stops()).signedMiss()) * Math.abs(target.value());
        if (!Double.isFinite(bias)) {
            return found;
        }
        SolveRequest shifted = new SolveRequest(
                request.start(),
                request.variables(),
                List.of(new Target(target.cell(), target.value() - bias, target.largestOf())),
                request.checks(),
                request.tolerance());
        Candidate again = new BoundedSearch(rough.scoring(shifted), legal, found.stops(), ROUGH_TRIES_PER_VARIABLE)
                .secantSearch()
                .best();
        return again.stops().equals(found.stops()) ? found : exact.betterOf(again.stops(), found);
    }

    private Solution solution(Candidate best, Solution.Coverage tried, List<String> diagnostics) {
        return new Solution(
                request,
                Evaluator.forSearch(request.start(), runner, monitor.withoutProgress()),
                Evaluator.forSearch(request.at(best.stops()), runner, monitor.withoutProgress()),
                tried,
                diagnostics);
    }

    private double cells(List<SearchVariable.Stops> ranges) {
        return ranges.stream()
                .mapToDouble(SearchVariable.Stops::count)
                .reduce((double) cellsPerTry, (product, count) -> product * count);
    }

    private static List<Long> stops(List<SearchVariable.Stops> ranges, long index) {
        List<Long> stops = new ArrayList<>(ranges.size());
        long left = index;
        for (SearchVariable.Stops each : ranges) {
            stops.add(each.first() + left % each.count());
            left /= each.count();
        }
        return stops;
    }
}
