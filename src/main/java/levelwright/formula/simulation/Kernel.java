package levelwright.formula.simulation;

import levelwright.core.Decimals;
import levelwright.formula.dice.DicePool;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Operator;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;
import levelwright.simulation.RandomStreams;
import org.jspecify.annotations.Nullable;

/**
 * An operator or a function for a whole batch of runs. It gives what the formula language gives for numbers and faults, except that
 * an overflow stays infinite until the turn ends. The loops are simple enough for the processor to do several runs at once.
 */
enum Kernel {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    MIN,
    MAX,
    INT,
    IF,
    /** An IF whose test is 1 or 0, and whose branches hide no fault. It needs only arithmetic. */
    BLEND,
    EQUAL,
    UNEQUAL,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST,
    AND,
    OR,
    NOT,
    HAPPENS,
    RANDBETWEEN,
    DIE,
    RAND;

    /** What a batch may hold, from the narrowest. Each may also hold faults. */
    enum Kind {
        WHOLE,
        NUMBER,
        ANY;

        Kind with(Kind other) {
            return compareTo(other) >= 0 ? this : other;
        }

        static Kind of(double[] values, int count) {
            Kind kind = WHOLE;
            for (int i = 0; i < count; i++) {
                double value = values[i];
                if (value != Math.rint(value)) {
                    kind = kind.with(Packed.isNumber(value) ? NUMBER : Packed.isFault(value) ? WHOLE : ANY);
                }
            }
            return kind;
        }
    }

    /** Past this, dice are left to the formula language. */
    private static final double MAX_SIDES = 1e9;

    static @Nullable Kernel of(Operator operator) {
        return operator == Operator.JOIN || operator == Operator.POWER ? null : valueOf(operator.name());
    }

    static @Nullable Kernel of(Builtin function, int operands) {
        return switch (function) {
            case MIN, MAX, AND, OR -> operands == 2 ? valueOf(function.name()) : null;
            case INT, IF, NOT -> valueOf(function.name());
            default -> null;
        };
    }

    static @Nullable Kernel ofDice(Builtin function) {
        return switch (function) {
            case HAPPENS, RANDBETWEEN, RAND -> valueOf(function.name());
            case DICE -> DIE;
            default -> null;
        };
    }

    boolean isTest() {
        return compareTo(EQUAL) >= 0 && compareTo(HAPPENS) <= 0;
    }

    /** For operands of this kind, which is not ANY. Operands that it does not take are ignored. */
    Kind apply(Kind kind, double[] a, double[] b, double[] c, double[] out, int count) {
        boolean whole = kind == Kind.WHOLE;
        switch (this) {
            case ADD, SUBTRACT -> {
                if (whole) {
                    add(a, this == ADD ? 1 : -1, b, out, count);
                } else {
                    addDecimals(a, this == ADD ? 1 : -1, b, out, count);
                }
            }
            case MULTIPLY -> multiply(a, b, out, count);
            case DIVIDE -> divide(a, b, out, count);
            case MIN, MAX -> extreme(a, b, this == MIN ? 1 : -1, out, count);
            case INT -> floor(a, out, count);
            case IF -> choose(a, b, c, out, count);
            case BLEND -> blend(a, b, c, out, count);
            case AND, OR -> logic(a, b, this == AND ? 0 : 1, out, count);
            case NOT -> not(a, out, count);
            case EQUAL -> compare(whole, a, b, 0, 1, 0, out, count);
            case UNEQUAL -> compare(whole, a, b, 1, 0, 1, out, count);
            case LESS -> compare(whole, a, b, 1, 0, 0, out, count);
            case AT_MOST -> compare(whole, a, b, 1, 1, 0, out, count);
            case GREATER -> compare(whole, a, b, 0, 0, 1, out, count);
            case AT_LEAST -> compare(whole, a, b, 0, 1, 1, out, count);
            default -> throw new IllegalStateException(this + " needs luck");
        }
        return this == DIVIDE ? Kind.NUMBER : this == INT || isTest() ? Kind.WHOLE : kind;
    }

    /** Says whether it has left some runs {@link Packed#PENDING}, because their operands are unusual. */
    boolean roll(long[] luck, long place, double[] a, double[] b, double[] out, int count) {
        return switch (this) {
            case HAPPENS -> happens(luck, place, a, out, count);
            case RANDBETWEEN -> between(luck, place, a, b, Double.POSITIVE_INFINITY, out, count);
            case DIE -> between(luck, place, a, b, 1, out, count);
            default -> random(luck, place, out, count);
        };
    }

    /** Rolls the pending runs that have several dice, or ends with decimals, and gives the steps that it took. Mistakes stay pending. */
    long rollPending(long[] luck, long place, double[] a, double[] b, double[] out, int count) {
        long steps = 0;
        for (int i = 0; i < count && this != HAPPENS; i++) {
            if (!Packed.is(out[i], Packed.PENDING) || !(Math.abs(a[i]) <= MAX_SIDES && Math.abs(b[i]) <= MAX_SIDES)) {
                continue;
            }
            if (this == RANDBETWEEN) {
                double least = Decimals.ceiling(a[i]);
                double sides = Decimals.floor(b[i]) - least + 1;
                out[i] = sides < 1 ? out[i] : least + Math.floor(RandomStreams.shareAt(luck[i] + place) * sides);
            } else if (a[i] >= 0 && b[i] >= 1 && Decimals.isWhole(a[i]) && Decimals.isWhole(b[i])) {
                out[i] = DicePool.sumAt(luck[i] + place, a[i], b[i]);
                steps += DicePool.stepsOfSum(a[i]);
            }
        }
        return steps;
    }

