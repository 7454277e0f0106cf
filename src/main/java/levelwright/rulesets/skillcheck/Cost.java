package levelwright.rulesets.skillcheck;

import java.util.List;
import java.util.function.ToDoubleFunction;
import levelwright.model.Cell;
import levelwright.model.Explanation;
import levelwright.model.Numbers;
import levelwright.rulesets.skillcheck.game.Work;

/** Something that each cycle of work uses up. */
record Cost(String id, String label, ToDoubleFunction<Work> perCycle) {
    static final List<Cost> ALL = List.of(
            new Cost("seconds", "Seconds", Work::cycleSeconds),
            new Cost("wear", "Tool wear", work -> work.wear(1)),
            new Cost("stamina", "Stamina", Work::cycleStamina),
            new Cost("hunger", "Hunger", work -> work.cycleStamina() * work.hunger()),
            new Cost("thirst", "Thirst", work -> work.cycleStamina() * work.thirst()));

    Cell of(Work work, double cycles, Explanation whyThoseCycles) {
        double each = perCycle.applyAsDouble(work);
        return Cell.worked(
                cycles * each, whyThoseCycles, label, () -> Numbers.fill("{} cycles × {} a cycle", cycles, each));
    }
}
