/**
 * Reads and writes preset files, and finds the shipped presets.
 */
@NullMarked
package levelwright.preset.io;

import org.jspecify.annotations.NullMarked;
