package levelwright.rulesets.simplexp.award;

import levelwright.rulesets.simplexp.game.Award;
import levelwright.table.Explanation;

/** What the builder's own formula pays. {@code explanation} ends in the XP. */
public record FormulaAward(float cr, int xp, Explanation explanation) implements Award {}
