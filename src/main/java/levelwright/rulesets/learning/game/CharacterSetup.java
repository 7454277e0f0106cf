package levelwright.rulesets.learning.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;

/** A character, the rules that it lives under, and every activity as it is set. */
public record CharacterSetup(LearningRules rules, List<Integer> stats, List<ConfiguredActivity> configuredActivities) {
    /** One award's worth to the character as it starts, for one action. */
    public record Gain(Award award, int percent, int perMille) {
        public double chances() {
            return award.chances() * perMille / 1000.0;
        }

        public double subpoints() {
            return chances() * percent / 100;
        }

        public boolean canFinish() {
            return award.type() != Award.Type.FAILURE;
        }
    }

    public int value(Stat stat) {
        return stats.get(stat.index());
    }

    public List<Gain> gains(ConfiguredActivity configured) {
        return gains(configured, this::value);
    }

    /** Whether a gain's sub-points also go to level. */
    public boolean feedsLevel(Gain gain) {
        return gain.award().stat() != Stat.LEVEL
                && gain.award().type() != Award.Type.TRAINING
                && value(Stat.LEVEL) < Stat.LEVEL.highest();
    }

    public List<ConfiguredActivity> routine() {
        return configuredActivities.stream()
                .filter(configured ->
                        configured.perDay() > 0 && !configured.activity().isQuest())
                .toList();
    }

    /** The minutes of some of the routine's tasks in a day. One walk gives both travel awards, so it counts once. */
    public static double minutesADay(List<ConfiguredActivity> configuredActivities) {
        ToDoubleFunction<ConfiguredActivity> daily = configured -> configured.perDay() * configured.minutes();
        Predicate<ConfiguredActivity> isWalk =
                configured -> configured.activity().isWalk();
        double walking = configuredActivities.stream()
                .filter(isWalk)
                .mapToDouble(daily)
                .max()
                .orElse(0);
        return configuredActivities.stream()
                        .filter(isWalk.negate())
                        .mapToDouble(daily)
                        .sum()
                + walking;
    }

    /**
     * The expected hours of one task alone that take a stat to each next value, up to the target or until the task
     * stops raising it. The other stats stay put.
     */
    public double[] hoursToRaise(ConfiguredActivity configured, Stat stat, int target) {
        DoubleStream.Builder totals = DoubleStream.builder();
        double hours = 0;
        for (int value = value(stat); value < target; value++) {
            int now = value;
            double perAction = gains(configured, each -> each == stat ? now : value(each)).stream()
                    .filter(gain -> gain.award().stat() == stat && gain.canFinish())
                    .mapToDouble(Gain::subpoints)
                    .sum();
            if (perAction == 0) {
                break;
            }
            hours += rules.perPoint(stat, value) / perAction * configured.minutes() / 60;
            totals.add(hours);
        }
        return totals.build().toArray();
    }

    private List<Gain> gains(ConfiguredActivity configured, ToIntFunction<Stat> values) {
        List<Gain> gains = new ArrayList<>();
        for (Award award : configured.awards(rules, values)) {
            int value = values.applyAsInt(award.stat());
            int percent = rules.percent(award.stat(), value, value, values.applyAsInt(Stat.WISDOM), award.type());
            gains.add(new Gain(award, percent, configured.perMille()));
        }
        return gains;
    }
}
