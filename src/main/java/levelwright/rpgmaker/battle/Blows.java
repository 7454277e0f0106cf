package levelwright.rpgmaker.battle;

import java.util.List;
import java.util.Optional;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Trait;
import levelwright.rpgmaker.formula.DamageFormula;
import org.jspecify.annotations.Nullable;

/** One action on one target: whether it lands, its damage, and its effects. */
public final class Blows {
    private static final int CRITICAL_FACTOR = 3;
    private static final int BARE_HANDS_ELEMENT = 1;

    private final Game game;
    private final Dice dice;
    private final @Nullable BattleLog log;
    private Optional<Blow> logged = Optional.empty();
    /** Auto battle also rolls blows, only to compare them. Those are not logged. */
    private boolean isLanding;

    public Blows(Game game, Dice dice, @Nullable BattleLog log) {
        this.game = game;
        this.dice = dice;
        this.log = log;
    }

    /** What is drained goes to {@code drinker}: the user, or whoever reflected the spell. */
    void apply(Battler user, Skill skill, Battler target, Battler drinker) {
        user.startAfresh();
        target.startAfresh();
        if (!reaches(skill.scope(), target)) {
            return;
        }
        if (!dice.happens(hitChance(user, skill)) || dice.happens(evasion(skill, target))) {
            if (log != null) {
                log.add(target, "is not hit", Optional.empty());
            }
            return;
        }
        if (log == null) {
            land(user, skill, target, drinker);
            return;
        }
        List<String> before = BattleLog.conditionOf(target);
        double hp = target.hp;
        double mp = target.mp;
        logged = Optional.empty();
        isLanding = true;
        land(user, skill, target, drinker);
        isLanding = false;
        String points =
                target.mp != mp && target.hp == hp ? change(target.mp - mp, "MP") : change(target.hp - hp, "HP");
        String effect = (target.hp != hp || target.mp != mp || logged.isPresent() ? points : "")
                + BattleLog.changeOf(target, before);
        log.add(target, effect.isEmpty() ? "is not affected" : effect.replaceFirst("^, (and )?", ""), logged);
    }

    /** MV goes on striking one who has just fled, and MZ does not. */
    private boolean reaches(Skill.Scope scope, Battler target) {
        if (target.isHidden && game.engine() != Engine.MV) {
            return scope.reachesTheLiving() && scope.reachesTheDead();
        }
        return target.isDead() ? scope.reachesTheDead() : scope.reachesTheLiving();
    }

    private static String change(double change, String unit) {
        return (change > 0 ? "gains " : "loses ") + Numbers.forExplanation(Math.abs(change)) + " " + unit;
    }

    private void land(Battler user, Skill skill, Battler target, Battler drinker) {
        if (skill.damage().type() > 0) {
            inflict(
                    skill.damage(),
                    roll(user, skill, target, dice.happens(criticalChance(user, skill, target))),
                    target,
                    drinker);
        }
        for (int index = 0; index < skill.effects().size(); index++) {
            applyEffect(user, skill, skill.effects().get(index), target);
        }
        user.gainTp(Math.floor(skill.tpGain() * user.traits.specialRate(Stats.TP_CHARGE)));
    }

    /** The damage of one blow. Recovery is negative. */
    double roll(Battler user, Skill skill, Battler target, boolean isCritical) {
        double base = base(user, skill, target);
        double elementRate = elementRate(user, skill, target);
        double damageRate = damageRate(skill, target);
        double recovery = base < 0 ? target.traits.specialRate(Stats.RECOVERY) : 1;
        double value = base * elementRate * damageRate * recovery * (isCritical ? CRITICAL_FACTOR : 1);
        // The sum of two draws, so values near the middle are the likeliest.
        double spread = skill.damage().variance() > 0
                ? Math.floor(Math.abs(value) * skill.damage().variance() / 100)
                : 0;
        double luck = dice.below(spread + 1) + dice.below(spread + 1) - spread;
        value += value >= 0 ? luck : -luck;
        double guard = value > 0 && target.does(Trait.GUARDS) ? 2 * target.traits.specialRate(Stats.GUARD) : 1;
        value /= guard;
        if (!Double.isFinite(value)) {
            throw new UnknownFight(
                    skill,
                    "it divides by 0 against " + Names.quote(target.who.title())
                            + ", which breaks the game's own HP too");
        }
        value = (double) Math.round(value);
        if (log != null && isLanding) {
            logged = Optional.of(new Blow(
                    log.nameOf(user),
                    skill,
                    chanceToLand(user, skill, target),
                    skill.damage().formula().filledIn(user, target),
                    Math.abs(base),
                    elementRate,
                    damageRate * recovery,
                    isCritical,
                    spread,
                    luck,
                    guard,
                    base < 0 ? -value : value));
        }
        return value;
    }

