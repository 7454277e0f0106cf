package levelwright.formula.evaluation;

import java.util.List;
import levelwright.formula.Decimals;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Expression;
import levelwright.formula.syntax.Operator;

/**
 * Computes one expression. A fault is told to the subclass and travels up as NaN, and nothing more is computed after
 * it, so the first cause is the one that stays.
 */
abstract class ExpressionEvaluator {
    /** The value of a name in a row, or NaN if it has a fault. */
    abstract double read(int reference, int row);

    abstract double lookUp(int reference, Builtin function, double x);

    abstract void failed(ErrorCause cause);

    final double evaluate(Expression expression, int row) {
        if (expression instanceof Expression.Name name) {
            return read(name.reference(), row);
        }
        if (expression instanceof Expression.Constant constant) {
            return constant.value();
        }
        if (expression instanceof Expression.Chain chain) {
            return chain(chain, row);
        }
        if (expression instanceof Expression.Call call) {
            return call(call.function(), call.arguments(), row);
        }
        if (expression instanceof Expression.LookupCall lookup) {
            double x = evaluate(lookup.x(), row);
            return Double.isNaN(x) ? x : finite(lookUp(lookup.reference(), lookup.function(), x));
        }
        return -evaluate(((Expression.Negation) expression).operand(), row);
    }

    private double chain(Expression.Chain chain, int row) {
        double value = evaluate(chain.first(), row);
        for (int i = 0; i < chain.links().size() && !Double.isNaN(value); i++) {
            Expression.Link link = chain.links().get(i);
            double operand = evaluate(link.operand(), row);
            value = Double.isNaN(operand) ? operand : apply(link.operator(), value, operand);
        }
        return value;
    }

    private double apply(Operator operator, double a, double b) {
        return switch (operator) {
            case EQUAL -> truth(Decimals.same(a, b));
            case UNEQUAL -> truth(!Decimals.same(a, b));
            case LESS -> truth(Decimals.compare(a, b) < 0);
            case AT_MOST -> truth(Decimals.compare(a, b) <= 0);
            case GREATER -> truth(Decimals.compare(a, b) > 0);
            case AT_LEAST -> truth(Decimals.compare(a, b) >= 0);
            case ADD -> finite(Decimals.add(a, b));
            case SUBTRACT -> finite(Decimals.add(a, -b));
            case MULTIPLY -> finite(a * b);
            case DIVIDE -> b == 0 ? fail(ErrorCause.DIVISION_BY_ZERO) : finite(a / b);
            case POWER -> power(a, b);
        };
    }

    private double call(Builtin function, List<Expression> arguments, int row) {
        if (arguments.isEmpty()) {
            return truth(function == Builtin.TRUE);
        }
        if (function == Builtin.PREVIOUS) {
            return row == 0 ? evaluate(arguments.get(1), row) : evaluate(arguments.get(0), row - 1);
        }
        double x = evaluate(arguments.get(0), row);
        if (Double.isNaN(x)) {
            return x;
        }
        return switch (function) {
            case IF -> x != 0 ? evaluate(arguments.get(1), row) : optional(arguments, 2, 0, row);
            case AND, OR, MIN, MAX -> aggregate(function, x, arguments, row);
            case CLAMP -> clamp(x, arguments, row);
            case NOT -> truth(x == 0);
            case ABS -> Math.abs(x);
            case INT -> Decimals.floor(x);
            case SQRT -> x < 0 ? fail(ErrorCause.NEGATIVE_ROOT) : Math.sqrt(x);
            case EXP -> finite(Math.exp(x));
            case LN -> x <= 0 ? fail(ErrorCause.LOGARITHM) : Math.log(x);
            case LOG -> applyBinary(function, x, optional(arguments, 1, 10, row));
            case FLOOR, CEILING -> applyBinary(function, x, optional(arguments, 1, 1, row));
            default -> applyBinary(function, x, optional(arguments, 1, 0, row));
        };
    }

    private double optional(List<Expression> arguments, int index, double otherwise, int row) {
        return index < arguments.size() ? evaluate(arguments.get(index), row) : otherwise;
    }

