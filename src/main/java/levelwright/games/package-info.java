/**
 * Imports and exports a game's own files. This package holds the interfaces that the window and the command line use;
 * each game has a package below it.
 */
@NullMarked
package levelwright.games;

import org.jspecify.annotations.NullMarked;
