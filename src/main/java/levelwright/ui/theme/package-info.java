/**
 * The light and dark themes.
 */
@NullMarked
package levelwright.ui.theme;

import org.jspecify.annotations.NullMarked;
