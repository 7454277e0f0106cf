package levelwright.formula.evaluation;

import java.util.List;
import java.util.function.Supplier;

/**
 * How one name came by its value.
 *
 * @param where the values of the axes that it depends on, such as "level 5, cr 2"; empty if there are none
 * @param formula as written; for a lookup, the call; otherwise empty
 * @param filledIn the formula with values in place of the names that were read; for a lookup, the points used
 * @param overridden whether the outcome was set by hand, in which case it is not what the formula gives
 * @param uses what the formula read, each once, in the order of the text
 */
public record Trace(
        Source source,
        String name,
        String where,
        String formula,
        String filledIn,
        Outcome outcome,
        boolean overridden,
        Supplier<List<Trace>> uses) {
    public enum Source {
        FORMULA,
        INPUT,
        AXIS,
        DATA,
        LOOKUP
    }
}
