package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.checks.CheckResult;
import levelwright.core.Names;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.Target;

/** Works out why the best answer is not good enough. */
record SolveDiagnostics(CandidateScorer scorer, Candidate best) {
    private static final int MOST_TRIED_ALONE = 4;

    List<String> messages() {
        SolveRequest request = scorer.request();
        List<String> words = new ArrayList<>();
        if (best.failing() > 0) {
            words.add("No values of these settings were found that pass every check.");
        }
        if (best.met()) {
            return words;
        }
        if (!request.checks().isEmpty() && !request.needsSimulation()) {
            Candidate free = alone(request.targets());
            CheckResult.of(request.checks(), new Evaluator(request.at(free.stops()))).stream()
                    .filter(checkResult -> free.met() && checkResult.needsAttention())
                    .forEach(checkResult -> words.add(
                            "The check " + Names.quote(checkResult.check().title())
                                    + " is in the way. With the target met, " + checkResult.finding()));
            if (free.met() && !words.isEmpty()) {
                return words;
            }
        }
        if (request.targets().size() > MOST_TRIED_ALONE) {
            words.add("These settings cannot give the curve that shape. This is the best compromise.");
        } else if (request.targets().size() > 1) {
            words.add(
                    !request.needsSimulation()
                                    && request.targets().stream()
                                            .allMatch(target ->
                                                    alone(List.of(target)).met())
                            ? "The targets seem to contradict each other: each can be met alone, but no way was found to meet all together. This is the best compromise."
                            : "The targets cannot all be met. This is the best compromise.");
        }
        Map<Boolean, List<Integer>> idle = IntStream.range(
                        0, request.variables().size())
                .boxed()
                .collect(Collectors.partitioningBy(
                        index -> !request.needsSimulation() && !scorer.hasEffect(best.stops(), index)));
        idle.getOrDefault(false, List.of()).stream()
                .map(this::limit)
                .flatMap(Optional::stream)
                .forEach(words::add);
        List<String> names = idle.getOrDefault(true, List.of()).stream()
                .map(index -> Names.quote(request.variables().get(index).label()))
                .toList();
        if (!names.isEmpty()) {
            words.add(String.join(", ", names) + (names.size() == 1 ? " has" : " have") + " no effect on it.");
        }
        return words.isEmpty() ? List.of("No further move of these settings brings it nearer.") : words;
    }

    private Candidate alone(List<Target> targets) {
        return new Solver(scorer.request().only(targets), SearchBudget.QUICK, scorer.monitor()).best(early -> {});
    }

    private Optional<String> limit(int index) {
        SearchVariable variable = scorer.request().variables().get(index);
        long stop = best.stops().get(index);
        String name = Names.quote(variable.label());
        List<Candidate> beside =
                scorer.request().needsSimulation() ? List.of() : List.of(at(index, stop - 1), at(index, stop + 1));
        if (scorer.request().targets().size() == 1
                && beside.stream()
                        .anyMatch(other ->
                                other.lean() * best.lean() < 0 && Math.abs(other.lean()) < CandidateScorer.NO_NUMBER)) {
            return Optional.of("One step of " + name + " jumps past the target.");
        }
        boolean down = stop == variable.legal().first()
                || (stop < variable.home() && stop != variable.legal().last());
        long end = down ? variable.legal().first() : variable.legal().last();
        if (variable.isNumber()
                && (stop == end
                        || (!scorer.request().needsSimulation()
                                && at(index, end).loss() == best.loss()))) {
            return Optional.of(name + (stop == end ? " is at its " : " brings it no nearer even at its ")
                    + (down ? "lowest" : "highest") + " legal value, " + variable.show(variable.at(end)) + ".");
        }
        return Optional.of(name + " cannot go further without another setting moving first.")
                .filter(text -> beside.stream().anyMatch(other -> Double.isInfinite(other.loss())));
    }

    private Candidate at(int index, long stop) {
        return scorer.withStops(best.stops(), index, stop);
    }
}
