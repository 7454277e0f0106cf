/** A designer's spreadsheet as immutable data: its sheets, cells and formulas as the file holds them. */
@NullMarked
package levelwright.workbook;

import org.jspecify.annotations.NullMarked;
