package levelwright.rulesets.classes.game;

import java.util.Arrays;
import java.util.OptionalDouble;

/**
 * The expected number of hits that take each amount of vitality. Vitality ÷ mean damage would be too low, since the last
 * hit is partly wasted. Each answer builds on those for less vitality, so the table grows as far as it is asked.
 */
final class HitsTable {
    private final DamageDistribution.Run[] harmful;
    private final double anyHarm;

    /** How many amounts of vitality, from 0, have been worked out. The arrays have room for more. */
    private int known = 1;

    /** Running totals of the answers: over every amount and, if a hit may be doubled, over every second amount. */
    private final double[][] totals;

    HitsTable(DamageDistribution distribution) {
        harmful = distribution.harmful().toArray(DamageDistribution.Run[]::new);
        anyHarm = distribution.harmful().stream()
                .mapToDouble(DamageDistribution.Run::mass)
                .sum();
        totals = new double[distribution.harmful().stream().anyMatch(run -> run.stride() == 2) ? 2 : 1][1];
    }

    int size() {
        return totals[0].length - 1;
    }

    /** Empty if no hit does harm. */
    OptionalDouble toTake(int vitality) {
        if (vitality <= 0) {
            return OptionalDouble.of(0);
        }
        if (harmful.length == 0) {
            return OptionalDouble.empty();
        }
        if (vitality >= known) {
            growTo(vitality);
        }
        return OptionalDouble.of(hitsToTake(vitality));
    }

    /** One hit, and then the hits for what it leaves. The totals must be known for all less vitality. */
    private double hitsToTake(int vitality) {
        double needed = 1;
        for (DamageDistribution.Run run : harmful) {
            double[] total = totals[run.stride() - 1];
            needed += run.chance()
                    * (total[Math.max(0, vitality - run.low())]
                            - total[Math.max(0, vitality - run.high() - run.stride())]);
        }
        return needed / anyHarm;
    }

    private void growTo(int vitality) {
        if (vitality >= totals[0].length) {
            // With room to spare, since the next foe is mostly tougher.
            int room = Math.max(vitality + 1, 2 * totals[0].length);
            Arrays.setAll(totals, stride -> Arrays.copyOf(totals[stride], room));
        }
        for (int left = known; left <= vitality; left++) {
            double hits = hitsToTake(left);
            totals[0][left] = totals[0][left - 1] + hits;
            if (totals.length == 2) {
                totals[1][left] = totals[1][Math.max(0, left - 2)] + hits;
            }
        }
        known = vitality + 1;
    }
}
