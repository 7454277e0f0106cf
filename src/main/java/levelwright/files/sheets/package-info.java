/**
 * A designer's spreadsheet on its way in: CSV, XLSX or the clipboard, turned into a list's entries or an overlay.
 * Whatever is unclear is refused by its cell.
 */
@NullMarked
package levelwright.files.sheets;

import org.jspecify.annotations.NullMarked;
