package levelwright.rpgmaker.battle;

import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;
import org.jspecify.annotations.Nullable;

/** Finds the best way for an actor to heal, revive or cure an ally. A skill comes before an item, which costs money. */
final class Remedies {
    /** A heal that gives less than this share of the patient's Max HP is not worth a turn. */
    private static final double MIN_SHARE = 0.1;

    private Remedies() {}

    /** The skill or the item that restores the most of what is missing. Of two that restore as much, it takes the cheaper. */
    static @Nullable Skill heal(Sides sides, Battler user, Battler patient, boolean mayUseItems) {
        Skill skill = bestHeal(sides, user, patient, user.skills().heals);
        return skill == null && mayUseItems ? bestHeal(sides, user, patient, sides.bag.contents()) : skill;
    }

    private static @Nullable Skill bestHeal(Sides sides, Battler user, Battler patient, Skill[] options) {
        Skill best = null;
        double most = MIN_SHARE * patient.stat(Stats.MAX_HP);
        for (Skill option : options) {
            if (!option.heals() || !isAtHand(sides, user, option, patient)) {
                continue;
            }
            double restored = 0;
            for (Battler ally : sides.party) {
                if (ally.equals(patient) || (option.scope().isForAll() && ally.isAlive())) {
                    restored += Math.min(healing(sides, user, option, ally), ally.stat(Stats.MAX_HP) - ally.hp);
                }
            }
            if (restored > most || (restored == most && best != null && costOf(option) < costOf(best))) {
                most = restored;
                best = option;
            }
        }
        return best;
    }

    /** Death is a state too. */
    static @Nullable Skill cure(Sides sides, Battler user, Battler patient, int state) {
        Skill skill = cheapestCure(sides, user, patient, state, user.skills().inMenu);
        return skill != null ? skill : cheapestCure(sides, user, patient, state, sides.bag.contents());
    }

    private static @Nullable Skill cheapestCure(
            Sides sides, Battler user, Battler patient, int state, Skill[] options) {
        Skill cheapest = null;
        for (Skill option : options) {
            if (option.cures(state)
                    && isAtHand(sides, user, option, patient)
                    && (cheapest == null || costOf(option) < costOf(cheapest))) {
                cheapest = option;
            }
        }
        return cheapest;
    }

    /** The HP that it is expected to give. */
    static double healing(Sides sides, Battler user, Skill skill, Battler patient) {
        double healing = skill.damage().type() == 3 ? -sides.blows.expected(user, skill, patient) : 0;
        for (Skill.Effect effect : skill.effects()) {
            healing += effect.code() == Skill.Effect.RECOVER_HP ? Blows.recovery(user, skill, effect, patient) : 0;
        }
        return healing * Sides.repeats(user, skill);
    }

    /** One whose formula we cannot follow is left alone. */
    private static boolean isAtHand(Sides sides, Battler user, Skill option, Battler patient) {
        return option.isKnown()
                && (option.scope() != Skill.Scope.USER || patient.equals(user))
                && sides.canUse(user, option);
    }

    private static double costOf(Skill skill) {
        return skill.cost() instanceof Skill.Points points ? points.mp() : ((Skill.Stock) skill.cost()).price();
    }
}
