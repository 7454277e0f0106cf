/**
 * ScrewTape's Simple XP 1.07 for Neverwinter Nights as a ruleset: its parameters, its views and the wording of their
 * explanations. The arithmetic is in {@code game}.
 */
@NullMarked
package levelwright.rulesets.simplexp;

import org.jspecify.annotations.NullMarked;
