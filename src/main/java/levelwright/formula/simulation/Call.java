package levelwright.formula.simulation;

import java.util.ArrayList;
import java.util.List;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.Symbol;
import levelwright.formula.dice.Roll;
import levelwright.formula.function.Calculation;
import levelwright.formula.function.Frame;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.value.Packed;
import levelwright.formula.value.TupleIndex;
import levelwright.formula.value.ValuePool;
import org.jspecify.annotations.Nullable;

/**
 * An operator or a function inside a turn. Its meaning is that of the formula language's own calculation, in which a name stands
 * for each operand. The commonest also have a {@link Kernel}, which gives the same for a whole batch of runs.
 */
final class Call implements Node.Operation {
    private static final int MAX_REMEMBERED = 100_000;

    /** A packed value, or a roll to draw from. */
    record Answer(double value, @Nullable Roll roll) {}

    enum Nature {
        /** It needs nothing but its operands, so any thread may compute it. */
        PLAIN,
        /** It reads tables or is slow, so its answers are remembered. A cell that it reads may hold a roll. */
        COSTLY,
        DICE
    }

    final @Nullable Kernel kernel;

    /** Sets the luck of these dice apart from that of the turn's others. A cell's roll has a seed of its own. */
    final long site;

    private final Calculation calculation;
    private final Nature nature;
    private final List<Symbol> symbols;
    private final Surroundings around;
    private @Nullable Answers shared;

    /** The symbols are those of the formula in which it is written, for its tables and lookups. */
    Call(
            Calculation calculation,
            Nature nature,
            @Nullable Kernel kernel,
            long site,
            List<Symbol> symbols,
            Surroundings around) {
        this.calculation = calculation;
        this.nature = nature;
        this.kernel = kernel;
        this.site = site;
        this.symbols = symbols;
        this.around = around;
    }

    boolean isDice() {
        return nature == Nature.DICE;
    }

    boolean mayRoll() {
        return nature != Nature.PLAIN;
    }

    Answer answer(double[] operands) {
        Evaluation frame = new Evaluation(operands.length);
        System.arraycopy(operands, 0, frame.values, 0, operands.length);
        double value = frame.compute();
        return new Answer(value, Packed.isRoll(value) ? frame.rollOf(value) : null);
    }

    /** One thread's way to compute it. */
    final class Evaluation extends Frame {
        final double[] values;
        private @Nullable Answers own;

        Evaluation(int count) {
            values = new double[count];
        }

        Evaluation withOperands(int count) {
            return new Evaluation(count);
        }

        /** For a plain call. */
        double compute() {
            return calculation.at(this, 0);
        }

        /** For any other. Only what this thread has not met before needs its turn at the tables. */
        Answer remembered() {
            own = own == null ? new Answers(values.length) : own;
            Answer known = own.find(values);
            return known != null
                    ? known
                    : own.add(values, around.exclusively(() -> {
                        shared = shared == null ? new Answers(values.length) : shared;
                        Answer others = shared.find(values);
                        return others != null ? others : shared.add(values, answer(values));
                    }));
        }

        @Override
        protected double read(int reference, int row) {
            double value = values[reference];
            return Double.isFinite(value) ? value : Packed.orOverflow(value);
        }

        @Override
        protected double lookUp(int reference, Builtin function, double x) {
            return around.points((Symbol.Lookup) symbols.get(reference)).at(function, x);
        }

        @Override
        protected ReadableTable table(int reference, int row) {
            return around.table(symbols.get(reference));
        }

        @Override
        protected ValuePool pool() {
            return around.pool();
        }

        @Override
        protected WorkBudget work() {
            // A plain call spends only on comparing texts, and the playing's own limit covers that.
            return mayRoll() ? around.work() : WorkBudget.ofPreset();
        }

        @Override
        protected long nextSeed() {
            return 0;
        }
    }

    private static final class Answers {
        private final TupleIndex operands;
        private final List<Answer> answers = new ArrayList<>();

        Answers(int width) {
            operands = new TupleIndex(width);
        }

        @Nullable
        Answer find(double[] given) {
            int index = operands.find(given);
            return index < 0 ? null : answers.get(index);
        }

        Answer add(double[] given, Answer answer) {
            if (answers.size() < MAX_REMEMBERED) {
                operands.add(given);
                answers.add(answer);
            }
            return answer;
        }
    }
}
