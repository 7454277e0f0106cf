package levelwright.ruleset.capability;

import java.util.Optional;
import levelwright.table.CellReference;

/**
 * The value that a designer wants a cell to have.
 *
 * @param largestOf a range whose largest number is meant, wherever that moves to; {@code cell} is where it is now
 */
public record Target(CellReference cell, double value, Optional<String> largestOf) {
    public Target(CellReference cell, double value) {
        this(cell, value, Optional.empty());
    }
}
