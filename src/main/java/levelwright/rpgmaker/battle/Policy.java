package levelwright.rpgmaker.battle;

/** How the player fights. */
public enum Policy {
    /** Our model of a person. */
    CAREFUL,
    /** The engine's auto battle. */
    AUTO,
    /** Nothing but Attack, on the first foe that stands. */
    ATTACK
}
