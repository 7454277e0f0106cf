package levelwright.rulesets.simplexp.views;

import java.util.List;
import levelwright.rulesets.simplexp.award.FormulaAward;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.EngineAwardRule;
import levelwright.rulesets.simplexp.game.PlayerAward;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Step;

/** The cell and the explanation of an award, whichever rule gave it. */
public final class AwardCells {
    private AwardCells() {}

    public static Cell cell(Award award) {
        if (award instanceof PlayerAward simple) {
            return AwardExplainer.cell(simple);
        }
        if (award instanceof EngineAwardRule.Share share) {
            return EngineExplainer.cell(share);
        }
        if (award instanceof FormulaAward own) {
            return Cell.of(own.xp(), own.explanation());
        }
        return award instanceof Award.Unknown unknown
                ? (unknown.mistake()
                        ? Cell.unreached(Content.Empty.ERROR.word(), List::of, unknown.reason())
                        : Cell.empty("", unknown.reason()))
                : Cell.of(0, () -> List.of(new Step("Not paid", reason(award), 0)));
    }

    /** They end in the XP, which is 0 for an award that is unknown. */
    public static List<Step> steps(Award award) {
        return award instanceof Award.Unknown unknown
                ? List.of(new Step("Counted as nothing", unknown.reason(), 0))
                : cell(award).explanation().steps();
    }

    /** Why the player gets what they get, in one sentence. */
    public static String reason(Award award) {
        if (award instanceof PlayerAward simple) {
            return AwardExplainer.reason(simple);
        }
        if (award instanceof EngineAwardRule.Share share) {
            return share.players() > 1 ? "A share of the engine's award, by our assumed split." : "The engine's award.";
        }
        if (award instanceof FormulaAward) {
            return award.xp() == 0 ? "Your formula gives nothing." : "What your formula gives.";
        }
        return award instanceof Award.Unknown unknown ? unknown.reason() : ((Award.Unpaid) award).reason();
    }
}
