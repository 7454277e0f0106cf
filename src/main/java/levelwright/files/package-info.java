/**
 * Tables as CSV, JSON and Markdown, patching of a game's text files, and the program's own folder with its earlier
 * saves.
 */
@NullMarked
package levelwright.files;

import org.jspecify.annotations.NullMarked;
