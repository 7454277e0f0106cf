/** The settings of an RPG Maker preset, and the game and the journey that they come to. */
@NullMarked
package levelwright.rulesets.rpgmaker.parameters;

import org.jspecify.annotations.NullMarked;
