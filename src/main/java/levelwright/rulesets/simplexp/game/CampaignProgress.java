package levelwright.rulesets.simplexp.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;

/**
 * One player's progress over one line of a campaign: its kills, then its quest XP.
 *
 * @param stretches the kills, split wherever the level changed
 */
public record CampaignProgress(double xpBefore, List<Stretch> stretches, int questXp, double xp) {
    /** Kills made at one level, each paying the party's {@code award}. */
    public record Stretch(int level, int kills, long award) {}

    /**
     * Plays one line.
     *
     * @param held the XP before it, times {@code sharers}
     * @param sharers how many divide each award; counting the undivided XP keeps thirds exact
     * @param awardAt the award for one kill at a level
     */
    public static CampaignProgress play(
            Thresholds levels, double held, int sharers, int count, int questXp, IntToLongFunction awardAt) {
        List<Stretch> stretches = new ArrayList<>();
        double now = held;
        for (int left = count; left > 0; ) {
            int level = levels.reachedWith(now / sharers);
            long award = awardAt.applyAsLong(level);
            int kills = award == 0 || level == levels.highest()
                    ? left
                    : (int) Math.min(left, Math.ceil((levels.xpFor(level + 1) * sharers - now) / (double) award));
            stretches.add(new Stretch(level, kills, award));
            now += (double) (kills * award);
            left -= kills;
        }
        return new CampaignProgress(held, stretches, questXp, now + (double) questXp * sharers);
    }
}
