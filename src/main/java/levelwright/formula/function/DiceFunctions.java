package levelwright.formula.function;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import levelwright.core.Decimals;
import levelwright.core.Numbers;
import levelwright.formula.dice.DicePool;
import levelwright.formula.dice.Distribution;
import levelwright.formula.dice.Roll;
import levelwright.formula.dice.Runs;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Operator;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;
import levelwright.simulation.RandomStreams;

/** The functions that roll dice, and those that turn a roll into a number. */
final class DiceFunctions {
    private DiceFunctions() {}

    /** Each number may itself be a roll, as in {@code DICE(1d4, 6)}. */
    static double roll(Frame frame, Builtin function, double[] given) {
        if (function == Builtin.RAND) {
            return random(frame);
        }
        if (function == Builtin.HAPPENS) {
            // A chance that is itself sampled has too many outcomes to take in turn.
            return Packed.isRoll(given[0]) && frame.rollOf(given[0]).isSampled()
                    ? Operands.numeric(
                            frame,
                            x -> x[0] < 0 || x[0] > 1
                                    ? ErrorCause.BAD_SHARE.fault()
                                    : NumberFunctions.truth(x[1] < x[0]),
                            given[0],
                            random(frame))
                    : Operands.branchingOnNumber(frame, given[0], chance -> happens(frame, chance));
        }
        if (function == Builtin.RANDBETWEEN) {
            return Operands.branchingOnNumber(
                    frame,
                    given[0],
                    from -> Operands.branchingOnNumber(frame, given[1], to -> between(frame, from, to)));
        }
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
            long seed = frame.nextSeed();
            return frame.loose(DicePool.of(keep, count, sides, highest)
                    .map(dice -> Roll.of(frame.pool().distributionOf(dice, frame.work()), seed))
                    .orElseGet(() -> Roll.sampled(DicePool.sampled(keep, count, sides, highest, seed, frame.work()))));
        });
    }

    private static double random(Frame frame) {
        return frame.loose(Roll.sampled(Runs.fresh(frame.nextSeed(), 1, RandomStreams::shareAt)));
    }

    private static double happens(Frame frame, double given) {
        double chance = Decimals.withoutNoise(given);
        if (chance < 0 || chance > 1) {
            return frame.fault(
                    ErrorCause.BAD_SHARE, Numbers.fill("a chance of {}, where one from 0 to 1 belongs", chance));
        }
        return frame.loose(Roll.of(
                Distribution.weighted(new double[] {0, 1}, index -> index == 1 ? chance : 1 - chance),
                frame.nextSeed()));
    }

    /** As in a spreadsheet, the first end is rounded up and the second down. */
    private static double between(Frame frame, double from, double to) {
        double least = Decimals.ceiling(from);
        double sides = Decimals.floor(to) - least + 1;
        if (sides < 1 || !Double.isFinite(sides)) {
            return (sides < 1 ? ErrorCause.NOTHING_BETWEEN : ErrorCause.OVERFLOW).fault();
        }
        return Operators.apply(frame, Operator.ADD, pool(frame, 1, 1, sides, true), least - 1);
    }

    /** The values and the weights are in the same order. A blank weight is 0. */
    static double pick(Frame frame, double[] values, double[] givenWeights) {
        double[] weights = Arrays.stream(givenWeights)
                .map(weight -> Operands.number(frame, weight))
                .toArray();
        for (double weight : weights) {
            if (!Packed.isNumber(weight) || weight < 0) {
                return weight < 0 ? ErrorCause.BAD_WEIGHTS.fault() : weight;
            }
        }
        double total = Arrays.stream(weights).sum();
        if (total == 0 || Double.isInfinite(total)) {
            return (total == 0 ? ErrorCause.BAD_WEIGHTS : ErrorCause.OVERFLOW).fault();
        }
        boolean ofRolls = Arrays.stream(values).anyMatch(Packed::isRoll);
        double[] outcomes =
                ofRolls ? IntStream.range(0, values.length).asDoubleStream().toArray() : values;
        double picked =
                frame.loose(Roll.of(Distribution.weighted(outcomes, index -> weights[index]), frame.nextSeed()));
        return ofRolls ? Operands.branching(frame, picked, index -> values[(int) index]) : picked;
    }

    static double mean(Frame frame, double value) {
        return summary(frame, value, Distribution::mean, Roll::marginOfMean);
    }

    static double chance(Frame frame, double test) {
        return mean(frame, Operands.truth(frame, test));
    }

    static double percentile(Frame frame, double value, double given) {
        double share = Operands.number(frame, given);
        if (!Packed.isNumber(share)) {
            return share;
        }
        if (share < 0 || share > 1) {
            return ErrorCause.BAD_SHARE.fault();
        }
        if (Packed.isRoll(value) && frame.rollOf(value).countsTurns()) {
            return figureOf(
                    frame,
                    frame.rollOf(value),
                    distribution -> distribution.percentile(share),
                    roll -> roll.marginOfPercentile(share));
        }
        return summary(
                frame,
                value,
                distribution -> {
                    frame.work().spend(50L * Math.min(distribution.size(), Distribution.MAX_OUTCOMES));
                    return distribution.percentile(share);
                },
                roll -> roll.marginOfPercentile(share));
    }

    private static double summary(
            Frame frame, double value, ToDoubleFunction<Distribution> figure, ToDoubleFunction<Roll> margin) {
        if (!Packed.isRoll(value)) {
            return Operands.number(frame, value);
        }
        Distribution distribution = frame.rollOf(value).distribution();
        frame.work().spend(distribution.size());
        for (int i = 0; i < distribution.size(); i++) {
            double outcome = distribution.outcome(i);
            if (Packed.isBlank(outcome)) {
                return summary(frame, Operands.numeric(frame, x -> x[0], value), figure, margin);
            }
            if (!Packed.isNumber(outcome)) {
                return Packed.isText(outcome) ? ErrorCause.ROLL_OF_TEXT.fault() : outcome;
            }
        }
        return figureOf(frame, frame.rollOf(value), figure, margin);
    }

    private static double figureOf(
            Frame frame, Roll roll, ToDoubleFunction<Distribution> figure, ToDoubleFunction<Roll> margin) {
        double found = figure.applyAsDouble(roll.distribution());
        if (!Double.isFinite(found)) {
            return Packed.isFault(found) ? found : ErrorCause.OVERFLOW.fault();
        }
        return roll.isSampled()
                ? frame.estimate(found, margin.applyAsDouble(roll), roll.runs().count())
                : found;
    }
}
