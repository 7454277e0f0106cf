/**
 * Reads Jagged Alliance 2's options and character profiles, and changes the options' values in place. Parameters appear here only as their ids.
 */
@NullMarked
package levelwright.games.ja2.text;

import org.jspecify.annotations.NullMarked;
