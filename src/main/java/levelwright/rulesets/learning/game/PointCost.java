package levelwright.rulesets.learning.game;

/** The exact cost of one point, from an empty pool: each of its sub-points takes a geometric number of chances. */
public record PointCost(int subpoints, Chance chance) {
    /** Wisdom stays put, unless it is the stat being raised. */
    public static PointCost of(LearningRules rules, Stat stat, int value, int wisdom, Award.Type type) {
        return new PointCost(
                rules.perPoint(stat, value),
                Chance.of(rules, stat, value, value, stat == Stat.WISDOM ? value : wisdom, type));
    }

    public boolean isReachable() {
        return chance.percent() > 0;
    }

    public double mean() {
        return 100.0 * subpoints / chance.percent();
    }

    public double variance() {
        return 100.0 * subpoints * (100 - chance.percent()) / (chance.percent() * chance.percent());
    }
}
