/**
 * The ruleset of a designer's own inputs, formulas and tables. The language itself is in the package below, and knows
 * nothing of parameters.
 */
@NullMarked
package levelwright.rulesets.custom;

import org.jspecify.annotations.NullMarked;
