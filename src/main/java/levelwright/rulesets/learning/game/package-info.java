/**
 * Jagged Alliance 2's advancement rule and activities, in the game's integer arithmetic, and the simulation of a
 * routine. Nothing here knows of tables or parameters.
 */
@NullMarked
package levelwright.rulesets.learning.game;

import org.jspecify.annotations.NullMarked;