    private static void add(double[] a, double sign, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = a[i] + sign * b[i];
        }
    }

    private static void addDecimals(double[] a, double sign, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = Decimals.add(a[i], sign * b[i]);
        }
    }

    private static void multiply(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = a[i] * b[i];
        }
    }

    /** Here and below, {@code x * 0} is 0 for a number, and hands on a fault or an overflow. */
    private static void divide(double[] a, double[] b, double[] out, int count) {
        double byZero = ErrorCause.DIVISION_BY_ZERO.fault();
        for (int i = 0; i < count; i++) {
            out[i] = b[i] == 0 && Double.isFinite(a[i]) ? byZero : a[i] / b[i] + b[i] * 0;
        }
    }

    private static void extreme(double[] a, double[] b, double sign, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = (a[i] * 0 + b[i] * 0) + sign * Math.min(sign * a[i], sign * b[i]);
        }
    }

    private static void floor(double[] a, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = Double.isFinite(a[i]) ? Decimals.floor(a[i]) : a[i];
        }
    }

    /** By masking bits, since the processor cannot foresee a test of chance. */
    private static void choose(double[] test, double[] then, double[] otherwise, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            long size = Double.doubleToRawLongBits(test[i]) & Long.MAX_VALUE;
            long holds = -size >> 63;
            long chosen =
                    (Double.doubleToRawLongBits(then[i]) & holds) | (Double.doubleToRawLongBits(otherwise[i]) & ~holds);
            out[i] = size < 0x7ffL << 52 ? Double.longBitsToDouble(chosen) : test[i] * 0;
        }
    }

    private static void blend(double[] test, double[] then, double[] otherwise, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = test[i] * then[i] + (1 - test[i]) * otherwise[i];
        }
    }

    private static void logic(double[] a, double[] b, double either, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            double first = truth(a[i]);
            double second = truth(b[i]);
            out[i] = first * second + either * (first + second - 2 * first * second);
        }
    }

    private static void not(double[] a, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = 1 - truth(a[i]);
        }
    }

    /** 1 or 0, with no branch. */
    private static double truth(double x) {
        return x * 0 + Math.min(1, Math.abs(x) * 0x1p600 * 0x1p600);
    }

    /** Gives one of three answers, as the first is below, equal to or above the second. */
    private static void compare(
            boolean whole, double[] a, double[] b, double below, double equal, double above, double[] out, int count) {
        if (!whole) {
            for (int i = 0; i < count; i++) {
                out[i] = (a[i] * 0 + b[i] * 0) + (Decimals.same(a[i], b[i]) ? equal : a[i] < b[i] ? below : above);
            }
        } else if (below == above) {
            compareDistance(a, b, above - 0.5, out, count);
        } else {
            compareWhole(a, b, equal == above ? 0.5 : -0.5, above - 0.5, out, count);
        }
    }

    /** Half a step from a whole number is never 0, so dividing by its size leaves its sign. */
    private static void compareWhole(
            double[] a, double[] b, double halfStep, double halfSign, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            double gap = a[i] - b[i] + halfStep;
            out[i] = 0.5 + halfSign * (gap / Math.abs(gap));
        }
    }

    private static void compareDistance(double[] a, double[] b, double halfSign, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            double gap = Math.abs(a[i] - b[i]) - 0.5;
            out[i] = 0.5 + halfSign * (gap / Math.abs(gap));
        }
    }

    private static boolean happens(long[] luck, long place, double[] chance, double[] out, int count) {
        boolean unusual = false;
        for (int i = 0; i < count; i++) {
            if (chance[i] >= 0 && chance[i] <= 1) {
                // The sign's bit is the answer, with no branch.
                long below = Double.doubleToRawLongBits(RandomStreams.shareAt(luck[i] + place) - chance[i]) >> 63;
                out[i] = Double.longBitsToDouble(below & Double.doubleToRawLongBits(1));
            } else {
                out[i] = Packed.PENDING;
                unusual = true;
            }
        }
        return unusual;
    }

    /** One die is a number between its count, which is 1, and its sides. */
    private static boolean between(
            long[] luck, long place, double[] from, double[] to, double maxFrom, double[] out, int count) {
        boolean unusual = false;
        double minFrom = maxFrom == 1 ? 1 : -maxFrom;
        for (int i = 0; i < count; i++) {
            double sides = to[i] - from[i] + 1;
            if (from[i] >= minFrom
                    && from[i] <= maxFrom
                    && sides >= 1
                    && sides <= MAX_SIDES
                    && from[i] == (int) from[i]
                    && sides == (int) sides) {
                out[i] = from[i] + (int) (RandomStreams.shareAt(luck[i] + place) * sides);
            } else {
                out[i] = Packed.PENDING;
                unusual = true;
            }
        }
        return unusual;
    }

    private static boolean random(long[] luck, long place, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = RandomStreams.shareAt(luck[i] + place);
        }
        return false;
    }
}