    /** The mean damage of one blow, with misses and critical hits, and without guarding. Recovery is negative. */
    public double expected(Battler user, Skill skill, Battler target) {
        double base = base(user, skill, target);
        return base
                * elementRate(user, skill, target)
                * damageRate(skill, target)
                * (base < 0 ? target.traits.specialRate(Stats.RECOVERY) : 1)
                * (1 + (CRITICAL_FACTOR - 1) * share(criticalChance(user, skill, target)))
                * chanceToLand(user, skill, target);
    }

    public static double chanceToLand(Battler user, Skill skill, Battler target) {
        return share(hitChance(user, skill)) * (1 - share(evasion(skill, target)));
    }

    private static double share(double chance) {
        return chance < 0 ? 0 : chance > 1 ? 1 : chance;
    }

    private double base(Battler user, Skill skill, Battler target) {
        DamageFormula formula = skill.damage().formula();
        if (!formula.isKnown()) {
            throw new UnknownFight(skill, formula.problem());
        }
        double value = formula.value(user, target, dice);
        return skill.damage().isRecovery() ? -value : value;
    }

    private static double hitChance(Battler user, Skill skill) {
        return skill.successRate()
                * 0.01
                * (skill.hitType() == Skill.HitType.PHYSICAL ? user.traits.extraRate(Stats.HIT) : 1);
    }

    private static double evasion(Skill skill, Battler target) {
        if (skill.hitType() == Skill.HitType.CERTAIN) {
            return 0;
        }
        return target.traits.extraRate(skill.hitType() == Skill.HitType.PHYSICAL ? Stats.EVASION : Stats.MAGIC_EVASION);
    }

    private static double criticalChance(Battler user, Skill skill, Battler target) {
        return skill.damage().canBeCritical()
                ? user.traits.extraRate(Stats.CRITICAL) * (1 - target.traits.extraRate(Stats.CRITICAL_EVASION))
                : 0;
    }

    private static double damageRate(Skill skill, Battler target) {
        if (skill.hitType() == Skill.HitType.CERTAIN) {
            return 1;
        }
        return target.traits.specialRate(
                skill.hitType() == Skill.HitType.PHYSICAL ? Stats.PHYSICAL_DAMAGE : Stats.MAGICAL_DAMAGE);
    }

    /** A normal attack takes the best of the user's attack elements. */
    private static double elementRate(Battler user, Skill skill, Battler target) {
        if (target.traits.of(Trait.ELEMENT_RATE).length == 0) {
            return 1;
        }
        if (skill.damage().element() >= 0) {
            return target.traits.product(Trait.ELEMENT_RATE, skill.damage().element());
        }
        boolean isBareHanded = user.isActor && user.build().weaponTypes.isEmpty();
        double best =
                isBareHanded ? target.traits.product(Trait.ELEMENT_RATE, BARE_HANDS_ELEMENT) : Double.NEGATIVE_INFINITY;
        for (Trait element : user.traits.of(Trait.ATTACK_ELEMENT)) {
            best = Math.max(best, target.traits.product(Trait.ELEMENT_RATE, element.id()));
        }
        return best == Double.NEGATIVE_INFINITY ? 1 : best;
    }

