package levelwright.rulesets.skillcheck.views;

import java.util.List;
import java.util.function.ToDoubleFunction;
import levelwright.core.Numbers;
import levelwright.rulesets.skillcheck.game.WorkCosts;
import levelwright.table.Cell;
import levelwright.table.Explanation;

/** Something that each cycle of work uses up. */
record Cost(String id, String label, ToDoubleFunction<WorkCosts> perCycle) {
    static final List<Cost> ALL = List.of(
            new Cost("seconds", "Seconds", WorkCosts::cycleSeconds),
            new Cost("wear", "Tool wear", work -> work.wear(1)),
            new Cost("stamina", "Stamina", WorkCosts::cycleStamina),
            new Cost("hunger", "Hunger", work -> work.cycleStamina() * work.hunger()),
            new Cost("thirst", "Thirst", work -> work.cycleStamina() * work.thirst()));

    Cell of(WorkCosts work, double cycles, Explanation whyThoseCycles) {
        double each = perCycle.applyAsDouble(work);
        return Cell.worked(
                cycles * each, whyThoseCycles, label, () -> Numbers.fill("{} cycles × {} a cycle", cycles, each));
    }
}
