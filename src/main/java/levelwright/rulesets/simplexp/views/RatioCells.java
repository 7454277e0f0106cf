package levelwright.rulesets.simplexp.views;

import levelwright.core.Numbers;
import levelwright.table.Cell;
import levelwright.table.Explanation;

/** Cells that divide one award by another. */
final class RatioCells {
    private RatioCells() {}

    static Cell of(double xp, double usual, Explanation before, String title, String whenUsualIsZero) {
        return usual == 0
                ? Cell.empty("no XP", before, whenUsualIsZero)
                : Cell.worked(xp / usual, before, title, () -> Numbers.fill("{} ÷ {}", xp, usual));
    }
}
