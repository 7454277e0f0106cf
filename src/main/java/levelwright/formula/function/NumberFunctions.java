package levelwright.formula.function;

import levelwright.core.Decimals;
import levelwright.formula.WorkBudget;
import levelwright.formula.dice.BellCurve;
import levelwright.formula.dice.Binomial;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.value.ErrorCause;

/** The functions of plain numbers. Each gives a finite number or a packed fault. */
final class NumberFunctions {
    private static final double MAX_TRIES = 1e15;
    private static final double OVERFLOW = ErrorCause.OVERFLOW.fault();

    private NumberFunctions() {}

    static double ofOne(Builtin function, double x) {
        return switch (function) {
            case NOT -> truth(x == 0);
            case ABS -> Math.abs(x);
            case INT -> Decimals.floor(x);
            case FLOAT32 -> finite((float) x);
            case SIGN -> Math.signum(x);
            case SQRT -> x < 0 ? ErrorCause.NEGATIVE_ROOT.fault() : Math.sqrt(x);
            case EXP -> finite(Math.exp(x));
            case LN -> x <= 0 ? ErrorCause.LOGARITHM.fault() : Math.log(x);
            case LOG, LOG10 -> logarithm(x, 10);
            case FLOOR, CEILING -> toMultiple(function, x, 1);
            default -> ofTwo(function, x, 0);
        };
    }

    static double ofTwo(Builtin function, double x, double y) {
        return switch (function) {
            // These are quicker than Math.min and Math.max, which must also allow for NaN and -0.
            case MIN -> x < y ? x : y;
            case MAX -> x > y ? x : y;
            case AND -> truth(x != 0 && y != 0);
            case OR -> truth(x != 0 || y != 0);
            case ROUND -> finite(Decimals.round(x, y));
            case ROUNDUP -> finite(Decimals.roundUp(x, y));
            case ROUNDDOWN, TRUNC -> finite(Decimals.roundDown(x, y));
            case FLOOR, CEILING -> toMultiple(function, x, y);
            case MOD -> remainder(x, y);
            case POWER -> power(x, y);
            case LOG -> logarithm(x, y);
            case COMBIN -> combinations(Decimals.floor(x), Decimals.floor(y));
            default -> throw new IllegalArgumentException(function + " is not a function of two numbers");
        };
    }

    static double clamp(double x, double least, double greatest) {
        return Decimals.compare(least, greatest) > 0
                ? ErrorCause.CROSSED_LIMITS.fault()
                : Math.min(Math.max(x, least), greatest);
    }

    static double binomial(double successes, double tries, double chance, boolean cumulative, WorkBudget work) {
        double count = Decimals.floor(successes);
        double total = Decimals.floor(tries);
        if (count < 0 || count > total) {
            return ErrorCause.BAD_COUNT.fault();
        }
        if (chance < 0 || chance > 1) {
            return ErrorCause.BAD_SHARE.fault();
        }
        if (total > MAX_TRIES) {
            return ErrorCause.OVERFLOW.fault();
        }
        Binomial binomial = new Binomial((long) total, chance, work);
        return cumulative ? binomial.atMost((long) count) : binomial.exactly((long) count);
    }

    static double onBellCurve(double share, double mean, double spread) {
        return share <= 0 || share >= 1 || spread <= 0
                ? ErrorCause.BAD_BELL_CURVE.fault()
                : finite(mean + spread * BellCurve.at(share));
    }

    private static double combinations(double n, double k) {
        return k < 0 || k > n ? ErrorCause.BAD_COUNT.fault() : finite(Decimals.combinations(n, k));
    }

    /** Excel's rules, by which FLOOR(-2.5, 2) is -4. Calc's own FLOOR and CEILING refuse mixed signs. */
    private static double toMultiple(Builtin function, double x, double multiple) {
        if (x == 0 || (multiple == 0 && function == Builtin.CEILING)) {
            return 0;
        }
        if (multiple == 0) {
            return ErrorCause.DIVISION_BY_ZERO.fault();
        }
        if (x > 0 && multiple < 0) {
            return ErrorCause.NEGATIVE_MULTIPLE.fault();
        }
        return finite(
                multiple * (function == Builtin.FLOOR ? Decimals.floor(x / multiple) : Decimals.ceiling(x / multiple)));
    }

    private static double remainder(double x, double divisor) {
        if (divisor == 0) {
            return ErrorCause.DIVISION_BY_ZERO.fault();
        }
        if (Decimals.isWhole(x) && Decimals.isWhole(divisor)) {
            return (double) Math.floorMod((long) x, (long) divisor);
        }
        double times = Decimals.withoutNoise(x / divisor);
        if (Math.abs(times) >= Decimals.TOO_COARSE) {
            return ErrorCause.COARSE_REMAINDER.fault();
        }
        double rest = times != 0 && Decimals.isWhole(times) ? 0 : x - Math.floor(times) * divisor;
        return Math.abs(rest) < Math.abs(divisor) ? rest : ErrorCause.COARSE_REMAINDER.fault();
    }

    /** As in Calc, 0^0 is 1 and a negative number has odd roots. Excel gives an error for 0^0. */
    static double power(double x, double exponent) {
        if (x == 0 && exponent < 0) {
            return ErrorCause.DIVISION_BY_ZERO.fault();
        }
        double power = Decimals.power(x, exponent);
        return Double.isNaN(power) ? ErrorCause.NEGATIVE_ROOT.fault() : finite(power);
    }

    private static double logarithm(double x, double base) {
        if (x <= 0) {
            return ErrorCause.LOGARITHM.fault();
        }
        if (base <= 0 || base == 1) {
            return ErrorCause.LOGARITHM_BASE.fault();
        }
        return base == 10 ? Math.log10(x) : Math.log(x) / Math.log(base);
    }

    static double truth(boolean holds) {
        return holds ? 1 : 0;
    }

    static double finite(double value) {
        return Double.isFinite(value) ? value : OVERFLOW;
    }
}
