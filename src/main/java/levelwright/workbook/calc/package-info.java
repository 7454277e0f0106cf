/** Computes a workbook's formulas with Apache POI, and decides which results can be trusted. */
@NullMarked
package levelwright.workbook.calc;

import org.jspecify.annotations.NullMarked;
