/**
 * Charts as plain data, independent of any drawing library.
 */
@NullMarked
package levelwright.chart;

import org.jspecify.annotations.NullMarked;
