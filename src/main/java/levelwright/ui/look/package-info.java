/**
 * What all parts of the window share: the themes, the small controls that recur, and redrawing once a frame.
 */
@NullMarked
package levelwright.ui.look;

import org.jspecify.annotations.NullMarked;
