/**
 * Brings a designer's spreadsheet into a document, from a file or the clipboard. Nothing changes until a preview has
 * been confirmed.
 */
@NullMarked
package levelwright.ui.importing;

import org.jspecify.annotations.NullMarked;
