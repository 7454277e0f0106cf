package levelwright.rpgmaker.battle;

import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;

/** The engine's own auto battle. It ignores costs, the chance to hit, states, buffs and items. */
final class AutoBattle {
    private final Sides sides;
    private final Battler actor;
    private Action best = Action.IDLE;
    private double bestScore;

    private AutoBattle(Sides sides, Battler actor, Engine engine) {
        this.sides = sides;
        this.actor = actor;
        // If nothing scores above 0, an MV actor idles, and an MZ actor attacks.
        bestScore = engine == Engine.MV ? 0 : -Double.MAX_VALUE;
    }

    static Action choose(Sides sides, Battler actor, Engine engine) {
        AutoBattle choice = new AutoBattle(sides, actor, engine);
        Skill attack = actor.attack();
        if (attack != null) {
            choice.consider(attack, sides.canUse(actor, attack));
        }
        for (Skill skill : actor.skills().all) {
            if (sides.canUse(actor, skill)) {
                choice.consider(skill, true);
            }
        }
        return choice.best;
    }

    /** Attack is considered even if it is sealed, and then scores 0. */
    private void consider(Skill skill, boolean isUsable) {
        double score = 0;
        Battler chosen = null;
        if (isUsable) {
            for (Battler target : skill.scope().isForFoes() ? sides.troop : sides.party) {
                if (!isCandidate(skill, target)) {
                    continue;
                }
                double part = score(skill, target);
                if (skill.scope().isForAll()) {
                    score += part;
                } else if (part > score) {
                    score = part;
                    chosen = target;
                }
            }
        }
        score *= Sides.repeats(actor, skill);
        score += score > 0 ? sides.dice.getAsDouble() : 0;
        if (score > bestScore) {
            bestScore = score;
            best = new Action(skill, chosen);
        }
    }

    private boolean isCandidate(Skill skill, Battler target) {
        // A heal on one ally who is unhurt cannot score, so it need not be rolled.
        if (target.hp == target.stat(Stats.MAX_HP)
                && !skill.scope().isForFoes()
                && !skill.scope().isForAll()) {
            return false;
        }
        if (skill.scope() == Skill.Scope.USER) {
            return target.equals(actor);
        }
        return skill.scope().reachesTheLiving() ? target.isAlive() : target.isDead();
    }

    /** One sampled blow: the share of a foe's HP that it takes, or the share of an ally's that it restores. */
    private double score(Skill skill, Battler target) {
        if (!skill.damage().isOfHp()) {
            // As in the engine, this never beats another score, and spoils a sum.
            return Double.NaN;
        }
        double damage = sides.blows.roll(actor, skill, target, false);
        double max = target.stat(Stats.MAX_HP);
        return skill.scope().isForFoes() ? damage / Math.max(target.hp, 1) : Math.min(-damage, max - target.hp) / max;
    }
}
