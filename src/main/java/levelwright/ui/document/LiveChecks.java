package levelwright.ui.document;

import java.util.List;
import java.util.Optional;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.checks.SlowCheck;
import levelwright.preset.Check;
import levelwright.ruleset.Evaluator;

/** The results of a document's checks. Those that need a simulation or have many cases keep their last result until a drag ends. */
final class LiveChecks {
    private record Inputs(Evaluator evaluator, List<Check> checks, boolean dragging) {}

    private final LiveEvaluator live;
    private Optional<Inputs> evaluated = Optional.empty();
    private List<CheckResult> checkResults = List.of();

    LiveChecks(LiveEvaluator live) {
        this.live = live;
    }

    List<CheckResult> checkResults(List<Check> checks, boolean dragging) {
        Optional<Inputs> wanted = Optional.of(new Inputs(live.get(), checks, dragging));
        if (!wanted.equals(evaluated)) {
            evaluated = wanted;
            checkResults = checks.stream()
                    .map(check -> checkResult(check, live.get(), dragging))
                    .toList();
        }
        return checkResults;
    }

    private CheckResult checkResult(Check check, Evaluator evaluator, boolean dragging) {
        boolean slow = CheckResult.isSlow(check, evaluator);
        if (!slow && !CheckResult.needsSimulation(check, evaluator)) {
            return CheckResult.of(check, evaluator);
        }
        if (dragging) {
            return checkResults.stream()
                    .filter(last -> last.check().equals(check))
                    .findFirst()
                    .orElse(CheckResult.waiting(check));
        }
        CheckResult checkResult = slow
                ? evaluator.computation(
                        new SlowCheck(check, evaluator.settings().ruleset()))
                : CheckResult.of(check, evaluator);
        return live.runner().progress().isPresent() && checkResult.status() != CheckResult.Status.BROKEN
                ? CheckResult.waiting(check)
                : checkResult;
    }
}
