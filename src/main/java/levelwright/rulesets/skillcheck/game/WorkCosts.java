package levelwright.rulesets.skillcheck.game;

import java.util.OptionalDouble;

/**
 * What the cycles of a check cost. Staff wear no tools, so for them the wear chance is 0.
 *
 * @param skilledCycles the cycles above {@code skilledAbove} (in tenths); 0 for no change
 */
public record WorkCosts(
        int cycles,
        int skilledAbove,
        int skilledCycles,
        double cycleSeconds,
        int wearChance,
        int wearDamage,
        int toolPoints,
        double cycleStamina,
        int staminaPool,
        double hunger,
        double thirst) {
    public int cyclesAt(int skill) {
        return skilledCycles > 0 && skill > skilledAbove ? skilledCycles : cycles;
    }

    public double wear(double cyclesDone) {
        return cyclesDone * wearDamage * wearChance / 100;
    }

    /** Running out of stamina aborts a check, and fractions of a point are charged only once they add up. */
    public boolean exhausts(int cyclesDone) {
        return Math.floor(cyclesDone * cycleStamina + 1e-9) > staminaPool;
    }

    /** The expected checks until a tool breaks, the one that breaks it included; empty if it never does. */
    public OptionalDouble checksPerTool(int cyclesEach) {
        int rolls = cyclesEach * wearDamage;
        if (rolls == 0 || wearChance == 0) {
            return OptionalDouble.empty();
        }
        double[] odds = new double[rolls + 1];
        odds[0] = 1;
        for (int roll = 1; roll <= rolls; roll++) {
            for (int worn = roll; worn >= 0; worn--) {
                odds[worn] = (odds[worn] * (100 - wearChance) + (worn > 0 ? odds[worn - 1] * wearChance : 0)) / 100;
            }
        }
        double[] checks = new double[toolPoints + 1];
        for (int left = 1; left <= toolPoints; left++) {
            double more = 1;
            for (int worn = 1; worn <= Math.min(rolls, left); worn++) {
                more += odds[worn] * checks[left - worn];
            }
            checks[left] = more / (1 - odds[0]);
        }
        return OptionalDouble.of(checks[toolPoints]);
    }
}
