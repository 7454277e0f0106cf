/** The ruleset {@code rpg-maker}: a designer's own MV or MZ project, played by many simulated players. Its rules are in {@code levelwright.rpgmaker}. */
@NullMarked
package levelwright.rulesets.rpgmaker;

import org.jspecify.annotations.NullMarked;
