package levelwright.rpgmaker.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Repertoire;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Trait;
import levelwright.rpgmaker.data.Troop;
import org.jspecify.annotations.Nullable;

/** One fight of a party against a troop. {@link Rounds} or {@link TimeBattle} decides who acts when. */
public final class Battle {
    /** A fight that reaches so many rounds is not won. */
    public static final int MAX_ROUNDS = 100;

    public enum Result {
        WON,
        LOST,
        FLED,
        ENDLESS
    }

    /** Which side has the first strike. */
    enum Advantage {
        NONE,
        PARTY,
        TROOP
    }

    final Sides sides;
    final Game game;
    final Dice dice;

    Advantage advantage = Advantage.NONE;
    int round;
    boolean isFleeing;
    boolean hasFled;

    private final Policy policy;
    private final @Nullable BattleLog log;
    private @Nullable CarefulPlayer careful;
    private double escapeChance;

    private int actionsTaken;

    /** The party and its bag are changed by the fight. */
    public Battle(Game game, Battler[] party, Bag bag, Troop troop, Policy policy, Dice dice, @Nullable BattleLog log) {
        this.game = game;
        this.policy = policy;
        this.dice = dice;
        this.log = log;
        Battler[] enemies = new Battler[troop.members().size()];
        for (int index = 0; index < enemies.length; index++) {
            Troop.Member member = troop.members().get(index);
            enemies[index] = new Battler(game, member.enemy(), member.enemy().build(), dice);
            enemies[index].isHidden = member.isHidden();
        }
        sides = new Sides(game, party, enemies, bag, dice, log);
        if (log != null) {
            log.introduce(party);
            log.introduce(enemies);
        }
    }

    /** Only a random encounter may give a side the first strike. If {@code flees}, the party tries to escape until it does. */
    public Result fightAsEncounter(boolean flees) {
        boolean isQuicker = agilityOf(sides.party) >= agilityOf(sides.troop);
        if (dice.happens((isQuicker ? 0.05 : 0.03) * (hasAbility(sides.party, Trait.MORE_FIRST_STRIKES) ? 4 : 1))) {
            advantage = Advantage.PARTY;
        } else if (!hasAbility(sides.party, Trait.NO_SURPRISE) && dice.happens(isQuicker ? 0.03 : 0.05)) {
            advantage = Advantage.TROOP;
        }
        isFleeing = flees;
        escapeChance = 0.5 * agilityOf(sides.party) / agilityOf(sides.troop);
        return fight();
    }

    /** It throws {@link UnknownFight} if anybody could use a formula that we cannot follow. */
    public Result fight() {
        requireKnownFormulas();
        for (Battler actor : sides.party) {
            Upkeep.startBattle(actor);
        }
        for (Battler enemy : sides.troop) {
            Upkeep.startBattle(enemy);
        }
        if (game.engine().hasTimeBattles()) {
            new TimeBattle(this).play();
        } else {
            new Rounds(this).play();
        }
        endRoundInLog();
        Result result = result();
        for (Battler actor : sides.party) {
            Upkeep.endBattle(actor);
        }
        return result;
    }

    /** The rounds that it took. In a time battle, they are the turns of the quickest enemy. */
    public int rounds() {
        return Math.max(1, round);
    }

    /** By both sides. */
    public int actionsTaken() {
        return actionsTaken;
    }

    /** Only these pay. One that fled does not. */
    public List<Enemy> killed() {
        List<Enemy> killed = new ArrayList<>(sides.troop.length);
        for (Battler enemy : sides.troop) {
            if (enemy.isDead()) {
                killed.add((Enemy) enemy.who);
            }
        }
        return killed;
    }

    public static boolean hasAbility(Battler[] party, int ability) {
        for (Battler actor : party) {
            if (actor.traits.hasAbility(ability)) {
                return true;
            }
        }
        return false;
    }

    boolean isOver() {
        return hasFled || Sides.firstAlive(sides.party) == null || Sides.firstAlive(sides.troop) == null;
    }

