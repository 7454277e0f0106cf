package levelwright.ruleset;

import levelwright.parameter.Address;
import levelwright.parameter.Values;

/** A change to one setting may need changes to others, as when a renamed input is used in formulas. */
public interface ChangePropagation extends Capability {
    /** The values {@code after} a change at one address, with everything that must change along with it. */
    Values propagate(Address address, Values before, Values after);
}
