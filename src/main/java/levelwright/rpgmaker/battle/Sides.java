package levelwright.rpgmaker.battle;

import java.util.Collections;
import java.util.Optional;
import java.util.function.Predicate;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Trait;
import org.jspecify.annotations.Nullable;

/** The party and its foes, and how an action finds its targets among them and is carried out. On the map there are no foes. */
final class Sides {
    final Battler[] party;
    final Battler[] troop;
    final Bag bag;
    final Dice dice;
    final Blows blows;

    private final @Nullable BattleLog log;
    /** The first {@link #targetCount} are the present action's. A skill with random targets has up to four. */
    private final Battler[] targets;

    private int targetCount;

    Sides(Game game, Battler[] party, Battler[] troop, Bag bag, Dice dice, @Nullable BattleLog log) {
        this.party = party;
        this.troop = troop;
        this.bag = bag;
        this.dice = dice;
        this.log = log;
        targets = new Battler[Math.max(4, party.length + troop.length)];
        blows = new Blows(game, dice, log);
    }

    /** The party, and then the troop. */
    Battler[] everybody() {
        Battler[] everybody = new Battler[party.length + troop.length];
        System.arraycopy(party, 0, everybody, 0, party.length);
        System.arraycopy(troop, 0, everybody, party.length, troop.length);
        return everybody;
    }

    Battler[] alliesOf(Battler battler) {
        return battler.isActor ? party : troop;
    }

    Battler[] foesOf(Battler battler) {
        return battler.isActor ? troop : party;
    }

    static @Nullable Battler firstAlive(Battler[] side) {
        for (Battler battler : side) {
            if (battler.isAlive()) {
                return battler;
            }
        }
        return null;
    }

    private static @Nullable Battler firstDead(Battler[] side) {
        for (Battler battler : side) {
            if (battler.isDead()) {
                return battler;
            }
        }
        return null;
    }

    boolean canUse(Battler user, Skill skill) {
        if (!user.canMove() || !skill.isUsable(troop.length > 0)) {
            return false;
        }
        if (!(skill.cost() instanceof Skill.Points cost)) {
            return bag.count(skill) > 0;
        }
        return user.mp >= mpCost(user, skill)
                && user.tp >= cost.tp()
                && !user.traits.seals(skill.id(), cost.skillType())
                && (cost.weaponTypes().isEmpty()
                        || !user.isActor
                        || !Collections.disjoint(cost.weaponTypes(), user.build().weaponTypes));
    }

    static double mpCost(Battler user, Skill skill) {
        return skill.cost() instanceof Skill.Points cost && cost.mp() != 0
                ? Math.floor(cost.mp() * user.traits.specialRate(Stats.MP_COST))
                : 0;
    }

    /** How often each target is struck. */
    static int repeats(Battler user, Skill skill) {
        double extra = user.traits.extraAttacks();
        return (int) (skill.repeats() + (extra > 0 && user.isAttack(skill) ? extra : 0));
    }

    /** A confused battler attacks instead. False if it idles, or can no longer use what it chose. */
    boolean perform(Battler user, Action action) {
        Skill skill = user.isConfused() ? user.attack() : action.skill();
        if (skill == null || !canUse(user, skill)) {
            return false;
        }
        findTargets(user, skill, action.target());
        int repeats = repeats(user, skill);
        if (skill.cost() instanceof Skill.Points cost) {
            user.mp -= mpCost(user, skill);
            user.tp -= cost.tp();
        } else if (((Skill.Stock) skill.cost()).isConsumed()) {
            bag.takeOne(skill);
        }
        if (log != null) {
            log.begin(user, skill.title());
        }
        Battler drinker = user;
        for (int index = 0; index < targetCount; index++) {
            for (int repeat = 0; repeat < repeats; repeat++) {
                drinker = strike(user, skill, targets[index], drinker);
            }
        }
        return true;
    }

