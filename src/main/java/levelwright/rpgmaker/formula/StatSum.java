package levelwright.rpgmaker.formula;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Lists;
import org.jspecify.annotations.Nullable;

/**
 * A formula such as {@code 100 + a.mat * 4 - b.mdf * 2}. Most have this shape, and one loop works it out several times as fast as
 * its tree. The terms are added in the same order, so the result is the same to the last digit.
 */
final class StatSum {
    /** A number, times one of the user's or the target's stats unless {@code stat} is {@link #NO_STAT}. */
    private record Term(double factor, boolean ofUser, int stat) {}

    private static final int NO_STAT = -1;

    private final Term[] terms;

    private StatSum(List<Term> terms) {
        this.terms = terms.toArray(new Term[0]);
    }

    /** Null if the formula has any other shape. */
    static @Nullable StatSum of(Expression formula) {
        List<Term> terms = new ArrayList<>();
        Expression rest = formula;
        while (rest instanceof Expression.Arithmetic sum && (sum.operator() == '+' || sum.operator() == '-')) {
            Term last = term(sum.right(), sum.operator() == '+' ? 1 : -1);
            if (last == null) {
                return null;
            }
            terms.add(0, last);
            rest = sum.left();
        }
        Term first = term(rest, 1);
        return first == null ? null : new StatSum(Lists.concat(List.of(first), terms));
    }

    private static @Nullable Term term(Expression part, double sign) {
        if (part instanceof Expression.Arithmetic product && product.operator() == '*') {
            return product.left() instanceof Expression.Constant factor
                    ? scaled(product.right(), sign * factor.value())
                    : product.right() instanceof Expression.Constant factor
                            ? scaled(product.left(), sign * factor.value())
                            : null;
        }
        return scaled(part, sign);
    }

    private static @Nullable Term scaled(Expression part, double factor) {
        if (part instanceof Expression.Constant number) {
            return new Term(factor * number.value(), false, NO_STAT);
        }
        return part instanceof Expression.Read read && read.what() == Combatant.Reading.STAT
                ? new Term(factor, read.ofUser(), read.id())
                : null;
    }

    double value(Combatant user, Combatant target) {
        double sum = 0;
        for (Term term : terms) {
            sum += term.stat == NO_STAT ? term.factor : term.factor * (term.ofUser ? user : target).stat(term.stat);
        }
        return sum;
    }
}
