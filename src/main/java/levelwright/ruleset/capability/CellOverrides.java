package levelwright.ruleset.capability;

import levelwright.core.Rational;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.table.CellReference;

/** Lets a designer override one cell with a number of their own. */
public interface CellOverrides extends Capability {
    /** Whether the cell is of a kind that can be overridden. */
    boolean canSet(Values values, CellReference cell);

    boolean isSet(Values values, CellReference cell);

    Values set(Values values, CellReference cell, Rational number);

    Values clear(Values values, CellReference cell);
}
