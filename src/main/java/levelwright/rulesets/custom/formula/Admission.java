package levelwright.rulesets.custom.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.model.Limits;
import levelwright.model.Numbers;
import org.jspecify.annotations.Nullable;

/** Decides, table by table and before anything is computed, which fit within the limits. */
final class Admission {
    private final Budget cells = Budget.ofCells();
    private final Budget values = Budget.ofValues();
    private final Budget steps = Budget.ofSteps();
    private final Budget pins = Budget.ofOverrides();
    private final Overrides overrides;

    /** It has storage exactly when it has no blockers. */
    record Verdict(
            List<Mistake> blockers,
            @Nullable Shape shape,
            @Nullable Storage storage) {}

    Admission(Overrides overrides) {
        this.overrides = overrides;
    }

    Verdict judge(Plan plan, Optional<Shape> known, List<Mistake> axisMistakes) {
        List<Mistake> blockers = new ArrayList<>(axisMistakes);
        blockers.addAll(plan.blockers());
        if (known.isEmpty()) {
            return new Verdict(List.copyOf(blockers), null, null);
        }
        Shape shape = known.get();
        if (shape.cells() > Limits.TABLE_CELLS) {
            return refuse(
                    shape,
                    blockers,
                    "the table would have " + Numbers.fixed((double) shape.cells(), 0) + " cells, and the most is "
                            + Numbers.fixed(Limits.TABLE_CELLS, 0) + "; shorten an axis or use a larger `step`");
        }
        if (!cells.covers(shape.cells())) {
            return refuse(shape, blockers, cells.refusal());
        }
        plan.slots().forEach(slot -> overrides.undecided(slot.key).ifPresent(blockers::add));
        if (!blockers.isEmpty()) {
            cells.spend(shape.cells());
            return new Verdict(List.copyOf(blockers), shape, null);
        }
        if (!pins.spend(plan.slots().stream()
                .mapToLong(slot -> overrides.of(slot.key).size())
                .sum())) {
            return refuse(shape, blockers, pins.refusal());
        }
        Storage storage = new Storage(plan, shape, overrides);
        if (!values.covers(storage.values())) {
            return refuse(shape, blockers, values.refusal());
        }
        if (!steps.spend(storage.steps())) {
            return refuse(shape, blockers, steps.refusal());
        }
        values.spend(storage.values());
        cells.spend(shape.cells());
        return new Verdict(List.of(), shape, storage);
    }

    private static Verdict refuse(Shape shape, List<Mistake> blockers, String message) {
        AxisText rows = shape.table().axes().get(0);
        blockers.add(Mistake.throughout(rows.place(), rows.text(), message));
        return new Verdict(List.copyOf(blockers), null, null);
    }
}
