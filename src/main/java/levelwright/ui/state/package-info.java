/**
 * What is open and what can be done with it: documents, undo, baselines, saving and exporting. Nothing here draws, so
 * all of it is tested without a window.
 */
@NullMarked
package levelwright.ui.state;

import org.jspecify.annotations.NullMarked;
