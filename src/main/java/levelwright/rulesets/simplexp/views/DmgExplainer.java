package levelwright.rulesets.simplexp.views;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.rulesets.simplexp.game.DmgAward;
import levelwright.table.Cell;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Step;

/** Explains a Dungeon Master's Guide award, step by step. */
final class DmgExplainer {
    static final Mark EXTENSION = new Mark("our extension past 20", Mark.Shape.DOT);

    private DmgExplainer() {}

    static Cell cell(DmgAward award) {
        if (award.xp().isEmpty()) {
            return Cell.empty(
                    "",
                    Numbers.fill(
                            "The DMG lists no award for a creature more than {} CR above level {}.",
                            DmgAward.REACH,
                            DmgAward.tableLevel(award.level())));
        }
        long xp = award.xp().orElseThrow();
        return Cell.of((double) xp, () -> steps(award)).markedIf(award.isExtension() && xp > 0, EXTENSION);
    }

    static List<Step> steps(DmgAward award) {
        if (award.rule() == DmgAward.Rule.TOO_WEAK) {
            return List.of(new Step(
                    "Too weak",
                    Numbers.fill(
                            "The DMG pays nothing for a creature more than {} CR below the level.", DmgAward.REACH),
                    0));
        }
        List<Step> steps = new ArrayList<>();
        int level = DmgAward.tableLevel(award.level());
        if (award.rule() == DmgAward.Rule.FLAT_FOR_CR_1) {
            steps.add(new Step("CR 1", "pays the same at levels 1 to 6", (double) award.listed()));
        } else {
            String note = award.level() < level
                    ? " (levels 1 and 2 count as 3)"
                    : award.isExtension() ? " (our extension: the book stops at 20)" : "";
            steps.add(new Step("A fight at CR " + level, "300 × " + level + note, 300.0 * level));
            if (award.distance() != 0) {
                steps.add(new Step(
                        Math.abs(award.distance()) + (award.distance() > 0 ? " CR tougher" : " CR weaker"),
                        Numbers.fill("{} × ", 300.0 * level) + award.factor()
                                + ", rounded; every 2 CR double the award",
                        (double) award.listed()));
            }
        }
        if (award.cr().compareTo(Rational.ONE) < 0) {
            steps.add(new Step(
                    "A CR under 1",
                    Format.FRACTION.show(award.cr().toDouble()) + " of the CR 1 award, rounded down",
                    (double) award.xp().orElseThrow()));
        }
        return steps;
    }
}
