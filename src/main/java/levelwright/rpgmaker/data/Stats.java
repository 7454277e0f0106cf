package levelwright.rpgmaker.data;

import java.util.List;

/** The engine's ids of the eight stats, which it calls parameters, and of the rates that traits give. */
public final class Stats {
    public static final int COUNT = 8;
    public static final int MAX_HP = 0;
    public static final int MAX_MP = 1;
    public static final int ATTACK = 2;
    public static final int DEFENCE = 3;
    public static final int MAGIC_ATTACK = 4;
    public static final int AGILITY = 6;
    public static final int LUCK = 7;

    /** The editor's own words, for a project that has none. */
    public static final List<String> NAMES =
            List.of("Max HP", "Max MP", "Attack", "Defense", "M.Attack", "M.Defense", "Agility", "Luck");

    // Extra rates, which add up from 0.
    public static final int HIT = 0;
    public static final int EVASION = 1;
    public static final int CRITICAL = 2;
    public static final int CRITICAL_EVASION = 3;
    public static final int MAGIC_EVASION = 4;
    public static final int REFLECTION = 5;
    public static final int COUNTER = 6;
    public static final int HP_REGENERATION = 7;
    public static final int MP_REGENERATION = 8;
    public static final int TP_REGENERATION = 9;

    // Special rates, which multiply from 1.
    public static final int TARGETED = 0;
    public static final int GUARD = 1;
    public static final int RECOVERY = 2;
    public static final int PHARMACOLOGY = 3;
    public static final int MP_COST = 4;
    public static final int TP_CHARGE = 5;
    public static final int PHYSICAL_DAMAGE = 6;
    public static final int MAGICAL_DAMAGE = 7;
    public static final int EXPERIENCE = 9;

    private Stats() {}
}
