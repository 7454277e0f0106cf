/**
 * Each game's own files, in and out, as offers to a preset of its ruleset. The packages below read the bytes, and this
 * one holds what they share.
 */
@NullMarked
package levelwright.games;

import org.jspecify.annotations.NullMarked;
