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
    private double[] hits = {0};

    /** How many amounts of vitality, from 0, have been worked out. The arrays have room for more. */
    private int known = 1;
    /** Running totals of {@link #hits}: over every amount, and over every second amount. */
    private final double[][] totals = {{0}, {0}};

    HitsTable(DamageDistribution distribution) {
        harmful = distribution.harmful().toArray(DamageDistribution.Run[]::new);
        anyHarm = distribution.harmful().stream()
                .mapToDouble(DamageDistribution.Run::mass)
                .sum();
    }

    int size() {
        return hits.length - 1;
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
        return OptionalDouble.of(hits[vitality]);
    }

    private void growTo(int vitality) {
        if (vitality >= hits.length) {
            // With room to spare, since the next foe is mostly tougher.
            int room = Math.max(vitality + 1, 3 * hits.length);
            hits = Arrays.copyOf(hits, room);
            Arrays.setAll(totals, stride -> Arrays.copyOf(totals[stride], room));
        }
        for (int left = known; left <= vitality; left++) {
            double needed = 1;
            for (DamageDistribution.Run run : harmful) {
                double[] total = totals[run.stride() - 1];
                needed += run.chance()
                        * (total[Math.max(0, left - run.low())] - total[Math.max(0, left - run.high() - run.stride())]);
            }
            hits[left] = needed / anyHarm;
            totals[0][left] = totals[0][left - 1] + hits[left];
            totals[1][left] = totals[1][Math.max(0, left - 2)] + hits[left];
        }
        known = vitality + 1;
    }
}
