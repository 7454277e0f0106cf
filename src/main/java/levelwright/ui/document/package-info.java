/**
 * The open presets: their edits, undo history, selected view and baselines. Nothing here draws, so it is tested without
 * a window.
 */
@NullMarked
package levelwright.ui.document;

import org.jspecify.annotations.NullMarked;
