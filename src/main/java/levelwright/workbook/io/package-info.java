/** Reads a workbook's file, and writes changed cells back into a copy of it. */
@NullMarked
package levelwright.workbook.io;

import org.jspecify.annotations.NullMarked;
