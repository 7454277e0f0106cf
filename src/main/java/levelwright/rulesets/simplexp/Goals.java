package levelwright.rulesets.simplexp;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.model.CellReference;
import levelwright.model.Goal;
import levelwright.model.Results;
import levelwright.model.Table;
import levelwright.model.Target;
import levelwright.rulesets.simplexp.game.Levels;

/** Simple XP's ready-made solves. */
final class Goals {
    private Goals() {}

    static List<Goal> of(Results results) {
        return Stream.concat(
                        matchTable(results).stream(),
                        Stream.of(
                                evenFights(results, "bioware", "Bioware's fights per level"),
                                evenFights(results, "dmg", "The DMG's fights per level")))
                .toList();
    }

    /** Over the fights that make a campaign's pace: the usual foe, and those within 2 CR of it. */
    private static Optional<Goal> matchTable(Results results) {
        if (!results.has(EngineAwardsView.ID) || results.values().isOn(EngineParameters.ALSO_PAYS)) {
            return Optional.empty();
        }
        Table engine = results.table(EngineAwardsView.ID);
        int offset = results.values().whole(PlayParameters.CR_OFFSET);
        List<Target> targets = IntStream.rangeClosed(1, Levels.HIGHEST)
                .boxed()
                .flatMap(level -> IntStream.rangeClosed(-2, 2)
                        .mapToObj(apart ->
                                new CellReference(AwardsView.ID, level, RatingColumns.name(level + offset + apart))))
                .flatMap(cell ->
                        engine.numberAt(cell).stream().filter(xp -> xp > 0).mapToObj(xp -> new Target(cell, xp)))
                .toList();
        return Optional.of(new Goal(
                        "xptable",
                        "Match this table: your xptable.2da",
                        targets,
                        List.of(ScriptParameters.ENCOUNTERS, ScriptParameters.INCREASE, ScriptParameters.PENALTY)))
                .filter(goal -> !targets.isEmpty());
    }

    private static Goal evenFights(Results results, String reference, String title) {
        return new Goal(
                reference,
                title,
                IntStream.rangeClosed(1, Levels.HIGHEST)
                        .boxed()
                        .flatMap(level ->
                                results
                                        .cell(new CellReference(ReferencesView.ID, level, reference + "_fights"))
                                        .number()
                                        .stream()
                                        .mapToObj(fights -> new Target(
                                                new CellReference(ReferencesView.ID, level, "simple_xp_fights"),
                                                fights)))
                        .toList(),
                List.of(ScriptParameters.ENCOUNTERS, ScriptParameters.INCREASE));
    }
}
