package levelwright.ruleset.capability;

import levelwright.core.Rational;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.table.CellReference;

/** Lets a designer override one cell with a number of their own. */
public interface CellOverrides extends Capability {
    boolean isSet(Values values, CellReference cell);

    Values set(Values values, CellReference cell, Rational number);

    Values clear(Values values, CellReference cell);
}
