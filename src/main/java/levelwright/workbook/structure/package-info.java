/** Finds what a workbook's cells mean: their labels, the inputs, the tables, and likely mistakes. */
@NullMarked
package levelwright.workbook.structure;

import org.jspecify.annotations.NullMarked;
