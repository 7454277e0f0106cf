package levelwright.rulesets.classes.game;

import java.util.OptionalDouble;

/**
 * One side's swings at the other.
 *
 * @param unlimited the chance to hit in percent, before its limits
 * @param vitality what has to be taken
 * @param hitsNeeded empty if no hit does harm
 */
public record Attack(
        int unlimited, int chance, DamageRoll roll, DamageDistribution hits, int vitality, OptionalDouble hitsNeeded) {

    /** The expected swings, misses included; empty if they never end. */
    public OptionalDouble swings() {
        if (vitality <= 0) {
            return OptionalDouble.of(0);
        }
        return chance == 0 || hitsNeeded.isEmpty()
                ? OptionalDouble.empty()
                : OptionalDouble.of(hitsNeeded.getAsDouble() * 100 / chance);
    }
}
