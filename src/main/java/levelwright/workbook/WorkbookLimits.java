package levelwright.workbook;

import levelwright.core.BadInputException;
import levelwright.core.Numbers;

/** The sizes past which a workbook is refused. */
public final class WorkbookLimits {
    /** A preset of at most 16 MB must be able to hold a copy, which takes a third more. */
    public static final int FILE_BYTES = 10 * 1024 * 1024;

    public static final int UNPACKED_BYTES = 200 * 1024 * 1024;

    /** The unpacked size of a workbook that a table is imported from, which is never held whole. */
    public static final long STREAMED_BYTES = 4L << 30;

    public static final int SHEETS = 255;
    public static final int FORMULAS = 250_000;

    /** The characters in all the formulas together. */
    public static final int FORMULA_TEXT = 25_000_000;

    public static final int FILLED_CELLS = 1_000_000;

    /** From A1 to a sheet's last row and column. */
    public static final int SHEET_SPAN = 4_000_000;

    /** The characters in one cell, as in Excel. */
    public static final int CELL_TEXT = 32_767;

    /** A sheet's rows and stretches of empty cells that differ from their neighbours in style. Further ones are shown plain. */
    public static final int STYLE_RUNS = 200_000;

    /** Each is one pass over its sheet whenever the preset is opened. */
    public static final int ROW_EDITS = 1000;

    /** The rows that one edit adds. */
    public static final int ADDED_ROWS = 10_000;

    private WorkbookLimits() {}

    /** Refuses a count past its limit. {@code what} is a plural, such as "formulas". */
    public static void check(long count, int limit, String what) {
        if (count > limit) {
            throw new BadInputException(Numbers.fill("the workbook has more than the limit of {} ", limit) + what
                    + "; save the sheets that you want to tune as a workbook of their own");
        }
    }

    /** Refuses an empty file, and one that is too large. */
    public static void checkSize(long bytes) {
        if (bytes == 0 || bytes > FILE_BYTES) {
            throw new BadInputException(
                    bytes == 0
                            ? "the file is empty"
                            : "the workbook is larger than the limit of 10 MB; save a copy without its pictures or its largest sheets");
        }
    }
}
