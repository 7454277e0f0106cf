package levelwright.analysis.checks;

import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.preset.Check;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveView;
import levelwright.table.CellReference;

/**
 * How one check fares.
 *
 * @param cell the worst cell, or the first if all pass; none if there is no number to test
 * @param excess how far it is from passing, in parts of its bounds; 0 unless it fails
 */
public record CheckResult(Check check, Status status, Optional<CellReference> cell, String finding, double excess) {
    public enum Status {
        PASSES,
        FAILS,
        /** Its cells no longer exist. */
        BROKEN,
        /** It rests on a simulation that has not finished. */
        WAITING
    }

    public static CheckResult waiting(Check check) {
        return new CheckResult(check, Status.WAITING, Optional.empty(), "Waiting for the simulation.", 0);
    }

    public static List<CheckResult> of(List<Check> checks, Evaluator evaluator) {
        return checks.stream().map(check -> of(check, evaluator)).toList();
    }

    public static CheckResult of(Check check, Evaluator evaluator) {
        try {
            return new CheckEvaluator(check, CellResolver.range(check.cells(), evaluator)).evaluate();
        } catch (BadInputException e) {
            return new CheckResult(check, Status.BROKEN, Optional.empty(), e.reason(), 0);
        }
    }

    public static boolean needsSimulation(Check check, Evaluator evaluator) {
        try {
            return CellResolver.viewOf(check.cells(), evaluator) instanceof ProgressiveView;
        } catch (BadInputException e) {
            return false;
        }
    }

    /** Whether the solver can use it as a limit: it has cells with something to test. */
    public boolean binds() {
        return cell.isPresent() || status == Status.WAITING;
    }

    public static List<Check> binding(List<CheckResult> checkResults) {
        return checkResults.stream()
                .filter(CheckResult::binds)
                .map(CheckResult::check)
                .toList();
    }

    /** For a solve, emptying a check's cells is no way to pass it. */
    public boolean passes() {
        return binds() && !needsAttention();
    }

    public boolean needsAttention() {
        return status == Status.FAILS || status == Status.BROKEN;
    }
}
