/**
 * Finds the creatures, areas and XP files of a Neverwinter Nights module, packed or in a source folder. It only reads, and only the entries that it needs.
 */
@NullMarked
package levelwright.games.nwn.module;

import org.jspecify.annotations.NullMarked;
