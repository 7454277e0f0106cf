package levelwright.rulesets.simplexp;

import levelwright.model.Cell;
import levelwright.model.Explanation;
import levelwright.model.Numbers;

/** Cells that divide one award by another. */
final class Ratios {
    private Ratios() {}

    static Cell of(double xp, double usual, Explanation before, String title, String whenUsualIsZero) {
        return usual == 0
                ? Cell.empty("no XP", before, whenUsualIsZero)
                : Cell.worked(xp / usual, before, title, () -> Numbers.fill("{} ÷ {}", xp, usual));
    }
}
