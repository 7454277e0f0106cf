/**
 * Reads a designer's formulas and computes their tables as a spreadsheet would. A {@link Workbook} goes in and a
 * {@link Program} gives sheets and mistakes; nothing here knows of parameters, views or files.
 */
@NullMarked
package levelwright.rulesets.custom.formula;

import org.jspecify.annotations.NullMarked;
