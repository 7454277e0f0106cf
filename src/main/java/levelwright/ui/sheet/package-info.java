/** Typing into a workbook's sheet, and making sliders, views and headline figures of its cells. */
@NullMarked
package levelwright.ui.sheet;

import org.jspecify.annotations.NullMarked;
