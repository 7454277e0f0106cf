package levelwright.rpgmaker.battle;

import java.util.List;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Repertoire;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.State;
import levelwright.rpgmaker.data.Stats;
import org.jspecify.annotations.Nullable;

/**
 * Our model of a person. They revive the fallen and heal the badly hurt. Otherwise they gang up on the weakest foe with the
 * best expected damage, and save MP in easy fights. They use no buffs, states or guarding.
 */
final class CarefulPlayer {
    /** Below this share of Max HP, an ally is badly hurt. */
    private static final double BADLY_HURT = 0.4;
    /** A fight is easy if plain attacks would win it at no more than this share of the party's HP. */
    private static final double EASY = 1.0 / 3;
    /** MP is spent only on a skill that does so many times what a free one does. */
    private static final double WORTH_MP = 1.25;
    /** A healer keeps the MP for so many heals. */
    private static final int HEALS_IN_RESERVE = 2;

    private final Sides sides;
    private final boolean isEasy;

    CarefulPlayer(Sides sides) {
        this.sides = sides;
        isEasy = isEasy();
    }

    private boolean isEasy() {
        Battler foe = Sides.firstAlive(sides.troop);
        Battler leader = Sides.firstAlive(sides.party);
        if (foe == null || leader == null) {
            return true;
        }
        double partyHp = 0;
        double dealt = 0;
        for (Battler actor : sides.party) {
            Skill attack = actor.attack();
            partyHp += actor.hp;
            dealt += actor.isAlive() && attack != null && attack.harms() ? expected(actor, attack, foe) : 0;
        }
        double troopHp = 0;
        double taken = 0;
        for (Battler enemy : sides.troop) {
            if (enemy.isAlive()) {
                troopHp += enemy.hp;
                taken += worstBlow(enemy, leader);
            }
        }
        return dealt > 0 && Math.ceil(troopHp / dealt) * taken <= EASY * partyHp;
    }

    private double worstBlow(Battler enemy, Battler actor) {
        double worst = 0;
        List<Enemy.Pattern> patterns = ((Enemy) enemy.who).patterns();
        for (int index = 0; index < patterns.size(); index++) {
            Skill skill = patterns.get(index).skill();
            if (skill.harms()) {
                int targets = skill.scope().isForAll()
                        ? sides.party.length
                        : Math.max(1, skill.scope().randomTargets());
                worst = Math.max(worst, targets * expected(enemy, skill, actor));
            }
        }
        return worst;
    }

    /** Before the party chooses anew. */
    void forgetPlans() {
        for (Battler actor : sides.party) {
            actor.expectedChange = 0;
        }
        for (Battler enemy : sides.troop) {
            enemy.expectedChange = 0;
        }
    }

    Action choose(Battler actor) {
        Action help = help(actor);
        if (help != null) {
            return help;
        }
        Battler weakest = weakestFoe();
        Action attack = weakest == null ? null : attack(actor, weakest);
        // The weakest may be proof against all that this actor has.
        for (int index = 0; attack == null && index < sides.troop.length; index++) {
            attack = sides.troop[index].isAlive() ? attack(actor, sides.troop[index]) : null;
        }
        return attack != null ? attack : Action.attack(actor, weakest);
    }

    private @Nullable Action help(Battler actor) {
        Battler patient = null;
        double lowest = BADLY_HURT;
        for (Battler ally : sides.party) {
            if (ally.isDead() && ally.expectedChange == 0 && !isEasy) {
                Skill revival = Remedies.cure(sides, actor, ally, State.DEATH);
                if (revival != null) {
                    ally.expectedChange = 1;
                    return new Action(revival, ally);
                }
            }
            double share = (ally.hp + ally.expectedChange) / ally.stat(Stats.MAX_HP);
            if (ally.isAlive() && share < lowest) {
                lowest = share;
                patient = ally;
            }
        }
        Skill heal = patient == null ? null : Remedies.heal(sides, actor, patient, true);
        if (heal == null) {
            return null;
        }
        for (Battler ally : sides.party) {
            if (ally.equals(patient) || (heal.scope().isForAll() && ally.isAlive())) {
                ally.expectedChange += Remedies.healing(sides, actor, heal, ally);
            }
        }
        return new Action(heal, patient);
    }

    /** One that the others are already expected to kill comes last. */
    private @Nullable Battler weakestFoe() {
        Battler weakest = null;
        double least = Double.POSITIVE_INFINITY;
        for (Battler foe : sides.troop) {
            double left = foe.hp + foe.expectedChange > 0 ? foe.hp + foe.expectedChange : Double.MAX_VALUE;
            if (foe.isAlive() && left < least) {
                least = left;
                weakest = foe;
            }
        }
        return weakest;
    }

    /** Null if nothing that the actor has would hurt this foe. */
    private @Nullable Action attack(Battler actor, Battler foe) {
        Skill best = actor.attack();
        double most = best != null && best.harms() && sides.canUse(actor, best) ? usefulDamage(actor, best, foe) : 0;
        Repertoire skills = actor.skills();
        double reserve = skills.heals.length == 0 ? 0 : HEALS_IN_RESERVE * Sides.mpCost(actor, skills.heals[0]);
        double spare = isEasy && most > 0 ? 0 : actor.mp - reserve;
        for (Skill skill : skills.attacks) {
            double cost = Sides.mpCost(actor, skill);
            if ((cost == 0 || cost <= spare || most == 0) && sides.canUse(actor, skill)) {
                double damage = usefulDamage(actor, skill, foe) / (cost > 0 ? WORTH_MP : 1);
                if (damage > most || (damage == most && best != null && cost < Sides.mpCost(actor, best))) {
                    most = damage;
                    best = skill;
                }
            }
        }
        if (best == null || most <= 0) {
            return null;
        }
        for (Battler each : sides.troop) {
            each.expectedChange -= damageTo(actor, best, each, foe);
        }
        return new Action(best, foe);
    }

    /** Damage past a foe's last HP is of no use. */
    private double usefulDamage(Battler actor, Skill skill, Battler chosen) {
        double sum = 0;
        for (Battler foe : sides.troop) {
            double left = foe.hp + foe.expectedChange;
            sum += Math.min(damageTo(actor, skill, foe, chosen), left > 0 ? left : foe.equals(chosen) ? 1 : 0);
        }
        return sum;
    }

    private double damageTo(Battler actor, Skill skill, Battler foe, Battler chosen) {
        if (skill.scope() == Skill.Scope.FOE) {
            return foe.equals(chosen) ? expected(actor, skill, foe) : 0;
        }
        if (!foe.isAlive()) {
            return 0;
        }
        if (skill.scope().isForAll()) {
            return expected(actor, skill, foe);
        }
        int living = 0;
        for (Battler each : sides.troop) {
            living += each.isAlive() ? 1 : 0;
        }
        return expected(actor, skill, foe) * skill.scope().randomTargets() / living;
    }

    /** A blow that is countered or reflected does nothing. */
    private double expected(Battler user, Skill skill, Battler target) {
        double turnedBack = skill.hitType() == Skill.HitType.CERTAIN
                ? 0
                : target.traits.extraRate(skill.hitType() == Skill.HitType.PHYSICAL ? Stats.COUNTER : Stats.REFLECTION);
        return sides.blows.expected(user, skill, target)
                * Sides.repeats(user, skill)
                * (turnedBack < 1 ? 1 - turnedBack : 0);
    }
}
