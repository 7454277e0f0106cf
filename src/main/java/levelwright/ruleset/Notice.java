package levelwright.ruleset;

import java.util.Optional;
import levelwright.parameter.Address;
import levelwright.table.CellReference;

/** Something that a designer must be told about the current settings, and a cell that shows it, or else the field to mend. */
public record Notice(String text, CellReference cell, Optional<Address.Field> field) {
    public Notice(String text, CellReference cell) {
        this(text, cell, Optional.empty());
    }
}
