package levelwright.formula.evaluation;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.EvaluationPlan;
import levelwright.formula.binding.LookupPoints;
import levelwright.formula.binding.Symbol;
import levelwright.formula.function.Frame;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Failure;
import levelwright.formula.value.Packed;
import levelwright.formula.value.ValuePool;
import org.jspecify.annotations.Nullable;

/**
 * The values of every name in one table, each computed once. {@link #fill} goes down the rows, and within a row in the
 * plan's order, so what a formula reads is nearly always there already.
 */
final class TableValues {
    final Computation computation;
    final EvaluationPlan plan;
    private final EvaluationPlan.Slot[] slots;

    final TableShape shape;
    final StorageLayout storage;
    /** The number, among the whole computation's values, of its first. */
    private final int offset;

    private final double[] values;
    private final @Nullable WorkBudget[] budgets;

    TableValues(Computation computation, EvaluationPlan plan, TableShape shape, StorageLayout storage, int offset) {
        this.computation = computation;
        this.plan = plan;
        this.shape = shape;
        this.storage = storage;
        this.offset = offset;
        slots = plan.slots().toArray(EvaluationPlan.Slot[]::new);

        values = new double[Math.toIntExact(storage.values())];
        Arrays.fill(values, Packed.PENDING);
        budgets = new WorkBudget[plan.slots().size()];
    }

    void fill() {
        int[] all = plan.order().stream()
                .filter(slot -> !(slots[slot].symbol instanceof Symbol.Lookup))
                .mapToInt(slot -> slot)
                .toArray();
        int[] changing = Arrays.stream(all).filter(storage::byRow).toArray();
        for (int row = 0; row < shape.rows().size(); row++) {
            for (int slot : row == 0 ? all : changing) {
                for (int column = 0; column < storage.columns(slot); column++) {
                    value(slot, row, column);
                }
            }
        }
    }

    /** A packed value, computed now if need be. */
    double value(int slot, int row, int column) {
        int index = storage.index(slot, row, column);
        double value = values[index];
        if (Packed.isNumber(value)) {
            return value;
        }
        if (Packed.is(value, Packed.PENDING)) {
            computation.compute(new CellFrame(slot, row, column));
            return values[index];
        }
        return Packed.is(value, Packed.RUNNING) ? computation.cycleThrough(offset + index) : value;
    }

    Outcome outcome(int slot, int row, int column) {
        return computation.outcome(value(slot, row, column), offset + storage.index(slot, row, column));
    }

    /** The slot behind a column of the table. */
    int output(int column) {
        return plan.outputs().get(shape.table().hasAcross() ? 0 : column);
    }

    LookupPoints points(int slot) {
        return computation.program.bound().declarations().points((Symbol.Lookup) slots[slot].symbol);
    }

    /** As declared, whatever the letter case in which it was used. */
    String name(int index) {
        EvaluationPlan.Slot slot = slots[index];
        if (slot.definition != null) {
            return slot.definition.name();
        }
        return slot.symbol instanceof Symbol.Input input
                ? computation.program.source().inputs().get(input.index()).name()
                : slot.name;
    }

    /** One name at one row and column. */
    class CellFrame extends Frame {
        final EvaluationPlan.Slot slot;
        final int number;
        final int row;
        final int column;
        private final int index;

        CellFrame(int number, int row, int column) {
            this.number = number;
            this.row = row;
            this.column = column;
            slot = slots[number];
            index = storage.index(number, row, column);
        }

        int valueNumber() {
            return offset + index;
        }

        int nesting() {
            return slot.definition == null ? 0 : slot.definition.traits().nesting();
        }

        void store(double value) {
            values[index] = value;
        }

        double compute() {
            double value;
            try {
                LocatedOverrides.LocatedOverride override = storage.override(number, row, column);
                if (override != null) {
                    value = override.conflicting()
                            ? ErrorCause.CONFLICTING_OVERRIDES.fault()
                            : SourceTable.given(override.resolved().value());
                } else {
                    value = slot.definition == null
                            ? given()
                            : slot.definition.calculation().at(this, row);
                }
                value = kept(value);
            } catch (WorkBudget.Exceeded e) {
                value = pool().fault(new Failure(ErrorCause.TOO_MUCH, String.valueOf(e.getMessage())));
            }
            return Packed.isFault(value) ? Packed.beginningAt(value, valueNumber()) : value;
        }

        /** The row that this name reads in its data table or its view, or its place along its axis. */
        int dataRow() {
            if (slot.symbol instanceof Symbol.Datum datum) {
                return datum.row();
            }
            return slot.axis == 0 ? row : column;
        }

        private double given() {
            if (slot.replacement >= 0) {
                return computation.addedValue(slot.replacement, dataRow());
            }
            if (slot.dataColumn != null) {
                return SourceTable.given(computation.program.source(), slot.dataColumn, dataRow(), pool(), work());
            }
            if (slot.symbol instanceof Symbol.ViewColumn view) {
                return computation.views.cell(view.view(), dataRow(), view.column(), pool(), work());
            }
            return slot.axis < 0
                    ? SourceTable.input(slot.symbol, computation.program.source(), pool(), work())
                    : shape.axes().get(slot.axis).packedKey(dataRow(), pool(), work());
        }

        @Override
        protected double read(int reference, int at) {
            int read = slot.reads[reference];
            double value = values[storage.index(read, at, column)];
            return Packed.isNumber(value) ? value : value(read, at, column);
        }

        @Override
        protected double lookUp(int reference, Builtin function, double x) {
            return points(slot.reads[reference]).at(function, x);
        }

        @Override
        protected ReadableTable table(int reference) {
            return computation.readable(
                    requireNonNull(slot.definition).symbols().get(reference), slot.replacements);
        }

        @Override
        protected ValuePool pool() {
            return computation.pool;
        }

        @Override
        protected WorkBudget work() {
            WorkBudget budget = budgets[number];
            if (budget == null) {
                budget = computation.work.forFormula();
                budgets[number] = budget;
            }
            return budget;
        }
    }
}