    /**
     * A counter, a reflection or a substitute may come between. What is drained goes to {@code drinker}, and the next blow's is
     * returned: after a reflection, the engine gives all the rest to whoever reflected it.
     */
    private Battler strike(Battler user, Skill skill, Battler target, Battler drinker) {
        if (skill.hitType() == Skill.HitType.PHYSICAL
                && target.canMove()
                && dice.happens(target.traits.extraRate(Stats.COUNTER))) {
            note(target, "counters");
            Skill counter = target.attack();
            if (counter != null) {
                blows.apply(target, counter, user, target);
            }
        } else if (skill.hitType() == Skill.HitType.MAGICAL
                && dice.happens(target.traits.extraRate(Stats.REFLECTION))) {
            note(target, "reflects it");
            blows.apply(user, skill, user, target);
            return target;
        } else {
            boolean isCovered = target.isDying() && skill.hitType() != Skill.HitType.CERTAIN;
            blows.apply(user, skill, isCovered ? substituteFor(target) : target, drinker);
        }
        return drinker;
    }

    private void note(Battler target, String deed) {
        if (log != null) {
            log.add(target, deed, Optional.empty());
        }
    }

    private Battler substituteFor(Battler target) {
        for (Battler ally : alliesOf(target)) {
            if (ally.does(Trait.SUBSTITUTES)) {
                return ally;
            }
        }
        return target;
    }

    private void findTargets(Battler user, Skill skill, @Nullable Battler chosen) {
        targetCount = 0;
        Battler[] allies = alliesOf(user);
        Battler[] foes = foesOf(user);
        if (user.isConfused()) {
            add(randomOf(user.restriction == 1 || (user.restriction == 2 && dice.happens(0.5)) ? foes : allies));
            return;
        }
        switch (skill.scope()) {
            case NONE -> {}
            case USER -> add(user);
            case FOE -> add(oneOf(foes, chosen));
            case ALLY -> add(oneOf(allies, chosen));
            case RANDOM_FOE, TWO_RANDOM_FOES, THREE_RANDOM_FOES, FOUR_RANDOM_FOES -> {
                for (int draw = 0; draw < skill.scope().randomTargets(); draw++) {
                    add(randomOf(foes));
                }
            }
            case ALL_FOES -> addAll(foes, Battler::isAlive);
            case ALL_ALLIES -> addAll(allies, Battler::isAlive);
            case DEAD_ALLY -> add(chosen != null && chosen.isDead() ? chosen : firstDead(allies));
            case ALL_DEAD_ALLIES -> addAll(allies, Battler::isDead);
            case ANY_ALLY -> add(chosen);
            case WHOLE_SIDE -> addAll(allies, ally -> !(ally.isHidden && ally.isActor));
            case EVERYBODY -> {
                addAll(foes, Battler::isAlive);
                addAll(allies, Battler::isAlive);
            }
        }
    }

    /** If the chosen one has died, the first living one takes its place. */
    private @Nullable Battler oneOf(Battler[] side, @Nullable Battler chosen) {
        return chosen == null ? randomOf(side) : chosen.isAlive() ? chosen : firstAlive(side);
    }

    /** Among the living, weighted by their target rates. */
    private @Nullable Battler randomOf(Battler[] side) {
        double sum = 0;
        for (Battler battler : side) {
            sum += battler.isAlive() ? battler.traits.specialRate(Stats.TARGETED) : 0;
        }
        double left = sum * dice.getAsDouble();
        for (Battler battler : side) {
            left -= battler.isAlive() ? battler.traits.specialRate(Stats.TARGETED) : 0;
            if (left <= 0 && battler.isAlive()) {
                return battler;
            }
        }
        return null;
    }

    private void add(@Nullable Battler target) {
        if (target != null) {
            targets[targetCount++] = target;
        }
    }

    private void addAll(Battler[] side, Predicate<Battler> isWanted) {
        for (Battler battler : side) {
            if (isWanted.test(battler)) {
                add(battler);
            }
        }
    }
}
