package levelwright.rulesets.simplexp.game;

/**
 * The constants that a builder sets in the script.
 *
 * @param asPublished behave as the script's public copy does, where that departs from its manual
 */
public record Script(
        int encountersPerLevel,
        int encounterIncrease,
        int moduleXpScale,
        int crPenalty,
        int maxAwardTimesBase,
        int maxCrAboveLevel,
        int maxLevelAboveCr,
        int memberWeight,
        boolean countHenchmen,
        boolean countAssociates,
        boolean awardDeadPlayers,
        boolean multiclassPenalty,
        int maxPartyLevelGap,
        boolean noAwardForParty,
        boolean asPublished,
        boolean smallCrCountsAsHalf) {

    /** The challenge rating that the script is told. */
    public float seenCr(float cr) {
        return smallCrCountsAsHalf && cr > 0 && cr < 1 ? 0.5f : cr;
    }
}
