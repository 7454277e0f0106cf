/**
 * Finds what each name refers to, and the order in which to compute the formulas. This depends only on the texts, so
 * moving a slider does not repeat it.
 */
@NullMarked
package levelwright.formula.binding;

import org.jspecify.annotations.NullMarked;
