package levelwright.formula.evaluation;

import static levelwright.core.Names.quote;

/** What a cell or a name came to. */
public sealed interface Outcome {
    /** Always finite, and never negative zero. */
    record Value(double number) implements Outcome {}

    /**
     * No value, and why.
     *
     * @param cause a few words, such as "division by zero"
     * @param origin the name of the formula where it began; empty if a mistake blocks the whole table
     * @param where the axis values at which it began, such as "level 5"; empty if it does not depend on them
     */
    record Fault(String cause, String origin, String where) implements Outcome {
        public String message() {
            return cause + (origin.isEmpty() ? "" : " in " + quote(origin)) + (where.isEmpty() ? "" : " at " + where);
        }
    }
}
