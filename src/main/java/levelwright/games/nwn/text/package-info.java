/**
 * Reads and writes Neverwinter Nights' text files: award scripts and 2DA tables. It deals in the game's constants and cells, and knows no parameters.
 */
@NullMarked
package levelwright.games.nwn.text;

import org.jspecify.annotations.NullMarked;
