/** Keeps the log of what happened in the window. Commands log nothing. */
@NullMarked
package levelwright.ui.log;

import org.jspecify.annotations.NullMarked;
