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
    private final CostBudget cells = CostBudget.ofCells();
    private final CostBudget values = CostBudget.ofValues();
    private final CostBudget steps = CostBudget.ofSteps();
    private final CostBudget overrideUses = CostBudget.ofOverrides();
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
