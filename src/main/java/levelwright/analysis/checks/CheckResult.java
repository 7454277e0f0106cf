package levelwright.analysis.checks;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import levelwright.core.BadInputException;
import levelwright.parameter.Values;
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
 * @param failed the cells at which it fails, or the first few thousand of them
 * @param tooClose whether a limit lies within the margin of a sampled cell
 */
public record CheckResult(
        Check check,
        Status status,
        Optional<CellReference> cell,
        String finding,
        double excess,
        List<CellReference> failed,
        boolean tooClose) {
    public enum Status {
        PASSES,
        FAILS,
        /** Its cells no longer exist. */
        BROKEN,
        /** It rests on a simulation, or on many cases, and is not finished. */
        WAITING
    }

    private static final int MAX_QUICK_CASES = 20;
    private static final int MAX_QUICK_CELLS = 10_000;

    public static CheckResult waiting(Check check) {
        return new CheckResult(check, Status.WAITING, Optional.empty(), "Still being worked out.", 0, List.of(), false);
    }

    public static List<CheckResult> of(List<Check> checks, Evaluator evaluator) {
        return checks.stream().map(check -> of(check, evaluator)).toList();
    }

    public static CheckResult of(Check check, Evaluator evaluator) {
        String prefix = "";
        try {
            CheckCases cases = new CheckCases(check, evaluator.settings());
            CheckFailures failures = new CheckFailures();
            Supplier<String> whenPassing = () -> "";
            for (int index = 0; index < cases.count(); index++) {
                Values values = cases.values(index);
                prefix = cases.prefix(values);
                CheckEvaluator walk = new CheckEvaluator(
                        check,
                        CellResolver.range(
                                check.cells(),
                                check.forEach().isEmpty()
                                        ? evaluator
                                        : evaluator.with(evaluator.settings().with(values))),
                        prefix,
                        failures);
                walk.run();
                whenPassing = walk::describePass;
            }
            return failures.result(check, whenPassing);
        } catch (BadInputException e) {
            return new CheckResult(check, Status.BROKEN, Optional.empty(), prefix + e.reason(), 0, List.of(), false);
        }
    }

    /** Whether it holds over so many values of a setting that the window must work it out in the background. */
    public static boolean isSlow(Check check, Evaluator evaluator) {
        try {
            if (check.forEach().isEmpty()) {
                return false;
            }
            int cases = new CheckCases(check, evaluator.settings()).count();
            long cost = CellResolver.viewOf(check.cells(), evaluator).cost(evaluator);
            return needsSimulation(check, evaluator) || cases > MAX_QUICK_CASES || cases * cost > MAX_QUICK_CELLS;
        } catch (BadInputException e) {
            return false;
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
