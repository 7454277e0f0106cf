package levelwright.formula.evaluation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import levelwright.formula.CostBudget;
import levelwright.formula.binding.BoundFormula;
import levelwright.formula.binding.EvaluationPlan;
import org.jspecify.annotations.Nullable;

/**
 * Where one table keeps the values of its names, and what computing them will cost. A name has a value for each row or
 * column only if it can differ along that axis.
 */
final class StorageLayout {

    private final TableShape shape;
    private final @Nullable LocatedOverrides[] located;

    private final long[] starts;
    /** How far apart a slot's values lie from row to row, and from column to column; 0 if they do not vary. */
    private final int[] rowStrides;

    private final int[] columnStrides;
    private final int width;
    private final long steps;

    StorageLayout(EvaluationPlan plan, TableShape shape, OverrideResolver overrides) {
        this.shape = shape;
        List<EvaluationPlan.Slot> slots = plan.slots();
        width = shape.width();
        located = new LocatedOverrides[slots.size()];
        for (int i = 0; i < slots.size(); i++) {
            List<OverrideResolver.ResolvedOverride> resolvedOverrides = overrides.of(slots.get(i), shape);
            located[i] = resolvedOverrides.isEmpty() ? null : new LocatedOverrides(resolvedOverrides, shape);
        }
        boolean[] byRow = varying(slots, located, 0);
        boolean[] byColumn = shape.table().hasAcross() ? varying(slots, located, 1) : new boolean[slots.size()];
        starts = new long[slots.size() + 1];
        rowStrides = new int[slots.size()];
        columnStrides = new int[slots.size()];
        long total = 0;
        for (int i = 0; i < slots.size(); i++) {
            long count = (byRow[i] ? shape.rows().size() : 1L) * (byColumn[i] ? width : 1);
            BoundFormula definition = slots.get(i).definition;
            columnStrides[i] = byColumn[i] ? 1 : 0;
            rowStrides[i] = byRow[i] ? columns(i) : 0;
            starts[i + 1] = starts[i] + count;
            int each = definition == null
                    ? CostBudget.COSTLY_STEP
                    : definition.traits().steps();
            total += count * (each + (located[i] == null ? 0 : CostBudget.COSTLY_STEP));
        }
        steps = total;
    }

    private static boolean[] varying(List<EvaluationPlan.Slot> slots, @Nullable LocatedOverrides[] located, int axis) {
        boolean[] varies = new boolean[slots.size()];
        Deque<Integer> pending = new ArrayDeque<>();
        for (int i = 0; i < varies.length; i++) {
            BoundFormula definition = slots.get(i).definition;
            LocatedOverrides slotOverrides = located[i];
            if (slots.get(i).axis == axis
                    || (axis == 0 && definition != null && definition.traits().usesPrevious())
                    // Each row and column rolls its own dice.
                    || (definition != null && definition.traits().rollsDice())
                    || (slotOverrides != null && slotOverrides.variesAlong(axis))) {
                pending.add(i);
            }
        }
        while (!pending.isEmpty()) {
            int slot = pending.remove();
            if (!varies[slot]) {
                varies[slot] = true;
                pending.addAll(slots.get(slot).users);
            }
        }
        return varies;
    }

    long values() {
        return starts[starts.length - 1];
    }

    long steps() {
        return steps;
    }

    boolean byRow(int slot) {
        return rowStrides[slot] > 0;
    }

    int columns(int slot) {
        return columnStrides[slot] > 0 ? width : 1;
    }

    int index(int slot, int row, int column) {
        return (int) starts[slot] + row * rowStrides[slot] + column * columnStrides[slot];
    }

    int slotOf(int index) {
        int found = Arrays.binarySearch(starts, index);
        return found >= 0 ? found : -found - 2;
    }

    /** The axis values that a stored value belongs to, in words. */
    String where(int index) {
        int slot = slotOf(index);
        int offset = index - (int) starts[slot];
        List<String> labels = new ArrayList<>();
        if (byRow(slot)) {
            labels.add(shape.rows().label(offset / columns(slot)));
        }
        if (columnStrides[slot] > 0) {
            labels.add(shape.columnId(offset % width));
        }
        return String.join(", ", labels);
    }

    LocatedOverrides.@Nullable LocatedOverride override(int slot, int row, int column) {
        LocatedOverrides slotOverrides = located[slot];
        return slotOverrides == null ? null : slotOverrides.at(row, column);
    }
}
