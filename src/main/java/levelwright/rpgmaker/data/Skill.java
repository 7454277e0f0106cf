package levelwright.rpgmaker.data;

import java.util.List;
import levelwright.rpgmaker.formula.DamageFormula;

/**
 * A skill or an item. A fight treats the two alike.
 *
 * @param occasion 0 always, 1 in battle, 2 from the menu, and 3 never
 * @param successRate in percent
 */
public record Skill(
        int id,
        String name,
        Cost cost,
        int occasion,
        Scope scope,
        double speed,
        double successRate,
        double repeats,
        double tpGain,
        HitType hitType,
        Damage damage,
        List<Effect> effects)
        implements Entry {
    public static final int ATTACK = 1;

    public sealed interface Cost {}

    /** A skill's. With weapon types, an actor must hold a weapon of one of them. */
    public record Points(int skillType, double mp, double tp, List<Integer> weaponTypes) implements Cost {}

    /** An item's. */
    public record Stock(double price, boolean isConsumed) implements Cost {}

    public enum HitType {
        CERTAIN,
        PHYSICAL,
        MAGICAL
    }

    /** In the engine's order. The last three are MZ's. */
    public enum Scope {
        NONE,
        FOE,
        ALL_FOES,
        RANDOM_FOE,
        TWO_RANDOM_FOES,
        THREE_RANDOM_FOES,
        FOUR_RANDOM_FOES,
        ALLY,
        ALL_ALLIES,
        DEAD_ALLY,
        ALL_DEAD_ALLIES,
        USER,
        ANY_ALLY,
        WHOLE_SIDE,
        EVERYBODY;

        public boolean isForFoes() {
            return this == FOE || this == ALL_FOES || this == EVERYBODY || randomTargets() > 0;
        }

        public boolean isForAll() {
            return this == ALL_FOES
                    || this == ALL_ALLIES
                    || this == ALL_DEAD_ALLIES
                    || this == WHOLE_SIDE
                    || this == EVERYBODY;
        }

        public boolean reachesTheDead() {
            return this == DEAD_ALLY || this == ALL_DEAD_ALLIES || this == ANY_ALLY || this == WHOLE_SIDE;
        }

        public boolean reachesTheLiving() {
            return this != DEAD_ALLY && this != ALL_DEAD_ALLIES;
        }

        public int randomTargets() {
            return switch (this) {
                case RANDOM_FOE -> 1;
                case TWO_RANDOM_FOES -> 2;
                case THREE_RANDOM_FOES -> 3;
                case FOUR_RANDOM_FOES -> 4;
                default -> 0;
            };
        }
    }

    /**
     * What the formula does.
     *
     * @param type 0 nothing, 1 and 2 HP and MP damage, 3 and 4 recovery, 5 and 6 drain
     * @param element -1 for that of the user's normal attack
     * @param variance in percent
     * @param isStandIn the designer gave the formula in place of one that we cannot follow
     */
    public record Damage(
            int type, int element, DamageFormula formula, double variance, boolean canBeCritical, boolean isStandIn) {
        public boolean isOfHp() {
            return type % 2 == 1;
        }

        public boolean isRecovery() {
            return type == 3 || type == 4;
        }

        public boolean isDrain() {
            return type >= 5;
        }
    }

    /** The codes are the engine's. */
    public record Effect(int code, int id, double first, double second) {
        public static final int RECOVER_HP = 11;
        public static final int RECOVER_MP = 12;
        public static final int GAIN_TP = 13;
        public static final int ADD_STATE = 21;
        public static final int REMOVE_STATE = 22;
        public static final int BUFF = 31;
        public static final int DEBUFF = 32;
        public static final int REMOVE_BUFF = 33;
        public static final int REMOVE_DEBUFF = 34;
        public static final int FLEE = 41;
        public static final int GROW = 42;
        public static final int LEARN = 43;
        public static final int COMMON_EVENT = 44;
    }

    public boolean isItem() {
        return cost instanceof Stock;
    }

    public boolean isUsable(boolean inBattle) {
        return occasion == 0 || occasion == (inBattle ? 1 : 2);
    }

    public boolean isKnown() {
        return damage.formula().isKnown();
    }

    /** Whether its formula takes HP from foes. */
    public boolean harms() {
        return damage.isOfHp() && !damage.isRecovery() && scope.isForFoes();
    }

    /** Whether it gives HP to living allies. */
    public boolean heals() {
        return scope != Scope.NONE
                && !scope.isForFoes()
                && scope.reachesTheLiving()
                && (damage.type() == 3 || has(Effect.RECOVER_HP));
    }

    public boolean cures(int state) {
        boolean reaches = state == State.DEATH ? scope.reachesTheDead() : scope.reachesTheLiving();
        if (!reaches || scope == Scope.NONE || scope.isForFoes()) {
            return false;
        }
        // Any HP brings the dead back.
        return (state == State.DEATH && (damage.type() == 3 || has(Effect.RECOVER_HP))) || removes(state);
    }

    private boolean removes(int state) {
        for (Effect effect : effects) {
            if (effect.code() == Effect.REMOVE_STATE && effect.id() == state) {
                return true;
            }
        }
        return false;
    }

    public boolean has(int effectCode) {
        for (Effect effect : effects) {
            if (effect.code() == effectCode) {
                return true;
            }
        }
        return false;
    }
}
