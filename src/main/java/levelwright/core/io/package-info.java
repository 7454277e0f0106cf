/**
 * Reads text files and replaces files atomically. Every failure becomes a message that names the file.
 */
@NullMarked
package levelwright.core.io;

import org.jspecify.annotations.NullMarked;
