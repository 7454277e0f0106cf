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

    /** The expected damage to each foe: of the skill that was weighed last, and of the best so far. */
    private double[] weighed;

    private double[] kept;

    CarefulPlayer(Sides sides) {
        this.sides = sides;
        isEasy = isEasy();
        weighed = new double[sides.troop.length];
        kept = new double[sides.troop.length];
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
            double hp = ally.hp + ally.expectedChange;
            if (hp < lowest * ally.stat(Stats.MAX_HP) && ally.isAlive()) {
                lowest = hp / ally.stat(Stats.MAX_HP);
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
        double most = best != null && best.harms() && sides.canUse(actor, best) ? weigh(actor, best, foe) : 0;
        keepWeighed();
        Repertoire skills = actor.skills();
        double reserve = skills.heals.length == 0 ? 0 : HEALS_IN_RESERVE * Sides.mpCost(actor, skills.heals[0]);
        double spare = isEasy && most > 0 ? 0 : actor.mp - reserve;
        for (Skill skill : skills.attacks) {
            double cost = Sides.mpCost(actor, skill);
            if ((cost == 0 || cost <= spare || most == 0) && sides.canUse(actor, skill)) {
                double damage = weigh(actor, skill, foe) / (cost > 0 ? WORTH_MP : 1);
                if (damage > most || (damage == most && best != null && cost < Sides.mpCost(actor, best))) {
                    most = damage;
                    best = skill;
                    keepWeighed();
                }
            }
        }
        if (best == null || most <= 0) {
            return null;
        }
        for (int index = 0; index < kept.length; index++) {
            sides.troop[index].expectedChange -= kept[index];
        }
        return new Action(best, foe);
    }

    /** Notes the skill's expected damage to each foe, and returns how much of it is of use. Damage past a foe's last HP is not. */
    private double weigh(Battler actor, Skill skill, Battler chosen) {
        boolean isAimed = skill.scope() == Skill.Scope.FOE;
        double blowsEach =
                isAimed || skill.scope().isForAll() ? 1 : (double) skill.scope().randomTargets() / livingFoes();
        double useful = 0;
        for (int index = 0; index < weighed.length; index++) {
            Battler foe = sides.troop[index];
            weighed[index] = 0;
            if (isAimed ? foe.equals(chosen) : foe.isAlive()) {
                weighed[index] = blowsEach * expected(actor, skill, foe);
                double left = foe.hp + foe.expectedChange;
                double limit = left > 0 ? left : foe.equals(chosen) ? 1 : 0;
                useful += weighed[index] < limit ? weighed[index] : limit;
            }
        }
        return useful;
    }

    private void keepWeighed() {
        double[] spare = kept;
        kept = weighed;
        weighed = spare;
    }

    private int livingFoes() {
        int living = 0;
        for (Battler foe : sides.troop) {
            living += foe.isAlive() ? 1 : 0;
        }
        return living;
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
