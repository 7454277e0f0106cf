package levelwright.formula.function;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import levelwright.core.Decimals;
import levelwright.core.Names;
import levelwright.formula.dice.Roll;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;

/** Applies a rule for plain values to operands that may be faults, text, blanks or rolls. */
final class Operands {
    private Operands() {}

    /** The rule gets only numbers. A blank is 0, and text is a fault. */
    static double numeric(Frame frame, ToDoubleFunction<double[]> rule, double... operands) {
        return plain(frame, given -> onNumbers(frame, rule, given), operands);
    }

    private static double onNumbers(Frame frame, ToDoubleFunction<double[]> rule, double[] given) {
        double[] numbers = new double[given.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = number(frame, given[i]);
            if (!Packed.isNumber(numbers[i])) {
                return numbers[i];
            }
        }
        return rule.applyAsDouble(numbers);
    }

    /** The rule gets numbers, text and blanks. With rolls, it gets each combination of their outcomes. */
    static double plain(Frame frame, ToDoubleFunction<double[]> rule, double... operands) {
        boolean rolled = false;
        for (double operand : operands) {
            if (Packed.isFault(operand)) {
                return operand;
            }
            rolled |= Packed.isRoll(operand);
        }
        return rolled
                ? frame.combined(outcomes -> plain(frame, rule, outcomes), operands)
                : rule.applyAsDouble(operands);
    }

    /** Computes what follows from a value, or from each outcome of a roll. What follows may itself be a roll. */
    static double branching(Frame frame, double selector, DoubleUnaryOperator branch) {
        if (!Packed.isRoll(selector)) {
            return Packed.isFault(selector) ? selector : branch.applyAsDouble(selector);
        }
        Roll roll = frame.rollOf(selector);
        List<Roll> branches = new ArrayList<>();
        for (int i = 0; i < roll.distribution().size(); i++) {
            frame.work().spend(Roll.OVERHEAD);
            branches.add(frame.rollOf(branching(frame, roll.distribution().outcome(i), branch)));
        }
        return frame.loose(Roll.chosen(roll, branches, frame.work()));
    }

    /** One outcome as a number, or else a fault. */
    static double number(Frame frame, double value) {
        if (Packed.isNumber(value) || Packed.isFault(value)) {
            return value;
        }
        if (Packed.isText(value)) {
            return frame.fault(
                    ErrorCause.TEXT_AS_NUMBER,
                    "the text " + Names.quote(frame.pool().textOf(value)) + " where a number belongs");
        }
        return Packed.isRoll(value) ? ErrorCause.ROLL_AS_KEY.fault() : 0;
    }

    /** 1 or 0, or a roll of them. */
    static double truth(Frame frame, double value) {
        return Packed.isNumber(value)
                ? NumberFunctions.truth(value != 0)
                : numeric(frame, x -> NumberFunctions.truth(x[0] != 0), value);
    }

    /** Applies a rule to a value, or to each outcome of a roll, faults included. */
    static double eachOutcome(Frame frame, double value, DoubleUnaryOperator rule) {
        return Packed.isRoll(value) ? frame.combined(x -> rule.applyAsDouble(x[0]), value) : rule.applyAsDouble(value);
    }

    /** As {@link #branching}, for a branch that needs a number. */
    static double branchingOnNumber(Frame frame, double selector, DoubleUnaryOperator branch) {
        return branching(frame, selector, outcome -> branching(frame, number(frame, outcome), branch));
    }

    /** Chooses by a position from 1, which may be a roll. The choice gets an index from 0. */
    static double atPosition(Frame frame, double position, int size, IntToDoubleFunction choice) {
        return branchingOnNumber(frame, position, number -> {
            double whole = Decimals.floor(number);
            return whole < 1 || whole > size ? ErrorCause.BAD_POSITION.fault() : choice.applyAsDouble((int) whole - 1);
        });
    }
}
