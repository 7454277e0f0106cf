package levelwright.rulesets.simplexp.game;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import levelwright.core.Rational;

/**
 * The way from one level to the next.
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
     * @param xp the average, where the foes differ
     * @param duration 1 for a kill that takes just the time that the kills per hour allow, 2 for twice that
     * @param counting how the kills add up to a level
     */
    public record Kill(double xp, double duration, Counting counting) {
        public enum Counting {
            /** Kills are whole, and what the last brings too much carries over. */
            WHOLE,
            /** XP comes at a steady rate, so a level may end between two kills, which can be hours apart. */
            STEADY,
            /** There is nothing to kill, and only the time counts, for its quest XP. */
            NO_KILLS
        }

        /** For a character that can kill nothing, and so earns no quest XP either. */
        public static final Kill NONE = new Kill(0, 0);

        public static final Kill QUESTS_ONLY = new Kill(0, 1, Counting.NO_KILLS);

        public Kill(double xp, double duration) {
            this(xp, duration, Counting.WHOLE);
        }
    }

    /** Every level from 2 in order, for a character that needs so many times the XP, and makes these kills at each level. */
    public static List<LevelUp> allLevels(PlayAssumptions play, Rational xpMultiplier, IntFunction<Kill> killAt) {
        IntToLongFunction needed =
                level -> xpMultiplier.times((long) play.levels().xpFor(level)).ceiling();
        return from(play, 1, (double) needed.applyAsLong(1), needed, killAt);
    }

    /** The levels still ahead of a character that holds this XP, and goes on at the pace of {@code allLevels}. */
    public static List<LevelUp> ahead(PlayAssumptions play, List<LevelUp> allLevels, double held) {
        int reached = 1;
        while (reached <= allLevels.size()
                && (double) allLevels.get(reached - 1).xp() <= held) {
            reached++;
        }
        return from(
                play,
                reached,
                held,
                level -> allLevels.get(level - 2).xp(),
                level -> allLevels.get(level - 1).kill());
    }

    private static List<LevelUp> from(
            PlayAssumptions play, int start, double startXp, IntToLongFunction needed, IntFunction<Kill> killAt) {
        // XP is counted in parts of 1 ÷ kills per hour. At a duration of 1, a kill's share of quest XP is then whole
        // and so exact.
        double parts = play.killsPerHour();
        double held = startXp * parts;
        long totalKills = 0;
        double totalDuration = 0;
        OptionalInt stuckAt = OptionalInt.empty();
        List<LevelUp> levelUps = new ArrayList<>();
        for (int level = start + 1; level <= play.levelCap(); level++) {
            Kill kill = killAt.apply(level - 1);
            long xp = needed.applyAsLong(level);
            double perKill = kill.xp() * parts + play.questXpPerHour() * kill.duration();
            double missing = Math.max(0, (double) xp * parts - held);
            if (missing > 0 && perKill == 0 && stuckAt.isEmpty()) {
                stuckAt = OptionalInt.of(level - 1);
            }
            double exact = missing == 0 || stuckAt.isPresent() ? 0 : missing / perKill;
            double kills = kill.counting() == Kill.Counting.WHOLE ? Math.ceil(exact) : exact;
            long made = switch (kill.counting()) {
                case WHOLE -> (long) kills;
                case STEADY -> (long) Math.ceil(exact - 1e-9);
                case NO_KILLS -> 0;
            };
            totalKills += made;
            totalDuration += kills * kill.duration();
            levelUps.add(new LevelUp(
                    level,
                    kill,
                    xp,
                    held / parts,
                    made,
                    totalKills,
                    kills * kill.duration() / parts,
                    totalDuration / parts,
                    stuckAt));
            held = kill.counting() == Kill.Counting.WHOLE
                    ? held + kills * perKill
                    : Math.max(held, (double) xp * parts);
        }
        return levelUps;
    }
}
