package levelwright.rpgmaker.battle;

import java.util.List;
import levelwright.core.Lists;
import levelwright.rpgmaker.data.Buffs;
import levelwright.rpgmaker.data.Build;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Repertoire;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.State;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Trait;
import levelwright.rpgmaker.data.Traits;
import levelwright.rpgmaker.formula.Combatant;
import org.jspecify.annotations.Nullable;

/** An actor or an enemy, with all that a fight changes. */
public final class Battler implements Combatant {
    private static final int MAX_TP = 100;

    /** The actor or the enemy that it is. */
    final Entry who;

    final Game game;
    final Dice dice;
    final boolean isActor;
    final Action.Queue actions = new Action.Queue();

    double hp;
    double mp;
    double tp;
    Traits traits;

    @Nullable
    Buffs buffs;

    /** The highest of its states'. */
    int restriction;

    /** It has fled, or has not appeared yet. */
    boolean isHidden;

    /** Set when a state takes its will, which in a time battle empties its gauge. */
    boolean wasInterrupted;

    /** The HP that the careful player expects it to gain or lose, by the actions chosen so far. */
    double expectedChange;

    /** A state may take gear off. This is with all of it on. */
    private Build ownBuild;

    private Build build;
    private double[] stats;
    private @Nullable Skill attack;
    private Repertoire skills;
    private HeldState[] states = HeldState.NONE;
    private List<Skill> learned = List.of();
    private double @Nullable [] growth;

    private boolean isDead;

    /** MV does not add a state back in the action that removed it. */
    private HeldState[] justRemoved = HeldState.NONE;

    public Battler(Game game, Entry who, Build build, Dice dice) {
        this.game = game;
        this.who = who;
        this.build = build;
        this.dice = dice;
        ownBuild = build;
        isActor = build.isActor();
        traits = build.traits;
        stats = build.stats();
        attack = findAttack();
        skills = build.repertoire;
        hp = stats[Stats.MAX_HP];
        mp = stats[Stats.MAX_MP];
    }

    /** A copy, as it stands between fights. */
    public Battler(Battler other) {
        this(other.game, other.who, other.ownBuild, other.dice);
        for (HeldState held : other.states) {
            states = held.copy().addedTo(states);
        }
        learned = other.learned;
        growth = other.growth == null ? null : other.growth.clone();
        hp = other.hp;
        mp = other.mp;
        tp = other.tp;
        recalculate();
    }

    public Build build() {
        return build;
    }

    /** A new level or other gear does not heal. */
    public void become(Build other) {
        ownBuild = other;
        build = other;
        refresh();
    }

    @Override
    public double stat(int stat) {
        return stats[stat];
    }

    public double hp() {
        return hp;
    }

    public double mp() {
        return mp;
    }

    public Traits traits() {
        return traits;
    }

    public boolean isAlive() {
        return !isHidden && !isDead;
    }

    boolean isDead() {
        return !isHidden && isDead;
    }

    boolean isDying() {
        return hp < stats[Stats.MAX_HP] / 4 && isAlive();
    }

    boolean canMove() {
        return !isHidden && restriction < State.CANNOT_MOVE;
    }

    boolean isConfused() {
        return restriction > 0 && canMove();
    }

    /** Guarding and substituting both need a battler that can move. */
    boolean does(int flag) {
        return traits.hasFlag(flag) && canMove();
    }

    public @Nullable Skill attack() {
        return attack;
    }

    @SuppressWarnings("ReferenceEquality") // A game has one object for each skill.
    boolean isAttack(Skill skill) {
        return skill == attack;
    }

    private @Nullable Skill findAttack() {
        return game.skills().find(game.engine() == Engine.MV ? Skill.ATTACK : traits.attackSkill());
    }

    /** An actor's skills, with those that it learned in a fight and those that its states add. */
    Repertoire skills() {
        return skills;
    }

    void learn(Skill skill) {
        if (isActor && !learned.contains(skill)) {
            learned = Lists.concat(learned, List.of(skill));
            recalculate();
        }
    }

    void gainHp(double change) {
        hp = within(hp + change, stats[Stats.MAX_HP]);
        settleLifeAndDeath();
    }

    void gainMp(double change) {
        mp = within(mp + change, stats[Stats.MAX_MP]);
        settleLifeAndDeath();
    }

    void gainTp(double change) {
        tp = within(tp + change, MAX_TP);
        settleLifeAndDeath();
    }

    private static double within(double points, double max) {
        return points <= 0 ? 0 : points > max ? max : points;
    }

    void grow(int stat, double by) {
        growth = growth == null ? new double[Stats.COUNT] : growth;
        growth[stat] += by;
        refresh();
    }

    /** With growth and gear, and without rates and buffs. */
    double plainStat(int stat) {
        return build.withGear(stat) + (growth == null ? 0 : growth[stat]);
    }

    public void recoverAll() {
        states = HeldState.NONE;
        build = ownBuild;
        recalculate();
        hp = stats[Stats.MAX_HP];
        mp = stats[Stats.MAX_MP];
    }

    /** After a fight that may be lost, the fallen go on with 1 HP. */
    public void revive() {
        removeState(State.DEATH);
    }

    void flee() {
        isHidden = true;
        actions.clear();
        states = HeldState.NONE;
        refresh();
    }

    /** The caller must not change the array. */
    HeldState[] states() {
        return states;
    }

    boolean hasState(int id) {
        return HeldState.find(states, id) != null;
    }

