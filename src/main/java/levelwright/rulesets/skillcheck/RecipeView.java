package levelwright.rulesets.skillcheck;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.game.Recipe;
import levelwright.rulesets.skillcheck.game.Work;
import org.commonmark.node.Heading;

/** The item after each step of the recipe, exactly. */
final class RecipeView implements View {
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
    public Table table(Values values) {
        Recipe.Result result = RecipeParameters.craft(values);
        Work work = WorkParameters.work(values, CheckParameters.rules(values));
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
                            () -> obstacle(result, after)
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
                                                            obstacle(result, after)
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
                                                    () -> obstacle(result, after)
                                                            .orElse(
                                                                    "the chance that an item, once begun, has the top score after this step"))),
                                    Cost.ALL.stream()
                                            .map(cost -> cost.of(work, stage.repeats() * stage.cycles(), cycles)))
                            .toList();
                });
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        return List.of(
                ChanceChart.of(
                        "Through the recipe",
                        "After step",
                        List.of(
                                Curve.ofColumn("Survives", 0, results.table(ID), ID, "survives")
                                        .startingAt(0, 1),
                                Curve.ofColumn("Has the top score", 1, results.table(ID), ID, "top_score"))),
                ScoreView.chart(results));
    }

    @Override
    public Position start(Table table) {
        return new Position(0, 1);
    }

    @Override
    public OptionalInt entryAt(Position cell, Results results) {
        return OptionalInt.of(cell.row());
    }

    /** Names the step that cannot be attempted, if the item has come to one. */
    static Optional<String> obstacle(Recipe.Result result, Recipe.After after) {
        return after.blockedAt().stream()
                .mapToObj(index -> {
                    Recipe.After blocked = result.steps().get(index);
                    return "Step " + (index + 1) + ", “" + blocked.stage().name() + "”, cannot be attempted. "
                            + (!blocked.stage().fast() && blocked.quality().isImpossible()
                                    ? new QualityStory(blocked.quality()).gate(0)
                                    : "Its cycles need more stamina than the crafter has.");
                })
                .findFirst();
    }

    private static List<Step> odds(Recipe.After after) {
        Quality quality = after.quality();
        if (after.stage().fast()) {
            return List.of(
                    QualityStory.gap(quality.rules(), quality.attempt()),
                    new Step("Each fast check passes", "", after.fastChance()));
        }
        QualityStory story = new QualityStory(quality);
        List<Step> steps = story.opening();
        IntStream.rangeClosed(quality.floor(), quality.ceiling())
                .forEach(tier -> steps.add(new Step(Quality.TIERS.get(tier), "", quality.chance(tier))));
        // A conflict's own step has named the gate already.
        story.outOfReach().filter(step -> !quality.isConflict()).ifPresent(steps::add);
        return steps;
    }
}
