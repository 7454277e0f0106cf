package levelwright.rpgmaker.formula;

import org.jspecify.annotations.Nullable;

/**
 * A formula such as {@code 100 + a.mat * 4 - b.mdf * 2}, of which any term may be missing. Most have this shape, and it is worked
 * out several times as fast as a tree. The terms are added in the same order, so the result is the same to the last digit.
 */
record StatSum(double constant, int userStat, double userFactor, int targetStat, double targetFactor) {
    /** Null if the formula has any other shape. */
    static @Nullable StatSum of(Expression formula) {
        if (formula instanceof Expression.Arithmetic sum && (sum.operator() == '+' || sum.operator() == '-')) {
            StatSum start = of(sum.left());
            return start == null ? null : start.plus(sum.right(), sum.operator() == '+' ? 1 : -1);
        }
        return formula instanceof Expression.Constant number
                ? new StatSum(number.value(), 0, 0, 0, 0)
                : new StatSum(0, 0, 0, 0, 0).plus(formula, 1);
    }

    private @Nullable StatSum plus(Expression term, double sign) {
        if (term instanceof Expression.Arithmetic product && product.operator() == '*') {
            if (product.left() instanceof Expression.Constant factor) {
                return plusStat(product.right(), sign * factor.value());
            }
            return product.right() instanceof Expression.Constant factor
                    ? plusStat(product.left(), sign * factor.value())
                    : null;
        }
        return plusStat(term, sign);
    }

    private @Nullable StatSum plusStat(Expression stat, double factor) {
        if (!(stat instanceof Expression.Read read) || read.what() != Combatant.Reading.STAT || targetFactor != 0) {
            return null;
        }
        if (read.ofUser()) {
            return userFactor == 0 ? new StatSum(constant, read.id(), factor, 0, 0) : null;
        }
        return new StatSum(constant, userStat, userFactor, read.id(), factor);
    }

    double value(Combatant user, Combatant target) {
        return constant + userFactor * user.stat(userStat) + targetFactor * target.stat(targetStat);
    }
}
