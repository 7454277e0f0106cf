package levelwright.analysis.solve;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.checks.CheckCases;
import levelwright.analysis.checks.CheckResult;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.Target;
import levelwright.table.Format;

/**
 * What to solve.
 *
 * @param checks what the answer must satisfy; none of them broken
 * @param tolerance how far a cell may be from its target, as a part of the target
 */
public record SolveRequest(
        Settings start, List<SearchVariable> variables, List<Target> targets, List<Check> checks, double tolerance) {
    public static final double USUAL_TOLERANCE = 0.02;

    /** Making and checking new settings takes as long as so many cells. */
    private static final int CELLS_PER_SETTINGS = 250;

    public SolveRequest {
        variables = variables.stream().distinct().toList();
        targets = List.copyOf(targets);
        checks = List.copyOf(checks);
        if (variables.isEmpty()) {
            throw new BadInputException("no setting may move; choose at least one");
        }
        if (targets.isEmpty() && checks.isEmpty()) {
            throw new BadInputException("there is nothing to aim at; give a target or a check");
        }
    }

    /** One cell, and no checks: dragging ignores the checks, and the designer then sees which ones fail. */
    public static SolveRequest forDrag(Settings start, List<SearchVariable> variables, Target target) {
        return new SolveRequest(start, variables, List.of(target), List.of(), USUAL_TOLERANCE);
    }

    /** A tolerance in percent, as typed. */
    public static double percent(String percent) {
        Rational read = Format.PERCENT.read(percent);
        if (!Range.of(0, 100).contains(read)) {
            throw new BadInputException(Names.quote(percent) + " is no tolerance; use a percentage from 0 to 100");
        }
        return read.toDouble();
    }

    public boolean needsSimulation() {
        Evaluator evaluator = new Evaluator(start);
        return views(evaluator).anyMatch(ProgressiveView.class::isInstance);
    }

    /** The size of the tables that one try computes. */
    long cellsPerTry() {
        Evaluator evaluator = new Evaluator(start, ComputationRunner.upTo(0));
        return CELLS_PER_SETTINGS
                + views(evaluator).mapToLong(view -> view.cost(evaluator)).sum()
                + checks.stream()
                        .filter(check -> !check.forEach().isEmpty())
                        .mapToLong(check -> new CheckCases(check, start).count()
                                * (CELLS_PER_SETTINGS
                                        + CellResolver.viewOf(check.cells(), evaluator)
                                                .cost(evaluator)))
                        .sum();
    }

    /** Without the checks that pass already and need a table of their own, if there are any and something is left to aim at. */
    Optional<SolveRequest> relaxed() {
        Evaluator evaluator = new Evaluator(start);
        List<Check> failing = CheckResult.of(checks, evaluator).stream()
                .filter(checkResult -> !checkResult.passes())
                .map(CheckResult::check)
                .toList();
        if (targets.isEmpty() && failing.isEmpty()) {
            return Optional.empty();
        }
        List<View> needed = new SolveRequest(start, variables, targets, failing, tolerance)
                .views(evaluator)
                .toList();
        List<Check> kept = checks.stream()
                .filter(check -> needed.contains(CellResolver.viewOf(check.cells(), evaluator)))
                .toList();
        return Optional.of(new SolveRequest(start, variables, targets, kept, tolerance))
                .filter(relaxed -> kept.size() < checks.size());
    }

    SolveRequest only(List<Target> some) {
        return new SolveRequest(start, variables, some, List.of(), tolerance);
    }

    /** The settings with each variable at its stop, or a {@link BadInputException} if a rule across them forbids that. */
    Settings at(List<Long> stops) {
        Values values = start.values();
        for (int i = 0; i < variables.size(); i++) {
            values = stops.get(i) == variables.get(i).startStop()
                    ? values
                    : variables.get(i).address().write(values, variables.get(i).at(stops.get(i)));
        }
        return start.with(values);
    }

    /** The present values, or the nearest that a goal's limits allow. */
    List<Long> startStops() {
        return variables.stream()
                .map(variable -> variable.legal().nearest(variable.startStop()))
                .toList();
    }

    private Stream<View> views(Evaluator evaluator) {
        return Stream.concat(
                        targets.stream()
                                .map(target -> target.cell().view())
                                .distinct()
                                .map(evaluator::view),
                        checks.stream().map(check -> CellResolver.viewOf(check.cells(), evaluator)))
                .distinct();
    }
}
