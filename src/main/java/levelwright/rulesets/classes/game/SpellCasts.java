package levelwright.rulesets.classes.game;

import java.util.IntSummaryStatistics;

/**
 * The casts of Meteorstrike with which a hero opens a fight. We assume that a cast takes as long as a swing, never
 * misses, and deals its mean damage.
 *
 * @param vitalityLeft what the weapon must still take
 */
public record SpellCasts(long casts, long mana, double meanDamage, int vitalityLeft) {
    static SpellCasts none(Foe foe) {
        return new SpellCasts(0, 0, 0, foe.vitality());
    }

    /** As many as kill the foe, or as the mana pays for. */
    static SpellCasts upTo(long mana, WorldRules rules, Foe foe) {
        Meteorstrike spell = rules.skills().meteorstrike();
        IntSummaryStatistics rolls = spell.against(rules.foes().fireResistance());
        if (rolls.getSum() == 0) {
            return none(foe);
        }
        long needed = -Math.floorDiv(-foe.vitality() * rolls.getCount(), rolls.getSum());
        long casts = Math.min(needed, mana / spell.mana());
        return new SpellCasts(casts, casts * spell.mana(), rolls.getAverage(), (int)
                Math.max(0, foe.vitality() - casts * rolls.getSum() / rolls.getCount()));
    }
}