    /** Defeat is tested before victory. */
    private Result result() {
        if (hasFled) {
            return Result.FLED;
        }
        if (Sides.firstAlive(sides.party) == null) {
            // When some have fled by a skill and the rest have fallen, MZ lets the party escape, and MV does not.
            long fled = Stream.of(sides.party).filter(actor -> actor.isHidden).count();
            return fled > (game.engine() == Engine.MV ? Math.max(0, sides.party.length - 1) : 0)
                    ? Result.FLED
                    : Result.LOST;
        }
        return Sides.firstAlive(sides.troop) == null ? Result.WON : Result.ENDLESS;
    }

    /** Each failure makes the next try likelier. */
    void tryToEscape() {
        hasFled = advantage == Advantage.PARTY || dice.happens(escapeChance);
        escapeChance += 0.1;
    }

    /** Whether the player gives its commands. */
    boolean takesCommands(Battler battler) {
        return policy != Policy.AUTO && canCallEscape(battler);
    }

    /** Escape is in the menu, which opens only for an actor who has a will of their own. */
    static boolean canCallEscape(Battler battler) {
        return battler.isActor
                && !battler.isHidden
                && battler.restriction == 0
                && !battler.traits.hasFlag(Trait.AUTO_BATTLE);
    }

    private boolean isAutomatic(Battler actor) {
        return policy == Policy.AUTO || actor.traits.hasFlag(Trait.AUTO_BATTLE);
    }

    /** Before the actors choose, so that they do not count on actions that are over. */
    void forgetPlans() {
        if (careful != null) {
            careful.forgetPlans();
        }
    }

    /** One action, and a chance of one more for each such trait. {@code turn} is for an enemy's patterns. */
    void chooseActions(Battler battler, int turn) {
        battler.actions.clear();
        if (!battler.canMove()) {
            return;
        }
        battler.actions.add(choose(battler, turn));
        for (Trait extra : battler.traits.of(Trait.EXTRA_ACTION)) {
            if (dice.happens(extra.value())) {
                battler.actions.add(choose(battler, turn));
            }
        }
    }

    private Action choose(Battler battler, int turn) {
        if (!battler.isActor) {
            return EnemyChoice.of(sides, battler, turn);
        }
        if (isAutomatic(battler)) {
            return AutoBattle.choose(sides, battler, game.engine());
        }
        if (policy == Policy.ATTACK || battler.isConfused()) {
            return Action.attack(battler, battler.isConfused() ? null : Sides.firstAlive(sides.troop));
        }
        careful = careful == null ? new CarefulPlayer(sides) : careful;
        return careful.choose(battler);
    }

    /** Takes the first of its actions off its list, and carries that out if it still can. */
    boolean act(Battler battler) {
        boolean acted = sides.perform(battler, battler.actions.removeFirst());
        actionsTaken += acted ? 1 : 0;
        return acted;
    }

    void endRoundInLog() {
        if (log != null) {
            log.endRound();
        }
    }

    private static double agilityOf(Battler[] side) {
        double sum = 0;
        for (Battler battler : side) {
            sum += battler.stat(Stats.AGILITY);
        }
        return Math.max(1, sum / Math.max(1, side.length));
    }

    private void requireKnownFormulas() {
        for (Battler actor : sides.party) {
            requireKnown(actor.attack());
            Repertoire skills = actor.skills();
            if (!skills.isKnown && (isAutomatic(actor) || policy == Policy.CAREFUL)) {
                Stream.of(isAutomatic(actor) ? skills.all : skills.inMenu).forEach(Battle::requireKnown);
            }
        }
        for (Battler enemy : sides.troop) {
            List<Enemy.Pattern> patterns = ((Enemy) enemy.who).patterns();
            for (int index = 0; !enemy.isHidden && index < patterns.size(); index++) {
                requireKnown(patterns.get(index).skill());
            }
        }
    }

    private static void requireKnown(@Nullable Skill skill) {
        if (skill != null && !skill.isKnown() && skill.isUsable(true)) {
            throw new UnknownFight(skill, skill.damage().formula().problem());
        }
    }
}
