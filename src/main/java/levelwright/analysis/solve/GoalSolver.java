package levelwright.analysis.solve;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.analysis.SearchVariable;
import levelwright.core.ProgressMonitor;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Aim;

/**
 * Solves a goal that asks questions. What the designer has just asked for comes before the preset's checks, so those are
 * only tested on the answer.
 */
public final class GoalSolver {
    private GoalSolver() {}

    public static Solution solve(Settings start, Aim aim, List<Check> checks, ProgressMonitor monitor) {
        List<SearchVariable> variables = aim.limits().stream()
                .map(limit -> SearchVariable.of(limit.address(), start.values())
                        .orElseThrow()
                        .within(limit.range()))
                .toList();
        Optional<Rational> widest = Optional.of(Rational.of(BigDecimal.valueOf(aim.tolerance())));
        List<Check> bounds = new ArrayList<>();
        Evaluator before = new Evaluator(start, monitor);
        aim.gap().ifPresent(gap -> {
            bounds.add(Check.bounds("Largest gap allowed", gap.cells(), Optional.empty(), widest));
            gap.kept().forEach(average -> bounds.add(unchanged(average, before)));
        });
        SolveRequest request = new SolveRequest(start, variables, aim.targets(), bounds, aim.tolerance() / 100);
        Settings found = aim.gap().isPresent()
                ? request.at(new GapSearch(request, aim.gap().get(), monitor).stops())
                : new Solver(request, SearchBudget.BRIEF, monitor).settings();
        return new Solution(request, before, new Evaluator(found, monitor), Solution.Coverage.SAMPLED, List.of())
                .reported(aim, checks);
    }

    private static Check unchanged(Aim.Average average, Evaluator before) {
        double present = before.base().cell(average.cell()).number().orElseThrow();
        return Check.bounds(
                "Stays as it is",
                average.cell().toString(),
                Optional.of(Rational.of(BigDecimal.valueOf(present * (1 - average.tolerance())))),
                Optional.of(Rational.of(BigDecimal.valueOf(present * (1 + average.tolerance())))));
    }
}
