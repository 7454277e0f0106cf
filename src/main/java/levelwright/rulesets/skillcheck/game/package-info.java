/**
 * Etheria's documented gates and our assumed dice, as plain records. Skills, difficulties and gates are in whole
 * tenths.
 */
@NullMarked
package levelwright.rulesets.skillcheck.game;

import org.jspecify.annotations.NullMarked;
