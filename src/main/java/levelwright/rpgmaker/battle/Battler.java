package levelwright.rpgmaker.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.rpgmaker.data.Build;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.Game;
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
    private static final int MAX_BUFF = 2;

    /** A state that it has, and how long that will last. */
    private static final class Affliction {
        final State state;
        int turns;
        int steps;

        Affliction(State state, int turns, int steps) {
            this.state = state;
            this.turns = turns;
            this.steps = steps;
        }
    }

    /** The actor or the enemy that it is. */
    final Entry who;

    final List<Action> actions = new ArrayList<>(2);

    double hp;
    double mp;
    double tp;
    Traits traits;
    /** The highest of its states'. */
    int restriction;
    /** It has fled, or has not appeared yet. */
    boolean isHidden;
    /** Set when a state takes its will, which in a time battle empties its gauge. */
    boolean wasInterrupted;
    /** The HP that the careful player expects it to gain or lose, by the actions chosen so far. */
    double expectedChange;

    private final Game game;
    private final Dice dice;
    private final List<Affliction> states = new ArrayList<>(0);
    private Build build;
    private final double[] stats;
    private List<Skill> learned = List.of();
    private double @Nullable [] growth;
    /** For each stat, the level of its buff, and after those eight, their turns. */
    private int @Nullable [] buffs;

    private boolean isDead;
    /** MV does not add a state back in the action that removed it. */
    private List<Integer> justRemoved = List.of();

    public Battler(Game game, Entry who, Build build, Dice dice) {
        this.game = game;
        this.who = who;
        this.build = build;
        this.dice = dice;
        traits = build.traits;
        stats = build.stats();
        hp = stats[Stats.MAX_HP];
        mp = stats[Stats.MAX_MP];
    }

    /** A copy, as it stands between fights. */
    public Battler(Battler other) {
        this(other.game, other.who, other.build, other.dice);
        other.states.forEach(held -> states.add(new Affliction(held.state, held.turns, held.steps)));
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
        build = other;

        recalculate();
        refresh();
    }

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
        return isAlive() && hp < stats[Stats.MAX_HP] / 4;
    }

    boolean canMove() {
        return !isHidden && restriction < State.CANNOT_MOVE;
    }

    boolean isConfused() {
        return restriction > 0 && canMove();
    }

    /** Guarding and substituting both need a battler that can move. */
    boolean does(int flag) {
        return traits.has(Trait.FLAG, flag) && canMove();
    }

    public @Nullable Skill attack() {
        int id = 0;
        for (Trait replacement : traits.of(Trait.ATTACK_SKILL)) {
            id = Math.max(id, replacement.id());
        }
        return game.skills().find(id == 0 || game.engine() == Engine.MV ? Skill.ATTACK : id);
    }

    @SuppressWarnings("ReferenceEquality") // A game has one object for each skill.
    boolean isAttack(Skill skill) {
        return skill == attack();
    }

    /** An actor's skills, with those that its states add. */
    List<Skill> skills() {
        Trait[] added = traits.of(Trait.ADD_SKILL);
        if (learned.isEmpty() && added.length == build.traits.of(Trait.ADD_SKILL).length) {
            return build.skills;
        }
        Stream<Skill> byStates = Stream.of(added)
                .flatMap(trait -> Stream.ofNullable(game.skills().find(trait.id())));
        return Stream.concat(Lists.concat(build.skills, learned).stream(), byStates)
                .distinct()
                .toList();
    }

    void learn(Skill skill) {
        if (build.isActor() && !learned.contains(skill)) {
            learned = Lists.concat(learned, List.of(skill));
        }
    }

    void gainHp(double change) {
        hp += change;
        refresh();
    }

    void gainMp(double change) {
        mp = Math.max(0, Math.min(mp + change, stats[Stats.MAX_MP]));
    }

    void gainTp(double change) {
        tp = Math.max(0, Math.min(tp + change, MAX_TP));
    }

    void grow(int stat, double by) {
        growth = growth == null ? new double[Stats.COUNT] : growth;
        growth[stat] += by;
        recalculate();
        refresh();
    }

    public void recoverAll() {
        states.clear();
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
        states.clear();
        recalculate();
    }

    List<State> states() {
        return states.isEmpty()
                ? List.of()
                : states.stream().map(held -> held.state).toList();
    }

    boolean hasState(int id) {
        return find(id) != null;
    }

    private @Nullable Affliction find(int id) {
        for (int index = 0; index < states.size(); index++) {
            if (states.get(index).state.id() == id) {
                return states.get(index);
            }
        }
        return null;
    }

    /** Adding a state again rolls its turns anew. */
    void addState(int id) {
        State state = game.states().find(id);
        if (state == null
                || !isAlive()
                || traits.has(Trait.IMMUNITY, id)
                || (state.endsByRestriction() && restriction > 0)
                || (!justRemoved.isEmpty() && justRemoved.contains(id))) {
            return;
        }
        int turns = state.minTurns() + (int) dice.below(1 + Math.max(state.maxTurns() - state.minTurns(), 0));
        Affliction held = find(id);
        if (held != null) {
            held.turns = turns;
            held.steps = state.steps();
            return;
        }
        if (id == State.DEATH) {
            hp = 0;
            states.clear();
            buffs = null;
        }
        boolean wasFree = restriction == 0 || id == State.DEATH;
        states.add(new Affliction(state, turns, state.steps()));
        recalculate();
        if (wasFree && restriction > 0) {
            actions.clear();
            wasInterrupted = true;
            removeStates(other -> other.state.endsByRestriction());
        }
        refresh();
    }

    void removeState(int id) {
        Affliction held = find(id);
        if (held == null) {
            return;
        }
        if (id == State.DEATH && hp == 0) {
            hp = 1;
        }
        states.remove(held);
        recalculate();
        refresh();
        if (game.engine() == Engine.MV) {
            justRemoved = Lists.concat(justRemoved, List.of(id));
        }
    }

    private void removeStates(Predicate<Affliction> ends) {
        for (int index = states.size() - 1; index >= 0; index--) {
            if (index < states.size() && ends.test(states.get(index))) {
                removeState(states.get(index).state.id());
            }
        }
    }

    void startAfresh() {
        justRemoved = List.of();
    }

    int buff(int stat) {
        return buffs == null ? 0 : buffs[stat];
    }

    /** {@code direction} is 1 for a buff, and -1 for a debuff. One cancels the other. */
    void addBuff(int stat, int direction, int turns) {
        if (!isAlive()) {
            return;
        }
        buffs = buffs == null ? new int[2 * Stats.COUNT] : buffs;
        buffs[stat] = Math.max(-MAX_BUFF, Math.min(buffs[stat] + direction, MAX_BUFF));
        if (buffs[stat] * direction > 0) {
            buffs[Stats.COUNT + stat] = Math.max(buffs[Stats.COUNT + stat], turns);
        }
        recalculate();
        refresh();
    }

    void removeBuff(int stat) {
        if (buffs != null && buffs[stat] != 0 && isAlive()) {
            buffs[stat] = 0;
            buffs[Stats.COUNT + stat] = 0;
            recalculate();
            refresh();
        }
    }

    void onBattleStart() {
        if (!traits.has(Trait.FLAG, Trait.KEEPS_TP)) {
            tp = dice.below(25);
        }
    }

    void onDamage(double damage) {
        if (!states.isEmpty()) {
            removeStates(held -> dice.happens(held.state.chanceByDamage() / 100));
        }
        gainTp(Math.floor(50 * (damage / stats[Stats.MAX_HP]) * traits.specialRate(Stats.TP_CHARGE)));
    }

    void afterItsActions() {
        startAfresh();
        removeStates(held -> held.turns == 0 && held.state.timing() == State.AFTER_ACTIONS);
        for (int stat = 0; buffs != null && stat < Stats.COUNT; stat++) {
            if (buffs[Stats.COUNT + stat] == 0) {
                removeBuff(stat);
            }
        }
    }

    void onRoundEnd() {
        startAfresh();
        if (isAlive()) {
            regenerate();
        }
        for (int index = 0; index < states.size(); index++) {
            states.get(index).turns -= states.get(index).turns > 0 ? 1 : 0;
        }
        for (int index = Stats.COUNT; buffs != null && index < buffs.length; index++) {
            buffs[index] -= buffs[index] > 0 ? 1 : 0;
        }
        removeStates(held -> held.turns == 0 && held.state.timing() == State.AFTER_ROUND);
    }

    private void regenerate() {
        double change = Math.floor(stats[Stats.MAX_HP] * traits.extraRate(Stats.HP_REGENERATION));
        if (change != 0) {
            gainHp(Math.max(change, game.rules().poisonKills() ? -hp : -Math.max(hp - 1, 0)));
        }
        gainMp(Math.floor(stats[Stats.MAX_MP] * traits.extraRate(Stats.MP_REGENERATION)));
        gainTp(Math.floor(100 * traits.extraRate(Stats.TP_REGENERATION)));
    }

    /** HP, MP and death carry over. */
    void onBattleEnd() {
        startAfresh();
        removeStates(held -> held.state.endsWithBattle());
        isHidden = false;
        actions.clear();
        tp = traits.has(Trait.FLAG, Trait.KEEPS_TP) ? tp : 0;
        if (buffs != null) {
            buffs = null;
            recalculate();
            refresh();
        }
    }

    /** On the map, every twentieth step counts as a round's end. {@code rounds} of these steps are such. */
    public void walk(int steps, int rounds) {
        for (int round = 0; round < rounds; round++) {
            onRoundEnd();
        }
        if (!states.isEmpty()) {
            states.forEach(held -> held.steps -= steps);
            removeStates(held -> held.state.steps() > 0 && held.steps <= 0);
        }
    }

    /** After a change of states, buffs or gear. */
    private void recalculate() {
        traits = build.traits;
        restriction = 0;
        isDead = false;
        for (int index = 0; index < states.size(); index++) {
            State state = states.get(index).state;
            traits = traits.with(state);
            restriction = Math.max(restriction, state.restriction());
            isDead |= state.id() == State.DEATH;
        }
        if (traits.of(Trait.IMMUNITY).length > 0
                && states.removeIf(held -> traits.has(Trait.IMMUNITY, held.state.id()))) {
            recalculate();
            return;
        }
        boolean isPlain = buffs == null
                && growth == null
                && traits.of(Trait.STAT_RATE).length == build.traits.of(Trait.STAT_RATE).length;
        for (int stat = 0; stat < Stats.COUNT; stat++) {
            stats[stat] = isPlain
                    ? build.stat(stat)
                    : build.stat(stat, traits, buff(stat), growth == null ? 0 : growth[stat]);
        }
    }

    /** HP and MP stay within their bounds, and a battler is dead exactly while it has no HP. */
    private void refresh() {
        hp = Math.max(0, Math.min(hp, stats[Stats.MAX_HP]));
        mp = Math.min(mp, stats[Stats.MAX_MP]);
        if (hp == 0) {
            addState(State.DEATH);
        } else if (isDead) {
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
            case LEVEL -> build.isActor() ? build.level : Double.NaN;
            case ACTOR_ID -> build.isActor() ? who.id() : Double.NaN;
            case ENEMY_ID -> build.isActor() ? Double.NaN : who.id();
            case ELEMENT_RATE -> traits.product(Trait.ELEMENT_RATE, id);
            case STATE_RATE -> traits.product(Trait.STATE_RATE, id);
            case HAS_STATE -> hasState(id) ? 1 : 0;
            case IS_ACTOR -> build.isActor() ? 1 : 0;
            case IS_ENEMY -> build.isActor() ? 0 : 1;
            case IS_GUARDING -> does(Trait.GUARDS) ? 1 : 0;
            case IS_DYING -> isDying() ? 1 : 0;
        };
    }
}