    private void inflict(Skill.Damage damage, double value, Battler target, Battler drinker) {
        if (damage.isOfHp()) {
            double taken = damage.isDrain() ? Math.min(target.hp, value) : value;
            target.gainHp(-taken);
            if (taken > 0) {
                onDamage(target, taken);
            }
            if (damage.isDrain()) {
                drinker.gainHp(taken);
            }
        } else {
            double taken = damage.isRecovery() ? value : Math.min(target.mp, value);
            target.gainMp(-taken);
            if (damage.isDrain()) {
                drinker.gainMp(taken);
            }
        }
    }

    /** Damage ends some states, and gives TP. */
    private void onDamage(Battler target, double damage) {
        for (HeldState held : target.states()) {
            if (dice.happens(held.state.chanceByDamage() / 100)) {
                target.removeState(held.state.id());
            }
        }
        target.gainTp(
                Math.floor(50 * (damage / target.stat(Stats.MAX_HP)) * target.traits.specialRate(Stats.TP_CHARGE)));
    }

    /** The HP or MP that a recovery effect gives. */
    static double recovery(Battler user, Skill skill, Skill.Effect effect, Battler target) {
        double max = target.stat(effect.code() == Skill.Effect.RECOVER_HP ? Stats.MAX_HP : Stats.MAX_MP);
        double value = (max * effect.first() + effect.second()) * target.traits.specialRate(Stats.RECOVERY);
        return Math.floor(skill.isItem() ? value * user.traits.specialRate(Stats.PHARMACOLOGY) : value);
    }

    private void applyEffect(Battler user, Skill skill, Skill.Effect effect, Battler target) {
        int id = effect.id();
        switch (effect.code()) {
            case Skill.Effect.RECOVER_HP -> target.gainHp(recovery(user, skill, effect, target));
            case Skill.Effect.RECOVER_MP -> target.gainMp(recovery(user, skill, effect, target));
            case Skill.Effect.GAIN_TP -> target.gainTp(Math.floor(effect.first()));
            case Skill.Effect.ADD_STATE -> addStates(user, skill, effect, target);
            case Skill.Effect.REMOVE_STATE -> {
                if (dice.happens(effect.first())) {
                    target.removeState(id);
                }
            }
            case Skill.Effect.BUFF -> target.addBuff(id, 1, (int) effect.first());
            case Skill.Effect.DEBUFF -> {
                if (dice.happens(target.traits.product(Trait.DEBUFF_RATE, id) * luck(user, target))) {
                    target.addBuff(id, -1, (int) effect.first());
                }
            }
            case Skill.Effect.REMOVE_BUFF, Skill.Effect.REMOVE_DEBUFF -> {
                if (target.buff(id) > 0 == (effect.code() == Skill.Effect.REMOVE_BUFF)) {
                    target.removeBuff(id);
                }
            }
            case Skill.Effect.FLEE -> target.flee();
            case Skill.Effect.GROW -> target.grow(id, Math.floor(effect.first()));
            case Skill.Effect.LEARN ->
                Optional.ofNullable(game.skills().find(id)).ifPresent(target::learn);
            // A common event is not followed, and the fight's numbers say so.
            default -> {}
        }
    }

    /** State 0 stands for each of the user's attack states. */
    private void addStates(Battler user, Skill skill, Skill.Effect effect, Battler target) {
        if (effect.id() != 0) {
            double rate = skill.hitType() == Skill.HitType.CERTAIN
                    ? 1
                    : target.traits.product(Trait.STATE_RATE, effect.id()) * luck(user, target);
            if (dice.happens(effect.first() * rate)) {
                target.addState(effect.id());
            }
            return;
        }
        for (Trait state : user.traits.of(Trait.ATTACK_STATE)) {
            double rate = target.traits.product(Trait.STATE_RATE, state.id())
                    * user.traits.sum(Trait.ATTACK_STATE, state.id());
            if (dice.happens(effect.first() * rate * luck(user, target))) {
                target.addState(state.id());
            }
        }
    }

    private static double luck(Battler user, Battler target) {
        return Math.max(1 + (user.stat(Stats.LUCK) - target.stat(Stats.LUCK)) * 0.001, 0);
    }
}
