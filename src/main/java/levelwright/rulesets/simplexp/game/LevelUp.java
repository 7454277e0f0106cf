package levelwright.rulesets.simplexp.game;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * The way from one level to the next, in whole kills of the usual foe.
 *
 * @param level the level reached
 * @param playerAward for each kill on the way
 * @param xpBefore the XP held on setting out, with what was left over from earlier levels
 * @param stuckAt a level at which kills bring nothing, so that this one is never reached
 */
public record LevelUp(
        int level, PlayerAward playerAward, double xpBefore, long kills, long totalKills, OptionalInt stuckAt) {
    /** Levels 2 to 40, in order. */
    public static List<LevelUp> allLevels(Script script, PlayAssumptions play) {
        // XP is counted in parts of 1 ÷ kills per hour, in which a kill's share of quest XP is whole and so exact.
        long parts = play.killsPerHour();
        long held = 0;
        long totalKills = 0;
        OptionalInt stuckAt = OptionalInt.empty();
        List<LevelUp> levelUps = new ArrayList<>();
        for (int level = 2; level <= Levels.HIGHEST; level++) {
            PlayerAward playerAward = play.pay(script, level - 1, play.foeCr(level - 1));
            long perKill = playerAward.xp() * parts + play.questXpPerHour();
            long missing = Math.max(0, Levels.xpFor(level) * parts - held);
            if (missing > 0 && perKill == 0 && stuckAt.isEmpty()) {
                stuckAt = OptionalInt.of(level - 1);
            }
            long kills = missing == 0 || stuckAt.isPresent() ? 0 : (missing + perKill - 1) / perKill;
            totalKills += kills;
            levelUps.add(new LevelUp(level, playerAward, (double) held / parts, kills, totalKills, stuckAt));
            held += kills * perKill;
        }
        return levelUps;
    }
}
