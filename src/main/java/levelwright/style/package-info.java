/** The colours, fonts and borders of a spreadsheet's cells, as a workbook holds them and the grid draws them. */
@NullMarked
package levelwright.style;

import org.jspecify.annotations.NullMarked;
