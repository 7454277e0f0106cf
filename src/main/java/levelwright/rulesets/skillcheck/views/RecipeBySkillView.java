package levelwright.rulesets.skillcheck.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.chart.Chart;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.skillcheck.game.Recipe;
import levelwright.rulesets.skillcheck.parameters.RecipeParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** The whole recipe in the hands of one crafter, at each skill. */
public final class RecipeBySkillView implements View {
    private static final String ID = "recipe-by-skill";
    private static final int STEP = 10;
    private static final int MAX_GATES = 10;
    private static final List<Column> COLUMNS = List.of(
            new Column("steps", "Steps", "that can be tried", Format.WHOLE),
            new Column("survives", "Finished", "of items begun", Format.CHANCE),
            new Column("perfect", "Perfect", "of items begun", Format.CHANCE));

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Recipe by skill",
                "Who can finish the recipe, and who can make a perfect item? Every step uses the row's skill, and its own stats.",
                Optional.of(RecipeParameters.GROUP));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        List<Table.Row> rows = new ArrayList<>();
        for (int skill = STEP; skill <= QualityView.HIGHEST_SKILL; skill += STEP) {
            Recipe.Result recipe = RecipeParameters.craft(RecipeParameters.allAt(values, skill));
            rows.add(new Table.Row(Integer.toString(skill), cells(recipe, skill)));
        }
        return new Table(QualityView.SKILL, COLUMNS, rows, Shading.NONE);
    }

    /** Each row works out the whole recipe. */
    @Override
    public long cost(Evaluator evaluator) {
        return 50 * View.super.cost(evaluator);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(ChanceChart.ofColumns(
                "The recipe by skill", "Skill at every step", evaluator, ID, COLUMNS.subList(1, 3)));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(6, 2);
    }

    private static List<Cell> cells(Recipe.Result recipe, int skill) {
        int open = (int) recipe.steps().stream()
                .filter(step -> step.blockedAt().isEmpty())
                .count();
        boolean all = open == recipe.steps().size();
        Cell reach = Cell.worked(
                open,
                "Steps that can be tried",
                () -> all
                        ? "all of them, at skill " + skill + " with each step's own stats"
                        : RecipeView.whyBlocked(recipe, recipe.last()).orElseThrow());
        double survives = Math.min(
                1, recipe.scores().stream().mapToDouble(Double::doubleValue).sum());
        double perfect = Math.min(1, recipe.scores().get(recipe.scores().size() - 1));
        String working = all ? "the chance that no check destroys the item" : "none, since a step cannot be attempted";
        Cell finished = reach.then(survives, "Chance to finish", () -> working);
        Explanation why = finished.explanation().then(() -> perfect == 0 && survives > 0 ? gates(recipe) : List.of());
        Cell top =
                Cell.worked(perfect, why, "Chance of a perfect item", () -> "the chance that it ends at the top score");
        return List.of(reach, finished, top);
    }

    /** What holds each quality step back, for a recipe that never reaches the top score. */
    private static List<Step> gates(Recipe.Result recipe) {
        return recipe.steps().stream()
                .filter(after -> !after.stage().fast())
                .flatMap(after -> new QualityExplainer(after.quality())
                        .outOfReach(" in “" + after.stage().name() + "”").stream())
                .limit(MAX_GATES)
                .toList();
    }
}
