package levelwright.formula.evaluation;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Limits;
import levelwright.core.Numbers;
import levelwright.formula.CostBudget;
import levelwright.formula.FormulaProblem;
import levelwright.formula.binding.BoundAxis;
import levelwright.formula.binding.EvaluationPlan;
import org.jspecify.annotations.Nullable;

/** Decides, table by table and before anything is computed, which fit within the limits. */
final class TableLimitCheck {
    private final CostBudget cells = new CostBudget(
            2L * Limits.TABLE_CELLS, "the tables have more than {} cells in all; shorten an axis or remove a table");
    private final CostBudget values = new CostBudget(
            6_000_000,
            "the tables need more than {} values in all (cells times formulas), which is too much to hold; shorten an axis or use fewer formulas");
    private final CostBudget steps = new CostBudget(
            100_000_000,
            "the tables need more than {} steps of arithmetic in all, which would take too long; shorten an axis or simplify the formulas");
    private final CostBudget overrideUses = new CostBudget(
            200_000, "overrides reach the tables more than {} times in all; remove some overrides or tables");
    private final OverrideResolver overrides;

    /** It has storage exactly when it has no blockers. */
    record Result(
            List<FormulaProblem> blockers,
            @Nullable TableShape shape,
            @Nullable StorageLayout storage) {}

    TableLimitCheck(OverrideResolver overrides) {
        this.overrides = overrides;
    }

    Result check(EvaluationPlan plan, TableShape shape) {
        List<FormulaProblem> blockers = new ArrayList<>(shape.problems());
        blockers.addAll(plan.blockers());
        if (!shape.isWhole()) {
            return new Result(List.copyOf(blockers), null, null);
        }

        if (shape.cells() > Limits.TABLE_CELLS) {
            String form = "the table would have {} cells, and the most is {}; shorten an axis or use a larger `step`";
            return refuse(shape, blockers, Numbers.fill(form, (double) shape.cells(), Limits.TABLE_CELLS));
        }
        if (!cells.covers(shape.cells())) {
            return refuse(shape, blockers, cells.refusal());
        }
        plan.slots().forEach(slot -> overrides.unresolved(slot).ifPresent(blockers::add));
        if (!blockers.isEmpty()) {
            cells.spend(shape.cells());
            return new Result(List.copyOf(blockers), shape, null);
        }
        if (!overrideUses.spend(plan.slots().stream()
                .mapToLong(slot -> overrides.of(slot, shape).size())
                .sum())) {
            return refuse(shape, blockers, overrideUses.refusal());
        }
        StorageLayout storage = new StorageLayout(plan, shape, overrides);
        if (!values.covers(storage.values())) {
            return refuse(shape, blockers, values.refusal());
        }
        if (!steps.spend(storage.steps())) {
            return refuse(shape, blockers, steps.refusal());
        }
        values.spend(storage.values());
        cells.spend(shape.cells());
        return new Result(List.of(), shape, storage);
    }

    private static Result refuse(TableShape shape, List<FormulaProblem> blockers, String message) {
        BoundAxis rows = shape.table().axes().get(0);
        blockers.add(rows.location().problem(rows.text(), message));
        return new Result(List.copyOf(blockers), null, null);
    }
}
