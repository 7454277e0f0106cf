package levelwright.rulesets.simplexp.views;

import java.util.List;
import levelwright.core.Numbers;
import levelwright.rulesets.simplexp.game.EngineAwardRule;
import levelwright.table.Cell;
import levelwright.table.Mark;
import levelwright.table.Step;

/** Explains the engine's award, step by step. */
final class EngineExplainer {
    private static final Mark UNMEASURED = new Mark("our assumed split between players", Mark.Shape.DOT);

    private EngineExplainer() {}

    static Cell cell(EngineAwardRule.Share share) {
        return Cell.of(share.xp(), () -> steps(share)).markedIf(share.players() > 1, UNMEASURED);
    }

    static List<Step> steps(EngineAwardRule.Share award) {
        return List.of(
                new Step("In xptable.2da", "level " + award.level() + ", column C" + award.column(), award.listed()),
                new Step(
                        "The engine's award",
                        Numbers.fill(
                                        "{} × scale {} ÷ 10 ÷ ({} + {} followers ÷ 4) = {}, rounded down",
                                        award.listed(),
                                        award.scale(),
                                        award.players(),
                                        award.followers(),
                                        award.share())
                                + (award.xp() == Integer.MAX_VALUE
                                        ? Numbers.fill(", at most {}", Integer.MAX_VALUE)
                                        : "")
                                + (award.players() > 1
                                        ? ". The split between several players has not been measured in the game."
                                        : ""),
                        award.xp()));
    }
}
