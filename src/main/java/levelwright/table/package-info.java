/**
 * Tables of cells, the explanation that each cell carries, and references to cells.
 */
@NullMarked
package levelwright.table;

import org.jspecify.annotations.NullMarked;
