/** Finds the tables in a game's own data files, and makes them sheets whose values can be written back. */
@NullMarked
package levelwright.files.data;

import org.jspecify.annotations.NullMarked;
