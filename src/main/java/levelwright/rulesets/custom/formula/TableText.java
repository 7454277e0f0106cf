package levelwright.rulesets.custom.formula;

import java.util.List;
import java.util.Optional;

/**
 * A table's texts, read and with their names found.
 *
 * @param axes the rows, and then the axis across if there is one
 * @param bounds for each axis, what the names in it stand for; empty if one of them cannot be used there
 * @param outputs the columns, or the one cell of a table with two axes; empty if they could not be read
 */
record TableText(
        String name,
        List<AxisText> axes,
        List<Optional<List<Symbol>>> bounds,
        Place outputPlace,
        List<Output> outputs,
        List<Mistake> mistakes) {
    /** The key is the name's, except that a calculation typed in {@code cell} has one that no name can have. */
    record Output(String key, Reference reference, Symbol symbol) {}

    boolean hasAcross() {
        return axes.size() > 1;
    }
}
