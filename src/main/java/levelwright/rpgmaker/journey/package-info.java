/** Players on their way through an RPG Maker game: the stages that we suggest, and all that a player does between fights. */
@NullMarked
package levelwright.rpgmaker.journey;

import org.jspecify.annotations.NullMarked;
