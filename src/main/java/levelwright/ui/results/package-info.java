/**
 * The right-hand side of a tab: headline figures, the views, and the explanation of the selected cell.
 */
@NullMarked
package levelwright.ui.results;

import org.jspecify.annotations.NullMarked;
