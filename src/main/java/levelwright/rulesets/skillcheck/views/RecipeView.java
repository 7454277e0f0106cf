package levelwright.rulesets.skillcheck.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.game.Recipe;
import levelwright.rulesets.skillcheck.game.WorkCosts;
import levelwright.rulesets.skillcheck.parameters.CheckParameters;
import levelwright.rulesets.skillcheck.parameters.RecipeParameters;
import levelwright.rulesets.skillcheck.parameters.WorkParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** The item after each step of the recipe, exactly. */
public final class RecipeView implements View {
    private static final String ID = "recipe";
    private static final List<Column> COLUMNS = Stream.concat(
                    Stream.of(
                            new Column("name", "Name", "", Format.TEXT),
                            new Column("survives", "Survives", "so far", Format.CHANCE),
                            new Column("mean_score", "Mean score", "if it survives", Format.TENTHS),
                            new Column("top_score", "Top score", "chance", Format.CHANCE)),
                    Cost.ALL.stream().map(cost -> new Column(cost.id(), cost.label(), "this step", Format.AS_NEEDED)))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Recipe",
                "The item after each step. Can a master rescue an apprentice's work?",
                Optional.of(RecipeParameters.GROUP));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        Recipe.Result result = RecipeParameters.craft(values);
        WorkCosts work = WorkParameters.work(values, CheckParameters.rules(values));
        Column key = new Column("step", "Step", "", Format.WHOLE);
        List<Recipe.After> steps = result.steps();
        return Table.numbered(
                key, 1, steps.size(), COLUMNS, Shading.NONE, step -> cells(result, steps.get(step - 1), work));
    }

    private static List<Cell> cells(Recipe.Result result, Recipe.After after, WorkCosts work) {
        Recipe.Stage stage = after.stage();
        Optional<String> blocked = whyBlocked(result, after);
        Explanation odds = () -> odds(after);
        List<Cell> cells = new ArrayList<>(List.of(Cell.stated(stage.name(), "Name", "as you set it")));
        String survives = Numbers.fill("the chance of no critical failure so far: 1 − {}", after.destroyed());
        cells.add(Cell.worked(after.survives(), odds, "Survives", () -> blocked.orElse(survives)));
        if (after.survives() == 0) {
            String word = blocked.isPresent() ? "blocked" : "none left";
            cells.add(Cell.empty(word, odds, blocked.orElse("No item survives this far.")));
        } else {
            double mean = after.scoreSum() / after.survives();
            cells.add(Cell.worked(
                    mean, odds, "Mean score", () -> "over every sequence of results that the item survives"));
        }
        String top = blocked.orElse("the chance that an item, once begun, has the top score after this step");
        cells.add(Cell.worked(after.top(), odds, "Top score", () -> top));
        int cycles = stage.repeats() * stage.cycles();
        String working = Numbers.fill("{} repeats of the check × {} cycles in each", stage.repeats(), stage.cycles());
        Cost.ALL.forEach(cost -> cells.add(cost.of(work, cycles, () -> List.of(new Step("Cycles", working, cycles)))));
        return cells;
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Curve survives = evaluator.curve("Survives", 0, ID, "survives").startingAt(0, 1);
        Curve top = evaluator.curve("Has the top score", 1, ID, "top_score");
        return List.of(
                ChanceChart.of("Through the recipe", "After step", List.of(survives, top)), ScoreView.chart(evaluator));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, 1);
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return OptionalInt.of(cell.row());
    }

    /** Names the step that cannot be attempted, if the item has come to one. */
    public static Optional<String> whyBlocked(Recipe.Result result, Recipe.After after) {
        if (after.blockedAt().isEmpty()) {
            return Optional.empty();
        }
        int index = after.blockedAt().getAsInt();
        Recipe.After blocked = result.steps().get(index);
        String cause = !blocked.stage().fast() && blocked.quality().isImpossible()
                ? new QualityExplainer(blocked.quality()).gate(0)
                : "Its cycles need more stamina than the crafter has.";
        return Optional.of("Step " + (index + 1) + ", “" + blocked.stage().name() + "”, cannot be attempted. " + cause);
    }

    private static List<Step> odds(Recipe.After after) {
        Quality quality = after.quality();
        if (after.stage().fast()) {
            return List.of(
                    QualityExplainer.gap(quality.rules(), quality.attempt()),
                    new Step("Each fast check passes", "", after.fastChance()));
        }
        QualityExplainer explainer = new QualityExplainer(quality);
        List<Step> steps = explainer.firstSteps();
        IntStream.rangeClosed(quality.floor(), quality.ceiling())
                .forEach(tier -> steps.add(new Step(Quality.TIERS.get(tier), "", quality.chance(tier))));
        // A conflict's own step has named the gate already.
        explainer.outOfReach("").filter(step -> !quality.isConflict()).ifPresent(steps::add);
        return steps;
    }
}
