/**
 * The ruleset {@code learn-by-doing}: how fast a character of Jagged Alliance 2 improves, and what can be farmed.
 */
@NullMarked
package levelwright.rulesets.learning;

import org.jspecify.annotations.NullMarked;
