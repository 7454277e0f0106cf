package levelwright.formula.function;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import levelwright.formula.WorkBudget;
import levelwright.formula.dice.Roll;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Expression;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Failure;
import levelwright.formula.value.Packed;
import levelwright.formula.value.ValuePool;
import levelwright.simulation.RandomStreams;
import levelwright.workbook.CellValue;

/** What one formula can read while it is computed for one cell. Every double is a {@link Packed} value. */
public abstract class Frame {
    /** The rolls that have no name yet. They are forgotten with the frame. */
    private List<Roll> looseRolls = List.of();

    private int seedsGiven;

    /** The value of a name, by its place among the formula's references. */
    protected abstract double read(int reference, int row);

    protected abstract double lookUp(int reference, Builtin function, double x);

    /** The row matters for a simulation, which each row plays anew. */
    protected abstract ReadableTable table(int reference, int row);

    protected abstract ValuePool pool();

    protected abstract WorkBudget work();

    /** Told of each cell or range that is read, for explanations. */
    protected void reading(Expression.Cells written, CellBlock cells) {}

    /** The operand of MEAN, CHANCE or PERCENTILE. Only there is a workbook's cell that rests on chance a roll, and not the value that its sheet shows. */
    protected double summarised(Calculation operand, int row) {
        return operand.at(this, row);
    }

    /** Sets this cell's luck apart from that of every other. */
    protected long seed() {
        return 0;
    }

    /** Told of each figure that is taken from sampled runs. It gives the value to go on with. */
    protected double estimate(double value, double margin, int runs) {
        return value;
    }

    /** Whether a cell that it reads may rest on such a figure. */
    protected boolean hasEstimates() {
        return false;
    }

    /** For the next roll that the formula makes. */
    protected long nextSeed() {
        return RandomStreams.seedOf(seed(), seedsGiven++);
    }

    /** The value in a form that outlasts this frame. A roll gets a name. */
    public final double kept(double value) {
        if (Packed.isNumber(value)) {
            // Adding zero turns -0 into 0.
            return value + 0.0;
        }
        return Packed.isLooseRoll(value) ? pool().named(rollOf(value), work()) : value;
    }

    public final double loose(Roll roll) {
        if (looseRolls.isEmpty()) {
            looseRolls = new ArrayList<>();
        }
        looseRolls.add(roll);
        return Packed.looseRoll(looseRolls.size() - 1);
    }

    /** The roll that a rule gives for each combination of the operands' outcomes, faults included. */
    final double combined(ToDoubleFunction<double[]> rule, double... operands) {
        return loose(
                Roll.combined(Arrays.stream(operands).mapToObj(this::rollOf).toList(), rule, work()));
    }

    /** Any value as a roll. A fixed value is a roll with one outcome. */
    public final Roll rollOf(double value) {
        if (!Packed.isRoll(value)) {
            return Roll.certain(value);
        }
        return Packed.isLooseRoll(value) ? looseRolls.get(Packed.index(value)) : pool().rollOf(value);
    }

    /** A number, a text or a blank, as {@code &} joins it. */
    public final String asText(double value) {
        if (Packed.isNumber(value)) {
            return new BigDecimal(value)
                    .round(CellValue.DIGITS)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        String text = Packed.isText(value) ? pool().textOf(value) : "";
        work().spend(text.length());
        return text;
    }

    final double text(String text) {
        return pool().text(text, work());
    }

    final double fault(ErrorCause cause, String message) {
        return pool().fault(new Failure(cause, message));
    }
}
