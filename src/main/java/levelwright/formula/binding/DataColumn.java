package levelwright.formula.binding;

import java.util.Optional;

/** One column of one data table, by their positions. */
public record DataColumn(int data, int column) {

    /** The column that a name reads in a table, whether as {@code monster.hp} or as {@code monster.wolf.hp}. */
    public static Optional<DataColumn> readBy(Symbol symbol, BoundTable table, Declarations declarations) {
        if (symbol instanceof Symbol.Datum datum) {
            return Optional.of(new DataColumn(datum.data(), datum.column()));
        }
        if (symbol instanceof Symbol.Field field
                && table.axisOf(field) >= 0
                && table.axes().get(table.axisOf(field)).form() instanceof BoundAxis.OverData over) {
            int column = declarations.data(over.data()).columns().find(field.column());
            return column < 0 ? Optional.empty() : Optional.of(new DataColumn(over.data(), column));
        }
        return Optional.empty();
    }

    /** A key that no name can have. */
    public String key() {
        return "@" + data + "." + column;
    }
}
