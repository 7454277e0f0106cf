package levelwright.formula.value;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import levelwright.core.Names;
import levelwright.formula.dice.Distribution;

/** What a cell or a name came to. */
public sealed interface Outcome {
    /** Always finite, and never negative zero. */
    record Value(double number) implements Outcome {}

    record Text(String text) implements Outcome {}

    /**
     * A blank, or what follows from an empty cell of a built-in view or from an absent field.
     *
     * @param word what that cell shows, such as "never"
     */
    record Empty(String word, boolean unreached) implements Outcome {
        /** Stands before the column's name in the word for an absent field. */
        public static final String ABSENT = "needs ";
    }

    /**
     * A value that depends on dice.
     *
     * @param mean empty if some outcome is not a number
     * @param possibilities numbers first, from the least
     */
    record Rolled(OptionalDouble mean, Distribution distribution, Supplier<List<Possibility>> possibilities)
            implements Outcome {}

    record Possibility(Outcome outcome, double chance) {}

    /**
     * No value, and why.
     *
     * @param cause a few words, such as "division by zero"
     * @param origin the name of the formula where it began; empty if a mistake blocks the whole table
     * @param where the axis values at which it began, such as "level 5"; empty if it does not depend on them
     */
    record Fault(ErrorCause kind, String cause, String origin, String where) implements Outcome {

        public String message() {
            return cause
                    + (origin.isEmpty() ? "" : " in " + Names.quote(origin))
                    + (where.isEmpty() ? "" : " at " + where);
        }
    }

    /** A value's number, or a roll's mean. */
    default OptionalDouble asNumber() {
        if (this instanceof Value value) {
            return OptionalDouble.of(value.number());
        }
        return this instanceof Rolled rolled ? rolled.mean() : OptionalDouble.empty();
    }
}
