package levelwright.formula.binding;

import java.util.List;
import java.util.Optional;
import levelwright.formula.FormulaProblem;
import levelwright.formula.SourceLocation;
import levelwright.formula.syntax.NameReference;

/**
 * A table's texts, read and with their names found.
 *
 * @param axes the rows, and then the axis across if there is one
 * @param axisSymbols for each axis, what the names in it stand for; empty if one of them cannot be used there
 * @param outputs the columns, or the one cell of a table with two axes; empty if they could not be read
 */
public record BoundTable(
        String name,
        List<BoundAxis> axes,
        List<Optional<List<Symbol>>> axisSymbols,
        SourceLocation outputLocation,
        List<Output> outputs,
        List<FormulaProblem> problems) {
    /** The key is the name's, except that a calculation typed in {@code cell} has one that no name can have. */
    public record Output(String key, NameReference reference, Symbol symbol) {}

    public boolean hasAcross() {
        return axes.size() > 1;
    }

    /** The axis along which a name changes: 0 for the rows, 1 for across, and -1 if the table has no such axis. */
    public int axisOf(Symbol symbol) {
        if (symbol instanceof Symbol.ViewColumn column) {
            return axes.stream().map(BoundAxis::form).toList().indexOf(new BoundAxis.OverView(column.view()));
        }
        return symbol instanceof Symbol.OnAxis name
                ? axes.stream().map(BoundAxis::key).toList().indexOf(name.axis())
                : -1;
    }
}
