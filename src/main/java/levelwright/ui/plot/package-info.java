/**
 * Charts in the window: JFreeChart figures with a read-out, zoom, and a selection shared with the grid.
 */
@NullMarked
package levelwright.ui.plot;

import org.jspecify.annotations.NullMarked;
