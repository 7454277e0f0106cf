/**
 * The ruleset {@code custom}: a designer's own inputs, formulas and tables. It connects settings and views to the
 * {@code formula} packages.
 */
@NullMarked
package levelwright.rulesets.custom;

import org.jspecify.annotations.NullMarked;
