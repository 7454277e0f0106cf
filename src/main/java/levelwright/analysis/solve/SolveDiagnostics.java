package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.checks.CheckResult;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.Address;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.Target;

/** Works out why the best answer is not good enough. */
record SolveDiagnostics(CandidateScorer scorer, Candidate best, Solution.Coverage coverage) {
    private static final int MAX_TRIED_ALONE = 4;

    List<String> messages() {
        SolveRequest request = scorer.request();
        List<String> messages = new ArrayList<>();
        for (int index = 0; !best.isAcceptable() && index < request.variables().size(); index++) {
            Optional<String> failure = failureOnMoving(index);
            if (failure.isPresent()) {
                return List.of(failure.get());
            }
        }
        if (best.failing() > 0) {
            messages.add("No values of these settings were found that pass every check.");
        }
        if (best.met()) {
            return messages;
        }
        if (!request.checks().isEmpty() && !request.needsSimulation()) {
            Candidate unconstrained = solveWithoutChecks(request.targets());
            CheckResult.of(request.checks(), new Evaluator(request.at(unconstrained.stops()))).stream()
                    .filter(checkResult -> unconstrained.met() && checkResult.needsAttention())
                    .forEach(checkResult -> messages.add(
                            "The check " + Names.quote(checkResult.check().title())
                                    + " is in the way. With the target met, " + checkResult.finding()));
            if (unconstrained.met() && !messages.isEmpty()) {
                return messages;
            }
        }
        if (request.targets().size() > MAX_TRIED_ALONE) {
            messages.add((coverage == Solution.Coverage.EVERY_LEGAL_VALUE
                            ? "These settings cannot give the curve that shape."
                            : coverage == Solution.Coverage.WHOLE_SLIDERS
                                    ? "Nothing on these sliders gives the curve that shape, and none was found past their ends."
                                    : "The search found no values that give the curve that shape, but it did not try them all.")
                    + " This is the best compromise.");
        } else if (request.targets().size() > 1) {
            messages.add(
                    !request.needsSimulation()
                                    && request.targets().stream()
                                            .allMatch(target -> solveWithoutChecks(List.of(target))
                                                    .met())
                            ? "The targets seem to contradict each other: each can be met alone, but no way was found to meet all together. This is the best compromise."
                            : "No way was found to meet every target. This is the best compromise.");
        }
        if (request.targets().size() > 1
                && request.variables().stream()
                        .anyMatch(each -> each.address() instanceof Address.Keyed && each.isWhole())) {
            messages.add("An input that is a whole number stays whole, so one step of it may jump past a target.");
        }
        List<String> names = new ArrayList<>();
        for (int index = 0; index < request.variables().size(); index++) {
            if (request.needsSimulation() || scorer.hasEffect(best.stops(), index)) {
                limitMessage(index).ifPresent(messages::add);
            } else {
                names.add(Names.quote(request.variables().get(index).label()));
            }
        }
        if (!names.isEmpty()) {
            messages.add(String.join(", ", names) + (names.size() == 1 ? " has" : " have")
                    + " no effect on it at any value tried.");
        }
        return messages.isEmpty()
                ? List.of(
                        coverage == Solution.Coverage.EVERY_LEGAL_VALUE
                                ? "No other values of these settings bring it nearer."
                                : "The search found no move that brings it nearer, but it did not try them all.")
                : messages;
    }

    /** Why a target or a check has no number once this setting moves a step. No search can get past that. */
    private Optional<String> failureOnMoving(int index) {
        SolveRequest request = scorer.request();
        SearchVariable variable = request.variables().get(index);
        long stop = best.stops().get(index);
        List<Long> moved = new ArrayList<>(best.stops());
        moved.set(index, stop == variable.legal().last() ? stop - 1 : stop + 1);
        try {
            Evaluator evaluator = new Evaluator(request.at(moved), ComputationRunner.upTo(0));
            return Stream.concat(
                            request.targets().stream().map(Target::cell),
                            request.checks().stream()
                                    .flatMap(check -> check.forEach().isEmpty()
                                            ? CheckResult.of(check, evaluator).cell().stream()
                                            : Stream.empty()))
                    .flatMap(cell -> evaluator.cell(cell).content().failure().stream())
                    .findFirst()
                    .map(cause -> "The result is unknown as soon as " + Names.quote(variable.label()) + " moves. "
                            + cause + ".");
        } catch (BadInputException notAllowed) {
            return Optional.empty();
        }
    }

    private Candidate solveWithoutChecks(List<Target> targets) {
        return new Solver(scorer.request().only(targets), SearchBudget.QUICK, scorer.monitor()).best(early -> {});
    }

    private Optional<String> limitMessage(int index) {
        SearchVariable variable = scorer.request().variables().get(index);
        long stop = best.stops().get(index);
        String name = Names.quote(variable.label());
        List<Candidate> beside = scorer.request().needsSimulation()
                ? List.of()
                : List.of(scoreWithStop(index, stop - 1), scoreWithStop(index, stop + 1));
        if (scorer.request().targets().size() == 1
                && beside.stream()
                        .anyMatch(other -> other.signedMiss() * best.signedMiss() < 0
                                && Math.abs(other.signedMiss()) < CandidateScorer.NO_NUMBER)) {
            return Optional.of("One step of " + name + " jumps past the target.");
        }
        boolean down = stop == variable.legal().first()
                || (stop < variable.startStop() && stop != variable.legal().last());
        long end = down ? variable.legal().first() : variable.legal().last();
        if (variable.isNumber()
                && (stop == end
                        || (!scorer.request().needsSimulation()
                                && scoreWithStop(index, end).loss() == best.loss()))) {
            return Optional.of(name + (stop == end ? " is at its " : " brings it no nearer even at its ")
                    + (down ? "lowest" : "highest") + " allowed value, " + variable.show(variable.at(end)) + ".");
        }
        return Optional.of(name + " cannot go further without another setting moving first.")
                .filter(text -> beside.stream().anyMatch(other -> Double.isInfinite(other.loss())));
    }

    private Candidate scoreWithStop(int index, long stop) {
        return scorer.scoreWithStop(best.stops(), index, stop);
    }
}
