package levelwright.rulesets.classes.game;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** The damage of one hit, as exact odds: a roll less armour, never below 0, plus elemental damage, and at times doubled. */
public final class DamageDistribution {
    /** Every {@code stride}-th amount from {@code low} to {@code high}, each with this chance. */
    record Run(double chance, int low, int high, int stride) {
        double mass() {
            int amounts = (high - low) / stride + 1;
            return chance * amounts;
        }
    }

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
        double mean = 0;
        for (Run run : harmful) {
            mean += run.mass() * (run.low() + run.high()) / 2;
        }
        return mean;
    }

    List<Run> harmful() {
        return harmful;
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

    /** The expected number of hits that take this much vitality; empty if none does harm. */
    public OptionalDouble toTake(int vitality) {
        return new HitsTable(this).toTake(vitality);
    }
}
