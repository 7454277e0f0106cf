package levelwright.rulesets.classes.game;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** The damage of one hit, as exact odds: a roll less armour, never below 0, plus elemental damage, and at times doubled. */
public final class DamageDistribution {
    /** Every {@code stride}-th amount from {@code low} to {@code high}, each with this chance. */
    private record Run(double chance, int low, int high, int stride) {}

    private final List<Run> harmful = new ArrayList<>();

    /** Both chances are in percent. */
    public DamageDistribution(DamageRoll roll, int armour, int armourChance, int elemental, int doubledChance) {
        for (int times = 1; times <= 2; times++) {
            double chance = (times == 2 ? doubledChance : 100 - doubledChance) / 100.0 / (roll.spread() + 1);
            add(roll.plus(-armour), elemental, times, chance * armourChance / 100);
            add(roll, elemental, times, chance * (100 - armourChance) / 100);
        }
    }

    public double mean() {
        return harmful.stream()
                .mapToDouble(run -> mass(run) * (run.low() + run.high()) / 2)
                .sum();
    }

    /**
     * The expected number of hits that take this much vitality; empty if none does harm. Vitality ÷ mean damage would
     * be too low, since the last hit is partly wasted.
     */
    public OptionalDouble toTake(int vitality) {
        if (vitality <= 0) {
            return OptionalDouble.of(0);
        }
        if (harmful.isEmpty()) {
            return OptionalDouble.empty();
        }
        double anyHarm = harmful.stream().mapToDouble(DamageDistribution::mass).sum();
        // Running totals of the answers for less vitality: over every amount, and over every second amount.
        double[][] totals = new double[2][vitality + 1];
        double hits = 0;
        for (int left = 1; left <= vitality; left++) {
            hits = 1;
            for (Run run : harmful) {
                double[] total = totals[run.stride() - 1];
                hits += run.chance()
                        * (total[Math.max(0, left - run.low())] - total[Math.max(0, left - run.high() - run.stride())]);
            }
            hits /= anyHarm;
            totals[0][left] = totals[0][left - 1] + hits;
            totals[1][left] = totals[1][Math.max(0, left - 2)] + hits;
        }
        return OptionalDouble.of(hits);
    }

    private void add(DamageRoll roll, int elemental, int times, double chance) {
        int stopped = Math.max(0, Math.min(roll.most(), 0) - roll.least() + 1);
        if (chance > 0 && stopped > 0 && elemental > 0) {
            harmful.add(new Run(chance * stopped, times * elemental, times * elemental, times));
        }
        if (chance > 0 && roll.most() > 0) {
            harmful.add(new Run(
                    chance, times * (Math.max(1, roll.least()) + elemental), times * (roll.most() + elemental), times));
        }
    }

    private static double mass(Run run) {
        int amounts = (run.high() - run.low()) / run.stride() + 1;
        return run.chance() * amounts;
    }
}
