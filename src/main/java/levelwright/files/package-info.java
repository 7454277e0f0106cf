/**
 * Presets and tables as bytes on disk: decoding, reading, writing and safe replacement. Every failure leaves here as a
 * message that names the file.
 */
@NullMarked
package levelwright.files;

import org.jspecify.annotations.NullMarked;
