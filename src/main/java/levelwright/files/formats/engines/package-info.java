/** Unity's and Godot's files, which are read with the help of their project's other files. */
@NullMarked
package levelwright.files.formats.engines;

import org.jspecify.annotations.NullMarked;
