package levelwright.rulesets.simplexp.game;

/**
 * What one creature is worth to one level, before sharing.
 *
 * <p>32-bit on purpose: the game rounds to a float after every operation, in this order. Doubles would get about one
 * award in 400 wrong by 1 XP.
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

    private static final int TOKEN = 1;
    private static final float INT_LIMIT = 0x1p31f;

    public static TableAward of(Script script, int level, float cr) {
        // 1. Creatures too far from the level pay the token award.
        int wholeCr = (int) cr;
        if (wholeCr - level > script.maxCrAboveLevel() || level - wholeCr > script.maxLevelAboveCr()) {
            return new TableAward(level, cr, wholeCr > level ? Rule.TOO_TOUGH : Rule.TOO_WEAK, 0, 0, 0, TOKEN);
        }

        // 2. The even fights that this level takes.
        float fights = Math.max(1f, script.encountersPerLevel() + (script.encounterIncrease() * (level - 1)) * 0.33f);

        // 3. The award for one of them.
        float base = Levels.span(level) / fights;
        float penalty = script.crPenalty() / 100f;

        // 4. More for a tougher creature, less for a weaker one.
        float rate = wholeCr == level ? 1f : cr > level ? 1.5f - penalty : 0.8f - penalty;
        float uncapped = base * (float) StrictMath.pow(rate, Math.abs(cr - level));

        // 5. The cap.
        int cap = script.maxAwardTimesBase() * (int) base;
        if (script.asPublished() && uncapped >= INT_LIMIT) {
            // x86 turns a float that does not fit into the lowest int, which slips under the cap. Java's cast would
            // give the highest.
            return new TableAward(level, cr, Rule.OVERFLOWED, fights, base, uncapped, Integer.MIN_VALUE);
        }
        Rule rule = (int) uncapped > cap ? Rule.CAPPED : Rule.ORDINARY;
        return new TableAward(level, cr, rule, fights, base, uncapped, Math.min((int) uncapped, cap));
    }

    public boolean isToken() {
        return rule == Rule.TOO_TOUGH || rule == Rule.TOO_WEAK;
    }

    public boolean isEvenFight() {
        return (int) cr == level;
    }
}
