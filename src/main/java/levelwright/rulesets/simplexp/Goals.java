package levelwright.rulesets.simplexp;

import java.util.List;
import java.util.stream.IntStream;
import levelwright.model.CellReference;
import levelwright.model.Goal;
import levelwright.model.Results;
import levelwright.model.Target;
import levelwright.rulesets.simplexp.game.Levels;

/** Simple XP's ready-made solves. */
final class Goals {
    private Goals() {}

    static List<Goal> of(Results results) {
        return List.of(
                evenFights(results, "bioware", "Bioware's fights per level"),
                evenFights(results, "dmg", "The DMG's fights per level"));
    }

    private static Goal evenFights(Results results, String reference, String title) {
        return new Goal(
                reference,
                title,
                IntStream.rangeClosed(1, Levels.HIGHEST)
                        .mapToObj(level -> new Target(
                                new CellReference(ReferencesView.ID, level, "simple_xp_fights"),
                                results.cell(new CellReference(ReferencesView.ID, level, reference + "_fights"))
                                        .number()
                                        .orElseThrow()))
                        .toList(),
                List.of(ScriptParameters.ENCOUNTERS, ScriptParameters.INCREASE));
    }
}
