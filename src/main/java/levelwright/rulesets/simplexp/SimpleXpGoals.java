package levelwright.rulesets.simplexp;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.capability.Aim;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ruleset.capability.Target;
import levelwright.rulesets.simplexp.pace.PaceGoal;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.simplexp.server.ServerViews;
import levelwright.rulesets.simplexp.views.AwardsView;
import levelwright.rulesets.simplexp.views.EngineAwardsView;
import levelwright.rulesets.simplexp.views.ReferencesView;
import levelwright.table.CellReference;

/** Simple XP's ready-made solves. */
public final class SimpleXpGoals implements GoalProvider {
    private static final List<NumberParameter> PACE = List.of(ScriptParameters.ENCOUNTERS, ScriptParameters.INCREASE);
    /** These need only the References view. */
    private static final List<Goal> REFERENCES = List.of(
            Goal.of(
                    "bioware",
                    "Match Bioware's fights",
                    List.of(ReferencesView.ID),
                    evaluator -> evenFights(evaluator, "bioware_fights"),
                    PACE,
                    Aim.USUAL_TOLERANCE),
            Goal.of(
                    "dmg",
                    "Match D&D's fights",
                    List.of(ReferencesView.ID),
                    evaluator -> evenFights(evaluator, "dmg_fights"),
                    PACE,
                    Aim.USUAL_TOLERANCE));

    private static final Goal TABLE = Goal.of(
            "xptable",
            "Match your xptable.2da",
            List.of(EngineAwardsView.ID),
            SimpleXpGoals::enginesPace,
            List.of(ScriptParameters.ENCOUNTERS, ScriptParameters.INCREASE, ScriptParameters.PENALTY),
            Aim.USUAL_TOLERANCE);

    private static final GoalProvider SET_PACE =
            new PaceGoal(Pacing.ID, Pacing.TOTAL_HOURS, "", (before, after) -> List.of());

    @Override
    public List<Goal> goals(Values values) {
        boolean matchesTable = ServerParameters.runsSimpleXp(values)
                && EngineParameters.hasTable(values)
                && !values.isOn(EngineParameters.ALSO_PAYS);
        return Lists.concat(SET_PACE.goals(values), matchesTable ? List.of(TABLE) : List.of(), withoutPacing(values));
    }

    /** Those that hold for any ruleset that pays by Simple XP, whatever its pacing. */
    public static List<Goal> withoutPacing(Values values) {
        return Lists.concat(ServerParameters.runsSimpleXp(values) ? REFERENCES : List.of(), ServerViews.goals(values));
    }

    /** The kills to each level if the engine alone paid, and a few awards off the usual foe, which fix the CR penalty. */
    private static List<Target> enginesPace(Evaluator evaluator) {
        Evaluator engine = evaluator.with(evaluator
                .settings()
                .with(evaluator.values().with(ScriptParameters.SCALE, "0").with(EngineParameters.ALSO_PAYS, "on")));
        int offset = evaluator.values().whole(PlayParameters.CR_OFFSET);
        int cap = ServerParameters.levelCap(evaluator.values());
        List<CellReference> cells = new ArrayList<>();
        for (int level = 2; level <= cap; level++) {
            cells.add(new CellReference(Pacing.ID, level, "total_kills"));
        }
        for (int level = 5; level <= Math.min(20, cap); level += 5) {
            cells.add(new CellReference(AwardsView.ID, level, RatingColumns.name(level + offset - 2)));
            cells.add(new CellReference(AwardsView.ID, level, RatingColumns.name(level + offset + 2)));
        }
        List<Target> targets = cells.stream()
                .map(cell -> new Target(
                        cell, engine.table(cell.view()).numberAt(cell).orElse(0)))
                .filter(target -> target.value() > 0)
                .toList();
        if (targets.isEmpty()) {
            throw new BadInputException(
                    "the engine pays nothing here, so there is no pace to match; raise `Engine XP scale`");
        }
        return targets;
    }

    private static List<Target> evenFights(Evaluator evaluator, String column) {
        return IntStream.rangeClosed(1, ServerParameters.levelCap(evaluator.values()))
                .boxed()
                .flatMap(level -> evaluator.cell(new CellReference(ReferencesView.ID, level, column)).number().stream()
                        .mapToObj(fights ->
                                new Target(new CellReference(ReferencesView.ID, level, "simple_xp_fights"), fights)))
                .toList();
    }
}
