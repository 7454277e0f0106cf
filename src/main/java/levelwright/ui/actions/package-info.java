/**
 * Opening, saving and exporting. Nothing here draws, so it is tested without a window.
 */
@NullMarked
package levelwright.ui.actions;

import org.jspecify.annotations.NullMarked;
