/**
 * A preset: named settings with their checks and overlays.
 */
@NullMarked
package levelwright.preset;

import org.jspecify.annotations.NullMarked;
