package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.analysis.SearchVariable;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.Target;

/**
 * Solves a request that varies one field in several entries of a list, where each target depends on one entry only, as
 * a class's hours depend on that class. Every try moves all the variables at once, so thirty take no more tries than one.
 */
final class IndependentSearch {
    private final SolveRequest request;
    private final ComputationRunner runner;
    private final ProgressMonitor monitor;

    IndependentSearch(SolveRequest request, ComputationRunner runner, ProgressMonitor monitor) {
        this.request = request;
        this.runner = runner;
        this.monitor = monitor;
    }

    /** The best stops for the targets, leaving the checks aside. Empty if the request is not of this kind. */
    Optional<List<Long>> stops() {
        List<SearchVariable> variables = request.variables();
        if (variables.size() < 2
                || request.targets().size() < variables.size()
                || !variables.stream()
                        .allMatch(variable -> variable.isNumber()
                                && variable.address() instanceof Address.Field
                                && variable.address()
                                        .parameter()
                                        .equals(variables.get(0).address().parameter()))) {
            return Optional.empty();
        }
        try {
            List<List<Target>> own = IntStream.range(0, variables.size())
                    .mapToObj(this::targetsMovedBy)
                    .toList();
            long moved = own.stream().flatMap(List::stream).distinct().count();
            if (own.stream().anyMatch(List::isEmpty)
                    || moved != own.stream().mapToLong(List::size).sum()
                    || moved != request.targets().size()) {
                return Optional.empty();
            }
            return search(IntStream.range(0, variables.size())
                    .mapToObj(index -> new CandidateScorer(
                            new SolveRequest(
                                    request.start(),
                                    List.of(variables.get(index)),
                                    own.get(index),
                                    List.of(),
                                    request.tolerance()),
                            runner,
                            0,
                            monitor))
                    .toList());
        } catch (BadInputException e) {
            // A rule across the settings refused a try, so the variables are not independent.
            return Optional.empty();
        }
    }

    private List<Target> targetsMovedBy(int index) {
        SearchVariable variable = request.variables().get(index);
        List<Long> stops = new ArrayList<>(request.startStops());
        stops.set(
                index,
                variable.startStop() == variable.slider().last()
                        ? variable.slider().first()
                        : variable.slider().last());
        Evaluator before = evaluate(request.startStops());
        Evaluator after = evaluate(stops);
        return request.targets().stream()
                .filter(target -> !before.table(target.cell().view())
                        .numberAt(target.cell())
                        .equals(after.table(target.cell().view()).numberAt(target.cell())))
                .toList();
    }

    /** A compass search with halving steps, in which each variable keeps or drops its own part of a move. */
    private Optional<List<Long>> search(List<CandidateScorer> scorers) {
        List<Candidate> best = score(scorers, request.startStops());
        for (long step = Long.highestOneBit(request.variables().get(0).slider().count()); step > 0; step /= 2) {
            for (List<Candidate> before = List.of(); !best.equals(before); ) {
                before = best;
                best = improved(scorers, improved(scorers, best, step), -step);
            }
        }
        // If the parts score differently once they are put together, the variables were not independent after all.
        return score(scorers, stopsOf(best)).equals(best) ? Optional.of(stopsOf(best)) : Optional.empty();
    }

    private List<Candidate> improved(List<CandidateScorer> scorers, List<Candidate> best, long step) {
        List<Candidate> tried = score(
                scorers,
                IntStream.range(0, best.size())
                        .mapToObj(index -> request.variables()
                                .get(index)
                                .legal()
                                .nearest(best.get(index).stops().get(0) + step))
                        .toList());
        return IntStream.range(0, best.size())
                .mapToObj(index -> Collections.min(List.of(best.get(index), tried.get(index)), Candidate.BEST))
                .toList();
    }

    private List<Candidate> score(List<CandidateScorer> scorers, List<Long> stops) {
        Evaluator evaluator = evaluate(stops);
        return IntStream.range(0, stops.size())
                .mapToObj(index -> scorers.get(index).scoreTargets(List.of(stops.get(index)), evaluator))
                .toList();
    }

    private Evaluator evaluate(List<Long> stops) {
        monitor.checkCancelled();
        return new Evaluator(request.at(stops), runner);
    }

    private static List<Long> stopsOf(List<Candidate> parts) {
        return parts.stream().map(part -> part.stops().get(0)).toList();
    }
}
