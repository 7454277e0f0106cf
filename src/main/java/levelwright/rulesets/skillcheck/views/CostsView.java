package levelwright.rulesets.skillcheck.views;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.skillcheck.game.Recipe;
import levelwright.rulesets.skillcheck.game.WorkCosts;
import levelwright.rulesets.skillcheck.parameters.CheckParameters;
import levelwright.rulesets.skillcheck.parameters.RecipeParameters;
import levelwright.rulesets.skillcheck.parameters.Tenths;
import levelwright.rulesets.skillcheck.parameters.WorkParameters;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;
import org.commonmark.node.Heading;

/** What a check, an hour and a finished item cost. */
public final class CostsView implements View {
    public static final CellReference CHECKS_PER_TOOL = new CellReference("costs", "wear", "checks_per_tool");

    private static final List<Column> COLUMNS = List.of(
            new Column("per_check", "Per check", "", Format.AS_NEEDED),
            new Column("per_hour", "Per hour", "", Format.AS_NEEDED),
            new Column("per_item", "Per finished item", "of the recipe", Format.AS_NEEDED),
            new Column(CHECKS_PER_TOOL.column(), "Checks per tool", "", Format.TENTHS));

    @Override
    public Heading heading() {
        return new Heading(
                CHECKS_PER_TOOL.view(),
                "Costs",
                "Average costs. A finished item's cost includes the items that were destroyed.",
                Optional.of(WorkParameters.COSTS));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        WorkCosts work = WorkParameters.work(values, CheckParameters.rules(values));
        int cycles = work.cyclesAt(Tenths.of(values, CheckParameters.SKILL));
        double hourly = 3600 / work.cycleSeconds();
        Recipe.Result recipe = RecipeParameters.craft(values);
        return new Table(
                new Column("cost", "Cost", "", Format.TEXT),
                COLUMNS,
                Cost.ALL.stream()
                        .map(cost -> new Table.Row(
                                cost.id(),
                                cost.label(),
                                List.of(
                                        cost.of(work, cycles, List::of),
                                        cost.of(
                                                work,
                                                hourly,
                                                () -> List.of(new Step(
                                                        "Cycles an hour",
                                                        Numbers.fill("3,600 ÷ {} s", work.cycleSeconds()),
                                                        hourly))),
                                        perItem(cost, work, recipe),
                                        cost.id().equals(CHECKS_PER_TOOL.row())
                                                ? toolLife(work, cycles)
                                                : Cell.empty("", "This is given in the row of tool wear."))))
                        .toList(),
                Shading.NONE);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(SkillPacingView.chart(evaluator), SkillPacingView.toolsChart(evaluator));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(1, 3);
    }

    private static Cell perItem(Cost cost, WorkCosts work, Recipe.Result recipe) {
        if (recipe.steps().isEmpty() || recipe.last().survives() == 0) {
            return Cell.empty(
                    "never",
                    recipe.steps().isEmpty()
                            ? "The recipe has no steps."
                            : RecipeView.whyBlocked(recipe, recipe.last()).orElse("No item survives the recipe."));
        }
        double cycles = recipe.last().cycles() / recipe.last().survives();
        return cost.of(
                work,
                cycles,
                () -> List.of(new Step(
                        "Cycles per finished item",
                        Numbers.fill(
                                "{} for each item begun ÷ {} that survive",
                                recipe.last().cycles(),
                                recipe.last().survives()),
                        cycles)));
    }

    private static Cell toolLife(WorkCosts work, int cycles) {
        OptionalDouble checks = work.checksPerTool(cycles);
        return checks.isEmpty()
                ? Cell.empty("no wear", "The tool is never worn.")
                : Cell.of(
                        checks.getAsDouble(),
                        () -> List.of(
                                new Step(
                                        "Wear per check",
                                        Numbers.fill(
                                                "{} cycles × {}% × {}", cycles, work.wearChance(), work.wearDamage()),
                                        work.wear(cycles)),
                                new Step(
                                        "Roughly",
                                        Numbers.fill("{} HP ÷ {}", work.toolPoints(), work.wear(cycles)),
                                        work.toolPoints() / work.wear(cycles)),
                                new Step(
                                        "Exactly",
                                        "over every run of rolls, counting the check that breaks it",
                                        checks.getAsDouble())));
    }
}
