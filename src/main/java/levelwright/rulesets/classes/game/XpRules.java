package levelwright.rulesets.classes.game;

import java.util.stream.IntStream;

/**
 * The XP that each level needs and each kill pays, and how often a hero finds a foe.
 *
 * @param perKill by the foe's levels past the first
 */
public record XpRules(int factor, double power, LinearRate perKill, int killsPerHour) {
    public long xpToNext(int level) {
        return Math.round((double) factor * level * StrictMath.pow(level + 1, power - 1));
    }

    public long totalXp(int level) {
        return IntStream.range(1, level).mapToLong(this::xpToNext).sum();
    }

    public int xpFor(Foe foe) {
        return perKill.at(foe.level() - 1);
    }
}
