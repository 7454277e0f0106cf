package levelwright.analysis.solve;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.analysis.SearchVariable;
import levelwright.core.Names;
import levelwright.core.Parallel;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Origin;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Settings;

/** Finds settings outside a request that would bring it nearer. */
final class SettingSuggestions {
    private static final int MAX_TRIED = 500;
    private static final int MAX_NAMED = 3;

    private SettingSuggestions() {}

    /** Each is moved a quarter of its slider both ways from the best answer. */
    static Optional<String> messages(SolveRequest request, Settings best, ProgressMonitor monitor) {
        List<String> own =
                request.variables().stream().map(SearchVariable::path).toList();
        List<SearchVariable> others = SearchVariable.all(best).stream()
                .filter(variable -> !own.contains(variable.path())
                        && variable.isNumber()
                        && variable.address().parameter().info().origin() != Origin.DISPLAY)
                .toList();
        if (request.needsSimulation() || others.isEmpty() || others.size() > MAX_TRIED) {
            return Optional.empty();
        }
        SolveRequest wider = new SolveRequest(best, others, request.targets(), request.checks(), request.tolerance());
        CandidateScorer scorer = new CandidateScorer(wider, ComputationRunner.FINISHED, 0, monitor);
        double now = shortfall(scorer.score(wider.startStops()));
        List<Double> after = Parallel.map(monitor.executor(), others.size(), index -> {
            long start = others.get(index).startStop();
            long quarter = Math.max(1, others.get(index).slider().count() / 4);
            return Math.min(
                    shortfall(scorer.scoreWithStop(wider.startStops(), index, start - quarter)),
                    shortfall(scorer.scoreWithStop(wider.startStops(), index, start + quarter)));
        });
        String names = IntStream.range(0, after.size())
                .filter(index -> after.get(index) < 0.95 * now)
                .boxed()
                .sorted(Comparator.comparing(after::get))
                .limit(MAX_NAMED)
                .map(index -> Names.quote(others.get(index).label()))
                .collect(joining(", "));
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of("It would help to let the solver change these too:  " + names + ".");
    }

    private static double shortfall(Candidate candidate) {
        return candidate.loss() + candidate.excess();
    }
}
