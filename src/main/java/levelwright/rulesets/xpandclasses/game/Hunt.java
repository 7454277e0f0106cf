package levelwright.rulesets.xpandclasses.game;

/**
 * A party of one class and level that kills foes of one CR.
 *
 * @param xp each member's for a kill
 * @param seconds from one kill to the next
 */
public record Hunt(int level, double cr, FightCost cost, boolean safe, long xp, double seconds) {
    /** From kills alone. */
    public double xpPerHour() {
        return cost.canWin() ? (double) xp * 3600 / seconds : 0;
    }
}
