/**
 * Small controls and layout helpers that the whole window uses.
 */
@NullMarked
package levelwright.ui.controls;

import org.jspecify.annotations.NullMarked;
