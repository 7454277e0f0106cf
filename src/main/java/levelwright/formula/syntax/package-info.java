/**
 * Parses a formula's text into an expression tree.
 */
@NullMarked
package levelwright.formula.syntax;

import org.jspecify.annotations.NullMarked;
