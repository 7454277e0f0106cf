package levelwright.rulesets.skillcheck.game;

import java.util.List;

/**
 * The exact odds of the nine tiers for one attempt.
 *
 * @param lowest the worst tier that is not barred
 * @param highest the best tier that is open
 */
public record Quality(CheckRules rules, Attempt attempt, int lowest, int highest) {
    public static final int STAFF = 8;
    public static final List<String> TIERS = List.of(
            "Impossible", "Critical failure", "Failure", "Poor", "Fair", "Good", "Masterful", "Godlike", "Staff");

    public static Quality of(CheckRules rules, Attempt attempt) {
        return new Quality(
                rules, attempt, rules.gates().lowest(attempt), rules.gates().highest(attempt));
    }

    /** For labels, where "Critical failure" is too long. */
    public static String shortName(int tier) {
        return tier == 1 ? "Critical" : TIERS.get(tier);
    }

    public boolean isImpossible() {
        return !rules.staff() && attempt.gap() < rules.gates().impossibleBelow();
    }

    /** The gates leave no possible tier. */
    public boolean isConflict() {
        return !rules.staff() && !isImpossible() && lowest > highest;
    }

    /** The worst tier that can come up. */
    public int floor() {
        return rules.staff()
                ? STAFF
                : isImpossible() ? 0 : rules.gates().needsWin() ? Math.min(lowest, highest) : lowest;
    }

    /** The best tier that can come up. */
    public int ceiling() {
        return rules.staff()
                ? STAFF
                : isImpossible() ? 0 : rules.gates().needsWin() ? highest : Math.max(lowest, highest);
    }

    public double atLeast(int tier) {
        return tier <= floor()
                ? 1
                : tier > ceiling() ? 0 : rules.ramps().get(tier - 2).at(attempt.margin());
    }

    public double chance(int tier) {
        return atLeast(tier) - atLeast(tier + 1);
    }

    /** The tier that a draw from 0 up to 1 gives. */
    public int roll(double draw) {
        int tier = STAFF;
        while (draw >= atLeast(tier)) {
            tier--;
        }
        return tier;
    }
}
