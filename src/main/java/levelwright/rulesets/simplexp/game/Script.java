package levelwright.rulesets.simplexp.game;

/** The constants that a builder sets in the Simple XP script. {@link SimpleXpRule} applies them. */
public record Script(Pace pace, ChallengeRating rating, Sharing sharing, LevelGap levelGap, Version version) {
    /**
     * How many fights a level takes.
     *
     * @param encounterIncrease each step adds 0.33 fights for each level gained
     * @param moduleXpScale in tenths, so 10 leaves an award unchanged
     */
    public record Pace(int encountersPerLevel, int encounterIncrease, int moduleXpScale) {}

    /** How the award depends on the distance between the creature's CR and the player's level. */
    public record ChallengeRating(int crPenalty, int maxAwardTimesBase, int maxCrAboveLevel, int maxLevelAboveCr) {}

    /** How an award is divided in a party. The member weight is in percent. */
    public record Sharing(
            int memberWeight,
            boolean countHenchmen,
            boolean countAssociates,
            boolean awardDeadPlayers,
            boolean multiclassPenalty) {}

    /** The guard against power-levelling. A gap of 0 means no limit. */
    public record LevelGap(int maxPartyLevelGap, boolean noAwardForParty) {}

    /**
     * Which copy of the script, and of the game, to follow.
     *
     * @param asPublished behave as the script's public copy does, where that departs from its manual
     * @param smallCrCountsAsHalf the game reports every CR under 1 as ½
     */
    public record Version(boolean asPublished, boolean smallCrCountsAsHalf) {}

    /** The challenge rating that the game reports to the script. */
    public float seenCr(float cr) {
        return version.smallCrCountsAsHalf() && cr > 0 && cr < 1 ? 0.5f : cr;
    }
}
