/** Finds the tables in a folder or a game's project, where each monster may be a file of its own. */
@NullMarked
package levelwright.files.folders;

import org.jspecify.annotations.NullMarked;
