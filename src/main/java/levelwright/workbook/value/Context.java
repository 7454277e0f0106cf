package levelwright.workbook.value;

import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;

/** What a function may ask of the calculation that calls it. */
public interface Context {
    Workbook workbook();

    /** The formula's own cell. For an array formula, that is its first. */
    SheetCell cell();

    /** Whether the workbook comes from Google Sheets, whose rules differ from Excel's in a few places. */
    boolean isGoogle();

    /** Stops the formula if the cell is unknown, or is still to be computed. */
    CellValue read(int sheet, int row, int column);

    /** Stops the formula unless every one of these cells can be read. */
    void require(CellArea area);

    /** Counts work, and stops a formula that does too much. A step is about one cell read or made. */
    void spend(long steps);

    /** The formula's next random number, from 0 to 1. It repeats in every calculation of the same run. */
    double random();

    /** The cells that INDIRECT's text names, or #REF!. */
    Operand resolve(String text);

    RangeCache cache();
}
