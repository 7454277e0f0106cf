/**
 * The ruleset {@code simple-xp}: ScrewTape's Simple XP 1.07 for Neverwinter Nights.
 */
@NullMarked
package levelwright.rulesets.simplexp;

import org.jspecify.annotations.NullMarked;
