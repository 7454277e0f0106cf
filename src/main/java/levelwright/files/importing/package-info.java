/** Guesses where a table goes in a preset, and plans the import. The Import dialog and the command line both present that plan. */
@NullMarked
package levelwright.files.importing;

import org.jspecify.annotations.NullMarked;