    /** Adding a state again rolls its turns anew. */
    void addState(int id) {
        State state = game.states().find(id);
        if (state == null
                || !isAlive()
                || traits.has(Trait.IMMUNITY, id)
                || (state.endsByRestriction() && restriction > 0)
                || HeldState.find(justRemoved, id) != null) {
            return;
        }
        int range = state.maxTurns() - state.minTurns();
        int turns = state.minTurns() + (range > 0 ? (int) dice.below(1 + range) : 0);
        HeldState held = HeldState.find(states, id);
        if (held != null) {
            held.turns = turns;
            held.steps = state.steps();
            return;
        }
        boolean wasFree = restriction == 0 || id == State.DEATH;
        if (id == State.DEATH) {
            hp = 0;
            states = HeldState.NONE;
            buffs = null;
        }
        states = new HeldState(state, turns, state.steps()).addedTo(states);
        if (wasFree && state.restriction() > 0) {
            onRestricted();
        }
        refresh();
    }

    private void onRestricted() {
        actions.clear();
        wasInterrupted = true;
        for (HeldState held : states) {
            if (held.state.endsByRestriction()) {
                removeState(held.state.id());
            }
        }
    }

    void removeState(int id) {
        HeldState held = HeldState.find(states, id);
        if (held == null) {
            return;
        }
        if (id == State.DEATH && hp == 0) {
            hp = 1;
        }
        states = held.removedFrom(states);
        refresh();
        if (game.engine() == Engine.MV) {
            justRemoved = held.addedTo(justRemoved);
        }
    }

    void startAfresh() {
        if (justRemoved.length > 0) {
            justRemoved = HeldState.NONE;
        }
    }

    int buff(int stat) {
        return buffs == null ? 0 : buffs.level(stat);
    }

    /** {@code direction} is 1 for a buff, and -1 for a debuff. */
    void addBuff(int stat, int direction, int turns) {
        if (isAlive()) {
            buffs = buffs == null ? new Buffs() : buffs;
            buffs.add(stat, direction, turns);
            refresh();
        }
    }

    void removeBuff(int stat) {
        if (buffs != null && buffs.level(stat) != 0 && isAlive()) {
            buffs.remove(stat);
            refresh();
        }
    }

    void removeAllBuffs() {
        if (buffs != null && isAlive()) {
            buffs = null;
            refresh();
        }
    }

    /** The player puts back any gear that a state took off. */
    void dress() {
        if (!build.equals(ownBuild)) {
            become(ownBuild);
        }
    }

    /** On the map, every twentieth step counts as a round's end. {@code rounds} of these steps are such. */
    public void walk(int steps, int rounds) {
        for (int round = 0; round < rounds; round++) {
            Upkeep.endRound(this);
        }
        Upkeep.takeSteps(this, steps);
    }

    /** After a change of states, buffs or gear. */
    private void refresh() {
        recalculate();
        mp = within(mp, stats[Stats.MAX_MP]);
        gainHp(0);
    }

    private void recalculate() {
        traits = build.traits;
        restriction = 0;
        isDead = false;
        for (HeldState held : states) {
            traits = traits.with(held.state);
            restriction = Math.max(restriction, held.state.restriction());
            isDead |= held.state.id() == State.DEATH;
        }
        if (!traits.equals(build.traits) && (loseUnwearableGear() || loseResistedStates())) {
            recalculate();
            return;
        }
        attack = findAttack();
        skills = learned.isEmpty() && !traits.changesSkillsOf(build.traits)
                ? build.repertoire
                : build.repertoireWith(learned, traits);
        if (buffs == null && growth == null && !traits.changesStatsOf(build.traits)) {
            stats = build.stats();
        } else {
            stats = new double[Stats.COUNT];
            for (int stat = 0; stat < Stats.COUNT; stat++) {
                stats[stat] = game.engine()
                        .stat(stat, plainStat(stat), traits.product(Trait.STAT_RATE, stat), buff(stat), isActor);
            }
        }
    }

    private boolean loseUnwearableGear() {
        Build before = build;
        build = build.under(traits);
        return !build.equals(before);
    }

    private boolean loseResistedStates() {
        int before = states.length;
        for (HeldState held : states) {
            states = traits.has(Trait.IMMUNITY, held.state.id()) ? held.removedFrom(states) : states;
        }
        return states.length < before;
    }

    /** It is dead exactly while it has no HP, unless it is immune to death. */
    void settleLifeAndDeath() {
        if (hp == 0 && !isDead) {
            addState(State.DEATH);
        } else if (hp > 0 && isDead) {
            removeState(State.DEATH);
        }
    }

    @Override
    public double read(Reading what, int id) {
        return switch (what) {
            case STAT -> stats[id];
            case BASE_STAT -> build.base(id);
            case EXTRA_RATE -> traits.extraRate(id);
            case SPECIAL_RATE -> traits.specialRate(id);
            case HP -> hp;
            case MP -> mp;
            case TP -> tp;
            case HP_SHARE -> hp / stats[Stats.MAX_HP];
            case MP_SHARE -> stats[Stats.MAX_MP] > 0 ? mp / stats[Stats.MAX_MP] : 0;
            case TP_SHARE -> tp / MAX_TP;
            case LEVEL -> isActor ? build.level : Double.NaN;
            case ACTOR_ID -> isActor ? who.id() : Double.NaN;
            case ENEMY_ID -> isActor ? Double.NaN : who.id();
            case ELEMENT_RATE -> traits.product(Trait.ELEMENT_RATE, id);
            case STATE_RATE -> traits.product(Trait.STATE_RATE, id);
            case HAS_STATE -> hasState(id) ? 1 : 0;
            case IS_ACTOR -> isActor ? 1 : 0;
            case IS_ENEMY -> isActor ? 0 : 1;
            case IS_GUARDING -> does(Trait.GUARDS) ? 1 : 0;
            case IS_DYING -> isDying() ? 1 : 0;
        };
    }
}
