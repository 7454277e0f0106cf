package levelwright.rulesets.xpandclasses.game;

import java.util.Optional;
import levelwright.rulesets.classes.game.Fight;
import levelwright.rulesets.classes.game.Fighter;
import levelwright.rulesets.classes.game.WorldRules;

/**
 * All that decides a fight, besides the class.
 *
 * @param toughness each CR above the level multiplies the usual foe's vitality and damage by this
 * @param safety the lowest safety margin that counts as safe
 */
public record FightRules(WorldRules world, double toughness, double safety) {
    public double factor(int level, double cr) {
        return StrictMath.pow(toughness, cr - level);
    }

    /** With the weapon or with spells, whichever is safe and quicker. Empty for a foe past {@link Foe#MAX_SCALED}. */
    public Optional<Fight> fight(Fighter fighter, double cr) {
        int level = fighter.hero().level();
        return world.foes()
                .against(level)
                .scaled(factor(level, cr))
                .map(foe ->
                        fighter.quickest(foe, safety, way -> FightCost.of(way).seconds()));
    }
}
