package levelwright.rulesets.skillcheck.views;

import java.util.ArrayList;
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
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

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
        Explanation anHour =
                () -> List.of(new Step("Cycles an hour", Numbers.fill("3,600 ÷ {} s", work.cycleSeconds()), hourly));
        List<Table.Row> rows = new ArrayList<>();
        for (Cost cost : Cost.ALL) {
            Cell tool = cost.id().equals(CHECKS_PER_TOOL.row())
                    ? toolLife(work, cycles)
                    : Cell.empty("", "This is given in the row of tool wear.");
            List<Cell> cells = List.of(
                    cost.of(work, cycles, List::of), cost.of(work, hourly, anHour), perItem(cost, work, recipe), tool);
            rows.add(new Table.Row(cost.id(), cost.label(), cells));
        }
        return new Table(new Column("cost", "Cost", "", Format.TEXT), COLUMNS, rows, Shading.NONE);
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
        Recipe.After last = recipe.last();
        double cycles = last.cycles() / last.survives();
        String working = Numbers.fill("{} for each item begun ÷ {} that survive", last.cycles(), last.survives());
        return cost.of(work, cycles, () -> List.of(new Step("Cycles per finished item", working, cycles)));
    }

    private static Cell toolLife(WorkCosts work, int cycles) {
        OptionalDouble checks = work.checksPerTool(cycles);
        if (checks.isEmpty()) {
            return Cell.empty("no wear", "The tool is never worn.");
        }
        double wear = work.wear(cycles);
        return Cell.worked(
                        wear,
                        "Wear per check",
                        () -> Numbers.fill("{} cycles × {}% × {}", cycles, work.wearChance(), work.wearDamage()))
                .then(work.toolPoints() / wear, "Roughly", () -> Numbers.fill("{} HP ÷ {}", work.toolPoints(), wear))
                .then(
                        checks.getAsDouble(),
                        "Exactly",
                        () -> "over every sequence of rolls, counting the check that breaks it");
    }
}
