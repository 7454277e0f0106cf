package levelwright.formula.evaluation;

import java.util.Arrays;
import java.util.List;
import levelwright.formula.ProgramSource;
import levelwright.formula.binding.Declarations;
import levelwright.formula.binding.EvaluationPlan;
import levelwright.formula.binding.LookupPoints;
import levelwright.formula.binding.Symbol;
import levelwright.formula.syntax.Builtin;
import org.jspecify.annotations.Nullable;

/**
 * The computed values of every name in one table. It goes down the rows, and within a row in the plan's order, so what
 * a formula reads is always there already: nothing is computed twice, and nothing recurses from formula to formula.
 */
final class TableValues {
    // A fault is kept in the spare bits of a NaN, with its cause and origin, so it takes no more memory than a number.
    private static final long FAULT = 0x7ff8_0000_0000_0000L;
    private static final List<ErrorCause> CAUSES = List.of(ErrorCause.values());

    private final EvaluationPlan plan;
    private final TableShape shape;
    private final StorageLayout storage;
    private final ProgramSource source;
    private final Declarations declarations;
    private final long[] values;

    TableValues(
            EvaluationPlan plan,
            TableShape shape,
            StorageLayout storage,
            ProgramSource source,
            Declarations declarations) {
        this.plan = plan;
        this.shape = shape;
        this.storage = storage;
        this.source = source;
        this.declarations = declarations;
        values = new long[Math.toIntExact(storage.values())];
        SlotEvaluator evaluator = new SlotEvaluator();
        int[] all = plan.order().stream().mapToInt(slot -> slot).toArray();
        int[] changing = Arrays.stream(all).filter(storage::byRow).toArray();
        for (int row = 0; row < shape.rows().size(); row++) {
            for (int slot : row == 0 ? all : changing) {
                evaluator.fill(slot, row);
            }
        }
    }

    EvaluationPlan.Slot slot(int slot) {
        return plan.slots().get(slot);
    }

    StorageLayout storage() {
        return storage;
    }

    /** The slot behind a column of the sheet. */
    int output(int column) {
        return plan.outputs().get(shape.table().hasAcross() ? 0 : column);
    }

    LookupPoints points(int slot) {
        return declarations.points((Symbol.Lookup) slot(slot).symbol);
    }

    /** As declared, whatever the letter case in which it was used. */
    String name(int index) {
        EvaluationPlan.Slot slot = slot(index);
        if (slot.definition != null) {
            return slot.definition.name();
        }
        return slot.symbol instanceof Symbol.Input input
                ? source.inputs().get(input.index()).name()
                : slot.name;
    }

    /** NaN for a fault. */
    double number(int slot, int row, int column) {
        return Double.longBitsToDouble(values[storage.index(slot, row, column)]);
    }

    Outcome outcome(int slot, int row, int column) {
        double number = number(slot, row, column);
        if (!Double.isNaN(number)) {
            return new Outcome.Value(number);
        }
        long fault = values[storage.index(slot, row, column)] & ~FAULT;
        int origin = (int) fault;
        return new Outcome.Fault(
                CAUSES.get((int) (fault >> Integer.SIZE)).message(),
                name(storage.slotOf(origin)),
                storage.where(origin));
    }

    private final class SlotEvaluator extends ExpressionEvaluator {
        private int[] reads = {};
        private int column;
        private int index;
        private long fault;

        void fill(int number, int row) {
            EvaluationPlan.Slot slot = slot(number);
            if (slot.symbol instanceof Symbol.Lookup) {
                return;
            }
            reads = slot.reads;
            int columns = storage.columns(number);
            for (column = 0; column < columns; column++) {
                index = storage.index(number, row, column);
                double value = compute(slot, storage.override(number, row, column), row);
                // Adding zero turns -0 into 0.
                values[index] = Double.isNaN(value) ? fault : Double.doubleToRawLongBits(value + 0.0);
            }
        }

        private double compute(EvaluationPlan.Slot slot, LocatedOverrides.@Nullable LocatedOverride override, int row) {
            if (override != null) {
                return override.conflicting()
                        ? fail(ErrorCause.CONFLICTING_OVERRIDES)
                        : present(override.resolved().value());
            }
            if (slot.definition != null) {
                return evaluate(slot.definition.expression(), row);
            }
            if (slot.axis < 0) {
                return present(AxisBuilder.givenValue(slot.symbol, source));
            }
            Axis axis = shape.axes().get(slot.axis);
            int position = slot.axis == 0 ? row : column;
            if (slot.symbol instanceof Symbol.Field field && axis instanceof Axis.OverData over) {
                return present(
                        over.data().values().get(position).get(over.index().column(field.column())));
            }
            return ((Axis.Numeric) axis).value(position);
        }

        private double present(double given) {
            return Double.isFinite(given) ? given : fail(ErrorCause.NO_NUMBER);
        }

        @Override
        double read(int reference, int row) {
            long bits = values[storage.index(reads[reference], row, column)];
            double value = Double.longBitsToDouble(bits);
            if (Double.isNaN(value)) {
                fault = bits;
            }
            return value;
        }

        @Override
        double lookUp(int reference, Builtin function, double x) {
            return points(reads[reference]).at(function, x);
        }

        @Override
        void failed(ErrorCause cause) {
            fault = FAULT | (long) CAUSES.indexOf(cause) << Integer.SIZE | index;
        }
    }
}
