package levelwright.workbook.versions;

import java.util.Optional;
import java.util.OptionalInt;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellEntry;
import levelwright.workbook.structure.Direction;

/** Where a workbook's cells are in a later version. */
public interface Moves {
    /** The rows or the columns from one to another. */
    record Lines(int first, int last) {}

    /** Empty if it is gone. */
    OptionalInt sheet(int sheet);

    /** Where some rows or columns are now, if they still lie together. */
    Optional<Lines> lines(int sheet, Direction direction, int first, int last);

    Optional<CellArea> of(CellArea area);

    default Optional<CellAddress> of(CellAddress cell) {
        return of(CellArea.of(cell)).map(CellArea::first);
    }

    /** The formula of the cell that was at this address, once its references have followed their cells. */
    String formula(String formula, CellAddress own);

    default CellEntry entry(CellEntry entry, CellAddress own) {
        return entry.isFormula() ? CellEntry.ofFormula(formula(entry.formula(), own)) : entry;
    }
}
