package levelwright.rulesets.skillcheck.game;

import java.util.List;
import java.util.OptionalInt;

/**
 * Which quality tiers are legal. Skills and gaps are in tenths.
 *
 * @param bars for tiers 1 to 4
 * @param needs for tiers 4 to 7
 * @param needsWin where no tier is legal, the best one that is open is given; otherwise the worst that is not barred
 */
public record Gates(int impossibleBelow, List<Bar> bars, List<Need> needs, boolean needsWin) {
    public static final int FIRST_TIER_WITH_NEEDS = 4;

    /** A tier is ruled out by a wide enough gap, or by enough skill. */
    public record Bar(int tier, int gap, int skill) {
        public boolean byGap(int actual) {
            return actual > gap;
        }

        public boolean bySkill(int actual) {
            return tier == 4 ? actual > skill : actual >= skill;
        }
    }

    /** A tier opens when the gap, the skill and the lowest primary stat all pass. */
    public record Need(int tier, int gap, int skill, int stat) {
        public boolean byGap(int actual) {
            return actual > gap;
        }

        public boolean bySkill(int actual) {
            return tier == 7 ? actual >= skill : actual > skill;
        }

        public boolean byStat(OptionalInt primary) {
            return primary.isEmpty() || primary.getAsInt() > stat;
        }
    }

    public int lowest(Attempt attempt) {
        int lowest = 1;
        for (Bar bar : bars) {
            lowest += bar.byGap(attempt.gap()) || bar.bySkill(attempt.skill()) ? 1 : 0;
        }
        return lowest;
    }

    public int highest(Attempt attempt) {
        int highest = FIRST_TIER_WITH_NEEDS - 1;
        for (Need need : needs) {
            highest += need.byGap(attempt.gap()) && need.bySkill(attempt.skill()) && need.byStat(attempt.primary())
                    ? 1
                    : 0;
        }
        return highest;
    }
}
