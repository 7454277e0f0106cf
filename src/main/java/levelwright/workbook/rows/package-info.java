/** Inserting and deleting rows: where cells and references go, and the same change in each XML part of an XLSX file. */
@NullMarked
package levelwright.workbook.rows;

import org.jspecify.annotations.NullMarked;
