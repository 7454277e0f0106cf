package levelwright.rulesets.skillcheck.game;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The points that checks earn, and what a tenth of a skill or stat costs.
 *
 * @param direct points for each stat, besides its share of the stat award
 */
public record SkillGain(
        int skillAward,
        int statAward,
        List<Integer> direct,
        int intBonus,
        int neutralInt,
        int highestInt,
        int failurePercent,
        int tenthCost,
        int statCap) {
    public double rate(int intelligence) {
        return Math.max(0, 1 + intBonus * (Math.min(intelligence, highestInt) - neutralInt) / 10_000.0);
    }

    /** How much of the award a tier earns. */
    public double share(int tier) {
        return tier == 0 || tier == Quality.STAFF ? 0 : tier <= 2 ? failurePercent / 100.0 : 1;
    }

    public double meanShare(Quality quality) {
        return IntStream.rangeClosed(0, Quality.STAFF)
                .mapToDouble(tier -> quality.chance(tier) * share(tier))
                .sum();
    }

    /** One stat's points in a full award, before the rate. */
    public double statPoints(CheckRules rules, int stat) {
        return direct.get(stat)
                + (rules.totalWeight() == 0
                        ? 0
                        : (double) statAward * rules.roles().get(stat).weight() / rules.totalWeight());
    }

    /** The points that take a value, in tenths, up by one tenth. */
    public int cost(int tenths) {
        return tenthCost + tenths / 10;
    }

    /** What so many points add to a stat. */
    public double gain(int start, double points) {
        int tenths = 10 * start;
        for (double left = points + 1e-9; tenths < 10 * statCap && left >= cost(tenths); tenths++) {
            left -= cost(tenths);
        }
        return (tenths - 10 * start) / 10.0;
    }
}
