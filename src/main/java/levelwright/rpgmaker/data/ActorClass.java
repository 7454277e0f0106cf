package levelwright.rpgmaker.data;

import java.util.List;

/**
 * A class.
 *
 * @param expCurve the editor's four numbers: base value, extra value, and accelerations A and B
 * @param curves for each stat, its value at each level. Level 1 is at index 1
 * @param learnings in the order of the skills' ids
 */
public record ActorClass(
        int id,
        String name,
        List<Double> expCurve,
        List<List<Double>> curves,
        List<Learning> learnings,
        List<Trait> traits)
        implements Entry {
    public record Learning(int level, Skill skill) {}

    public int highestLevel() {
        return curves.stream().mapToInt(List::size).min().orElseThrow() - 1;
    }

    /** The total EXP that is needed to be of this level. */
    public double expFor(int level) {
        double growth = expCurve.get(0) * Math.pow(level - 1, 0.9 + expCurve.get(2) / 250) * level * (level + 1);
        double brake = 6 + (double) level * level / 50 / expCurve.get(3);
        return (double) Math.round(growth / brake + (level - 1) * expCurve.get(1));
    }
}
