package levelwright.formula.function;

import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import levelwright.core.Decimals;
import levelwright.formula.dice.DicePool;
import levelwright.formula.dice.Distribution;
import levelwright.formula.dice.Roll;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;

/** The functions that roll dice, and those that turn a roll into a number. */
final class DiceFunctions {
    private DiceFunctions() {}

    /** Each number may itself be a roll, as in {@code DICE(1d4, 6)}. */
    static double roll(Frame frame, Builtin function, double[] given) {
        if (function == Builtin.DICE) {
            return whole(frame, given[0], count -> pool(frame, count, count, given[1], true));
        }
        boolean highest = function == Builtin.HIGHEST;
        return whole(
                frame, given[0], keep -> whole(frame, given[1], count -> pool(frame, keep, count, given[2], highest)));
    }

    private static double whole(Frame frame, double value, DoubleUnaryOperator then) {
        return Operands.branchingOnNumber(frame, value, number -> {
            double clean = Decimals.withoutNoise(number);
            return clean >= 0 && clean == Math.rint(clean) ? then.applyAsDouble(clean) : ErrorCause.BAD_DICE.fault();
        });
    }

    private static double pool(Frame frame, double keep, double count, double givenSides, boolean highest) {
        return whole(frame, givenSides, sides -> {
            if (sides < 1 || keep > count) {
                return ErrorCause.BAD_DICE.fault();
            }
            DicePool dice = DicePool.of(keep, count, sides, highest);
            return frame.loose(Roll.of(frame.pool().distributionOf(dice, frame.work())));
        });
    }

    static double mean(Frame frame, double value) {
        return summary(frame, value, Distribution::mean);
    }

    static double chance(Frame frame, double test) {
        return summary(frame, Operands.truth(frame, test), Distribution::mean);
    }

    static double percentile(Frame frame, double value, double given) {
        double share = Operands.number(frame, given);
        if (!Packed.isNumber(share)) {
            return share;
        }
        return share < 0 || share > 1
                ? ErrorCause.BAD_SHARE.fault()
                : summary(frame, value, distribution -> {
                    frame.work().spend(50L * distribution.size());
                    return distribution.percentile(share);
                });
    }

    private static double summary(Frame frame, double value, ToDoubleFunction<Distribution> figure) {
        if (!Packed.isRoll(value)) {
            return Operands.number(frame, value);
        }
        Distribution distribution = frame.rollOf(value).distribution();
        frame.work().spend(distribution.size());
        for (int i = 0; i < distribution.size(); i++) {
            double outcome = distribution.outcome(i);
            if (Packed.isBlank(outcome)) {
                return summary(frame, Operands.numeric(frame, x -> x[0], value), figure);
            }
            if (!Packed.isNumber(outcome)) {
                return Packed.isText(outcome) ? ErrorCause.ROLL_OF_TEXT.fault() : outcome;
            }
        }
        return NumberFunctions.finite(figure.applyAsDouble(distribution));
    }
}
