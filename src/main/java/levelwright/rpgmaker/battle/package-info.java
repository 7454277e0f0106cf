/**
 * The battles of RPG Maker MV and MZ, without plugins or troop events. The rules are those of the engines' core scripts.
 * {@link levelwright.rpgmaker.battle.Battle} is where to start, and {@code Blows} has one action on one target.
 */
@NullMarked
package levelwright.rpgmaker.battle;

import org.jspecify.annotations.NullMarked;
