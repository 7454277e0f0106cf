package levelwright.rpgmaker.data;

import java.util.List;

/**
 * A state, such as poison or sleep.
 *
 * @param restriction 1 to 3 force an attack on a foe, on anyone and on an ally, and 4 forbids moving
 * @param timing when it ends once its turns are up: 1 after the battler's own actions, 2 at the round's end, and 0 never
 * @param chanceByDamage in percent; 0 if damage does not end it
 * @param steps after which it ends; 0 if walking does not end it
 */
public record State(
        int id,
        String name,
        List<Trait> traits,
        int restriction,
        int timing,
        int minTurns,
        int maxTurns,
        double chanceByDamage,
        int steps,
        boolean endsWithBattle,
        boolean endsByRestriction)
        implements Entry {
    public static final int DEATH = 1;
    public static final int CANNOT_MOVE = 4;
    public static final int AFTER_ACTIONS = 1;
    public static final int AFTER_ROUND = 2;

    /** Whether a player would want to be rid of it. */
    public boolean isHarmful() {
        return restriction > 0
                || traits.stream()
                        .anyMatch(trait -> trait.code() == Trait.SEAL_SKILL_TYPE
                                || (trait.code() == Trait.EXTRA_RATE && trait.value() < 0));
    }
}
