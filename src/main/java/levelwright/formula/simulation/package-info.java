/**
 * Plays a preset's simulations. {@code TurnCompiler} turns the formulas of a turn into a graph of {@code Node}s. A {@code Chain}
 * carries the exact chances through that graph, and a {@code Batch} plays many runs of it at once. {@link Player} is the entry point.
 */
@NullMarked
package levelwright.formula.simulation;

import org.jspecify.annotations.NullMarked;
