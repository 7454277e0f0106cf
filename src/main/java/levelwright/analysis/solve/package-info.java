/**
 * Finds settings that give cells the values that a designer wants. It counts its work in cells and never in time, so
 * the same request always gives the same answer.
 */
@NullMarked
package levelwright.analysis.solve;

import org.jspecify.annotations.NullMarked;
