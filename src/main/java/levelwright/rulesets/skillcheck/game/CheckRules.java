package levelwright.rulesets.skillcheck.game;

import java.util.List;
import java.util.OptionalInt;

/** How a check is made. The three stats come in the order strength, dexterity, intelligence. */
public record CheckRules(
        Gates gates,
        List<Ramp> ramps,
        List<Role> roles,
        int statDifficulty,
        int statInfluence,
        boolean statsOnly,
        int handsPenalty,
        boolean staff,
        Fast fast) {
    public static final List<String> STATS = List.of("str", "dex", "int");
    public static final int INT = 2;

    /** The chance of a tier or better climbs from 0 at one margin to 1 at another. They run from tier 2 to 7. */
    public record Ramp(double opens, double certain) {
        public double at(double margin) {
            return Math.max(0, Math.min(1, (margin - opens) / (certain - opens)));
        }
    }

    public record Role(int weight, boolean primary) {}

    /** The pass-or-fail check. Stats are only a bonus here, unless they are all that is tested. */
    public record Fast(double base, double slope) {
        public double margin(Attempt attempt, boolean statsOnly) {
            return statsOnly
                    ? attempt.statGap()
                    : attempt.gap() / 10.0 + attempt.influence() * Math.max(0, attempt.statGap());
        }

        public double plain(double margin) {
            return Math.max(0, Math.min(1, base + slope * margin));
        }
    }

    public int totalWeight() {
        return roles.stream().mapToInt(Role::weight).sum();
    }

    /** The skill and the difficulty are in tenths. */
    public Attempt attempt(int skill, int difficulty, List<Integer> stats) {
        int weighted = 0;
        OptionalInt primary = OptionalInt.empty();
        for (int i = 0; i < roles.size(); i++) {
            weighted += roles.get(i).weight() * (stats.get(i) - statDifficulty);
            primary = roles.get(i).primary()
                    ? OptionalInt.of(Math.min(stats.get(i), primary.orElse(Integer.MAX_VALUE)))
                    : primary;
        }
        int divisor = Math.max(100, totalWeight());
        double statGap = (double) weighted / divisor;
        if (statsOnly) {
            int gap = Math.floorDiv(10 * weighted, divisor);
            return new Attempt(10 * statDifficulty + gap, gap, primary, statGap, 0, statGap);
        }
        int hindered = skill * (100 - handsPenalty) / 100;
        double influence = totalWeight() == 0 ? 0 : statInfluence * Math.min(statDifficulty, 100) / 10_000.0;
        int gap = hindered - difficulty;
        double margin = (1 - influence) * gap / 10.0 + influence * statGap;
        return new Attempt(hindered, gap, primary, statGap, influence, margin);
    }

    public double fastChance(Attempt attempt, double challenge) {
        return Math.min(1, challenge * fast.plain(fast.margin(attempt, statsOnly)));
    }
}
