/**
 * What a ruleset is: its parameters and views, the settings for them, and the evaluator that computes its tables. It
 * knows no particular game; those are in {@code rulesets}.
 */
@NullMarked
package levelwright.ruleset;

import org.jspecify.annotations.NullMarked;
