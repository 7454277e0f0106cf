package levelwright.workbook.io;

import java.util.Optional;
import levelwright.workbook.CellEntry;
import levelwright.workbook.CellValue;

/**
 * What to write into one cell.
 *
 * @param entry what the designer typed there; empty if only its formula's result is new
 */
public record CellChange(Optional<CellEntry> entry, CellValue value) {
    /** Whether the spreadsheet should work it out again: it is unknown here, or its formula has never been checked. */
    boolean needsCalculating() {
        return value instanceof CellValue.Unknown
                || entry.filter(CellEntry::isFormula).isPresent();
    }
}
