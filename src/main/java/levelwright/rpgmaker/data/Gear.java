package levelwright.rpgmaker.data;

import java.util.List;

/**
 * A weapon or a piece of armour.
 *
 * @param type its weapon type or armour type
 * @param slot its equipment type; 1 is the weapon
 */
public record Gear(
        int id,
        String name,
        boolean isWeapon,
        int type,
        int slot,
        double price,
        List<Double> stats,
        double worth,
        List<Trait> traits)
        implements Entry {
    /** Its worth is the sum of its stats, by which the menu's Optimize chooses. */
    public static Gear of(
            int id,
            String name,
            boolean isWeapon,
            int type,
            int slot,
            double price,
            List<Double> stats,
            List<Trait> traits) {
        double worth = stats.stream().mapToDouble(Double::doubleValue).sum();
        return new Gear(id, name, isWeapon, type, slot, price, stats, worth, traits);
    }
}
