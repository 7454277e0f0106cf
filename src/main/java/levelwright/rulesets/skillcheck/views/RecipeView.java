package levelwright.rulesets.skillcheck.views;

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
import org.commonmark.node.Heading;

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
        return Table.numbered(
                new Column("step", "Step", "", Format.WHOLE),
                1,
                result.steps().size(),
                COLUMNS,
                Shading.NONE,
                number -> {
                    Recipe.After after = result.steps().get(number - 1);
                    Recipe.Stage stage = after.stage();
                    Explanation odds = () -> odds(after);
                    Explanation cycles = () -> List.of(new Step(
                            "Cycles",
                            Numbers.fill(
                                    "{} repeats of the check × {} cycles in each", stage.repeats(), stage.cycles()),
                            stage.repeats() * stage.cycles()));
                    Cell survives = Cell.worked(
                            after.survives(),
                            odds,
                            "Survives",
                            () -> whyBlocked(result, after)
                                    .orElseGet(() -> Numbers.fill(
                                            "the chance of no critical failure so far: 1 − {}", after.destroyed())));
                    return Stream.concat(
                                    Stream.of(
                                            Cell.stated(stage.name(), "Name", "as you set it"),
                                            survives,
                                            after.survives() == 0
                                                    ? Cell.empty(
                                                            after.blockedAt().isPresent() ? "blocked" : "none left",
                                                            odds,
                                                            whyBlocked(result, after)
                                                                    .orElse("No item survives this far."))
                                                    : Cell.worked(
                                                            after.scoreSum() / after.survives(),
                                                            odds,
                                                            "Mean score",
                                                            () -> "over every run of tiers that the item survives"),
                                            Cell.worked(
                                                    after.top(),
                                                    odds,
                                                    "Top score",
                                                    () -> whyBlocked(result, after)
                                                            .orElse(
                                                                    "the chance that an item, once begun, has the top score after this step"))),
                                    Cost.ALL.stream()
                                            .map(cost -> cost.of(work, stage.repeats() * stage.cycles(), cycles)))
                            .toList();
                });
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(
                ChanceChart.of(
                        "Through the recipe",
                        "After step",
                        List.of(
                                Curve.ofColumn("Survives", 0, evaluator.table(ID), ID, "survives")
                                        .startingAt(0, 1),
                                Curve.ofColumn("Has the top score", 1, evaluator.table(ID), ID, "top_score"))),
                ScoreView.chart(evaluator));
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
        return after.blockedAt().stream()
                .mapToObj(index -> {
                    Recipe.After blocked = result.steps().get(index);
                    return "Step " + (index + 1) + ", “" + blocked.stage().name() + "”, cannot be attempted. "
                            + (!blocked.stage().fast() && blocked.quality().isImpossible()
                                    ? new QualityExplainer(blocked.quality()).gate(0)
                                    : "Its cycles need more stamina than the crafter has.");
                })
                .findFirst();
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
        explainer.outOfReach().filter(step -> !quality.isConflict()).ifPresent(steps::add);
        return steps;
    }
}
