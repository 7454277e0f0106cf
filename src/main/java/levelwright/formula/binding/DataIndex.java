package levelwright.formula.binding;

import static levelwright.core.Names.fold;

/** Finds the rows and columns of a data table by name. {@code key} is the heading of the rows' names. */
public record DataIndex(String key, KeyIndex rows, KeyIndex columns) {

    /** Whether this name reads the rows' own names, unless a column has it. */
    public boolean isKey(String name) {
        return fold(name).equals(fold(key)) || fold(name).equals(TableDirectory.ROW_NAMES);
    }

    boolean hasField(String name) {
        return columns.find(name) >= 0 || isKey(name);
    }
}