    private double applyBinary(Builtin function, double x, double y) {
        if (Double.isNaN(y)) {
            return y;
        }
        return switch (function) {
            case ROUND -> finite(Decimals.round(x, y));
            case ROUNDUP -> finite(Decimals.roundUp(x, y));
            case ROUNDDOWN, TRUNC -> finite(Decimals.roundDown(x, y));
            case FLOOR, CEILING -> toMultiple(function, x, y);
            case MOD -> remainder(x, y);
            case POWER -> power(x, y);
            case LOG -> logarithm(x, y);
            default -> throw new IllegalArgumentException(function + " is not a function of two numbers");
        };
    }

    /** As in a spreadsheet, AND and OR compute every test, so a fault in any of them is theirs too. */
    private double aggregate(Builtin function, double first, List<Expression> arguments, int row) {
        double value = function == Builtin.AND || function == Builtin.OR ? truth(first != 0) : first;
        for (int i = 1; i < arguments.size(); i++) {
            double next = evaluate(arguments.get(i), row);
            if (Double.isNaN(next)) {
                return next;
            }
            value = switch (function) {
                case AND -> truth(value != 0 && next != 0);
                case OR -> truth(value != 0 || next != 0);
                case MIN -> Math.min(value, next);
                default -> Math.max(value, next);
            };
        }
        return value;
    }

    private double clamp(double x, List<Expression> arguments, int row) {
        double least = evaluate(arguments.get(1), row);
        double greatest = Double.isNaN(least) ? least : evaluate(arguments.get(2), row);
        if (Double.isNaN(greatest)) {
            return greatest;
        }
        return Decimals.compare(least, greatest) > 0
                ? fail(ErrorCause.CROSSED_LIMITS)
                : Math.min(Math.max(x, least), greatest);
    }

    /** Excel's rules, by which FLOOR(-2.5, 2) is -4. Calc's own FLOOR and CEILING refuse mixed signs. */
    private double toMultiple(Builtin function, double x, double multiple) {
        if (x == 0 || (multiple == 0 && function == Builtin.CEILING)) {
            return 0;
        }
        if (multiple == 0) {
            return fail(ErrorCause.DIVISION_BY_ZERO);
        }
        if (x > 0 && multiple < 0) {
            return fail(ErrorCause.NEGATIVE_MULTIPLE);
        }
        return finite(
                multiple * (function == Builtin.FLOOR ? Decimals.floor(x / multiple) : Decimals.ceiling(x / multiple)));
    }

    private double remainder(double x, double divisor) {
        if (divisor == 0) {
            return fail(ErrorCause.DIVISION_BY_ZERO);
        }
        if (Decimals.isWhole(x) && Decimals.isWhole(divisor)) {
            return (double) Math.floorMod((long) x, (long) divisor);
        }
        double times = Decimals.withoutNoise(x / divisor);
        if (Math.abs(times) >= Decimals.TOO_COARSE) {
            return fail(ErrorCause.COARSE_REMAINDER);
        }
        double rest = times != 0 && Decimals.isWhole(times) ? 0 : x - Math.floor(times) * divisor;
        return Math.abs(rest) < Math.abs(divisor) ? rest : fail(ErrorCause.COARSE_REMAINDER);
    }

    /** As in Calc, 0^0 is 1 and a negative number has odd roots. */
    private double power(double x, double exponent) {
        if (x == 0 && exponent < 0) {
            return fail(ErrorCause.DIVISION_BY_ZERO);
        }
        if (x >= 0 || exponent == Math.rint(exponent)) {
            return finite(Math.pow(x, exponent));
        }
        double root = Math.rint(1 / exponent);
        return Math.abs(root % 2) == 1 && Decimals.same(1 / root, exponent)
                ? finite(-Math.pow(-x, exponent))
                : fail(ErrorCause.NEGATIVE_ROOT);
    }

    private double logarithm(double x, double base) {
        if (x <= 0) {
            return fail(ErrorCause.LOGARITHM);
        }
        if (base <= 0 || base == 1) {
            return fail(ErrorCause.LOGARITHM_BASE);
        }
        return base == 10 ? Math.log10(x) : Math.log(x) / Math.log(base);
    }

    private static double truth(boolean holds) {
        return holds ? 1 : 0;
    }

    private double finite(double value) {
        return Double.isFinite(value) ? value : fail(ErrorCause.OVERFLOW);
    }

    final double fail(ErrorCause cause) {
        failed(cause);
        return Double.NaN;
    }
}
