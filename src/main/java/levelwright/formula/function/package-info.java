/** What the operators and functions compute, for numbers, text, ranges and rolls. */
@NullMarked
package levelwright.formula.function;

import org.jspecify.annotations.NullMarked;
