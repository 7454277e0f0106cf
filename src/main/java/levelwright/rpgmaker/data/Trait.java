package levelwright.rpgmaker.data;

/** One line of the traits of an actor, a class, a piece of gear, an enemy or a state. The codes are the engine's. */
public record Trait(int code, int id, double value) {
    public static final int ELEMENT_RATE = 11;
    public static final int DEBUFF_RATE = 12;
    public static final int STATE_RATE = 13;
    public static final int IMMUNITY = 14;
    public static final int STAT_RATE = 21;
    public static final int EXTRA_RATE = 22;
    public static final int SPECIAL_RATE = 23;
    public static final int ATTACK_ELEMENT = 31;
    public static final int ATTACK_STATE = 32;
    public static final int ATTACK_SPEED = 33;
    public static final int EXTRA_ATTACKS = 34;
    public static final int ATTACK_SKILL = 35;
    public static final int ADD_SKILL_TYPE = 41;
    public static final int SEAL_SKILL_TYPE = 42;
    public static final int ADD_SKILL = 43;
    public static final int SEAL_SKILL = 44;
    public static final int WEAPON_TYPE = 51;
    public static final int ARMOUR_TYPE = 52;
    public static final int LOCK_SLOT = 53;
    public static final int SEAL_SLOT = 54;
    public static final int DUAL_WIELD = 55;
    public static final int EXTRA_ACTION = 61;
    public static final int FLAG = 62;
    public static final int PARTY_ABILITY = 64;

    // The ids of a flag.
    public static final int AUTO_BATTLE = 0;
    public static final int GUARDS = 1;
    public static final int SUBSTITUTES = 2;
    public static final int KEEPS_TP = 3;

    // The ids of a party ability.
    public static final int HALF_ENCOUNTERS = 0;
    public static final int NO_ENCOUNTERS = 1;
    public static final int NO_SURPRISE = 2;
    public static final int MORE_FIRST_STRIKES = 3;
    public static final int DOUBLE_GOLD = 4;
    public static final int DOUBLE_DROPS = 5;
}
