package levelwright.rulesets.simplexp.game;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import levelwright.core.Rational;

/**
 * The way from one level to the next, in whole kills.
 *
 * @param level the level reached
 * @param xp needed in all, for that level
 * @param xpBefore the XP held on setting out, with what was left over from earlier levels
 * @param stuckAt a level at which kills bring nothing, so that this one is never reached
 */
public record LevelUp(
        int level,
        Kill kill,
        long xp,
        double xpBefore,
        long kills,
        long totalKills,
        double hours,
        double totalHours,
        OptionalInt stuckAt) {
    /**
     * Each kill on the way.
     *
     * @param duration 1 for a kill that takes just the time that the kills per hour allow, 2 for twice that
     */
    public record Kill(long xp, double duration) {
        /** For a character that can kill nothing, and so earns no quest XP either. */
        public static final Kill NONE = new Kill(0, 0);
    }

    /** Levels 2 to 40, in order, against the usual foe. */
    public static List<LevelUp> allLevels(Script script, PlayAssumptions play) {
        return allLevels(
                play,
                Rational.ONE,
                level -> new Kill(play.usualAward(script, level).xp(), 1));
    }

    /** Levels 2 to 40, in order, for a character that needs so many times the XP, and makes these kills at each level. */
    public static List<LevelUp> allLevels(PlayAssumptions play, Rational xpMultiplier, IntFunction<Kill> killAt) {
        // XP is counted in parts of 1 ÷ kills per hour. At a duration of 1, a kill's share of quest XP is then whole
        // and so exact.
        double parts = play.killsPerHour();
        double held = 0;
        long totalKills = 0;
        double totalDuration = 0;
        OptionalInt stuckAt = OptionalInt.empty();
        List<LevelUp> levelUps = new ArrayList<>();
        for (int level = 2; level <= Levels.HIGHEST; level++) {
            Kill kill = killAt.apply(level - 1);
            long xp = -xpMultiplier.floorOf(-Levels.xpFor(level), Rational.ZERO);
            double perKill = (double) kill.xp() * parts + play.questXpPerHour() * kill.duration();
            double missing = Math.max(0, (double) xp * parts - held);
            if (missing > 0 && perKill == 0 && stuckAt.isEmpty()) {
                stuckAt = OptionalInt.of(level - 1);
            }
            double kills = missing == 0 || stuckAt.isPresent() ? 0 : Math.ceil(missing / perKill);
            totalKills += (long) kills;
            totalDuration += kills * kill.duration();
            levelUps.add(new LevelUp(
                    level,
                    kill,
                    xp,
                    held / parts,
                    (long) kills,
                    totalKills,
                    kills * kill.duration() / parts,
                    totalDuration / parts,
                    stuckAt));
            held += kills * perKill;
        }
        return levelUps;
    }
}
