package levelwright.rulesets.simplexp.game;

/**
 * What one creature is worth to one level, before sharing.
 *
 * @param fights even fights that this level takes
 * @param base the even-fight award, before it is cut to a whole number
 * @param uncapped {@code base}, raised or lowered for the CR, before it is cut to a whole number
 */
public record TableAward(int level, float cr, Rule rule, float fights, float base, float uncapped, int xp) {
    public enum Rule {
        TOO_TOUGH,
        TOO_WEAK,
        ORDINARY,
        CAPPED,
        OVERFLOWED
    }

    public boolean isToken() {
        return rule == Rule.TOO_TOUGH || rule == Rule.TOO_WEAK;
    }

    public boolean isEvenFight() {
        return (int) cr == level;
    }
}
