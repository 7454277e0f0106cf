/** A game's own data files: reading JSON, YAML and plain lists as sheets, and writing values back into them. */
@NullMarked
package levelwright.files.data;

import org.jspecify.annotations.NullMarked;
