/** Two versions of one workbook: the file with rows added or deleted, what to write into it, where its cells went, and how two sets of such edits merge. */
@NullMarked
package levelwright.workbook.versions;

import org.jspecify.annotations.NullMarked;
