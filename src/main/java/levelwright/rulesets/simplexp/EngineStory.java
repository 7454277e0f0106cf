package levelwright.rulesets.simplexp;

import java.util.List;
import java.util.Optional;
import levelwright.model.Cell;
import levelwright.model.Mark;
import levelwright.model.Numbers;
import levelwright.model.Step;
import levelwright.rulesets.simplexp.game.Engine;

/** Words the engine's award as the steps that made it. */
final class EngineStory {
    private static final Mark UNMEASURED = new Mark("our assumed split between players", Mark.Shape.DOT);

    private EngineStory() {}

    static Cell cell(Optional<Engine.Award> award) {
        return award.map(paid -> Cell.of(paid.xp(), () -> steps(paid)).markedIf(paid.players() > 1, UNMEASURED))
                .orElse(Cell.empty("", "Your xptable.2da has no row for this level."));
    }

    static List<Step> steps(Engine.Award award) {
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
                                + (award.players() > 1
                                        ? ". The split between several players has not been measured in the game."
                                        : ""),
                        award.xp()));
    }
}
