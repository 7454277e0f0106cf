package levelwright.rulesets.simplexp.game.areas;

/**
 * A party of one level that hunts in one area, hour after hour.
 *
 * @param rounds how often it goes through the area in an hour; infinite if it has to wait for every foe to come back
 */
public record AreaHunt(
        HuntingArea area, int level, Difficulty difficulty, double rounds, double killsPerHour, double xpPerHour) {
    public enum Difficulty {
        FAIR,
        /** Its toughest foe is too far above the level. */
        TOO_HARD,
        /** The party could not safely beat its toughest foe, so there are no numbers. */
        UNSAFE
    }

    public boolean waitsForRespawns() {
        return Double.isInfinite(rounds);
    }

    public double xpPerKill() {
        return xpPerHour / killsPerHour;
    }

    boolean isWorthIt() {
        return difficulty == Difficulty.FAIR && xpPerHour > 0;
    }
}
