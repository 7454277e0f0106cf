package levelwright.rpgmaker.formula;

/** What a damage formula can read of {@code a} and {@code b}. */
public interface Combatant {
    enum Reading {
        /** By id: Max HP is 0, and Luck is 7. */
        STAT,
        /** The class's or the enemy's own number, without gear, states and buffs. */
        BASE_STAT,
        /** By id: hit rate is 0, and TP regeneration is 9. */
        EXTRA_RATE,
        /** By id: target rate is 0, and EXP rate is 9. */
        SPECIAL_RATE,
        HP,
        MP,
        TP,
        HP_SHARE,
        MP_SHARE,
        TP_SHARE,
        LEVEL,
        ACTOR_ID,
        ENEMY_ID,
        ELEMENT_RATE,
        STATE_RATE,
        HAS_STATE,
        IS_ACTOR,
        IS_ENEMY,
        IS_GUARDING,
        IS_DYING
    }

    /** True is 1 and false is 0. What JavaScript calls undefined, such as an enemy's level, is NaN. */
    double read(Reading what, int id);

    /** The same as reading {@link Reading#STAT}. */
    double stat(int id);
}
