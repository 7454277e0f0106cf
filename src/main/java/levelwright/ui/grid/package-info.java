/**
 * The table on a canvas, acting like a spreadsheet. It draws only the cells in sight, because a table control is too
 * slow to follow a slider.
 */
@NullMarked
package levelwright.ui.grid;

import org.jspecify.annotations.NullMarked;
