/** Rolls of dice, computed exactly: their distributions, and which of them share a named roll. */
@NullMarked
package levelwright.formula.dice;

import org.jspecify.annotations.NullMarked;
