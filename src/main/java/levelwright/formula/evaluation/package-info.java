/**
 * Computes tables from the bound formulas and the inputs' values, and traces how a value was reached. {@link Program}
 * is the entry point.
 */
@NullMarked
package levelwright.formula.evaluation;

import org.jspecify.annotations.NullMarked;
