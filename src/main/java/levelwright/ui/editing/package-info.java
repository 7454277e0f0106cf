/** Editing data tables and lists in the grid, with a spreadsheet's habits. */
@NullMarked
package levelwright.ui.editing;

import org.jspecify.annotations.NullMarked;
