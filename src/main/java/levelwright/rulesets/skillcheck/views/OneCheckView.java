package levelwright.rulesets.skillcheck.views;

import java.util.List;
import java.util.function.IntFunction;
import levelwright.chart.Chart;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.parameters.CheckParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** Every tier for the crafter and the task as they are set, to the tenth of a point, with the gate that decides it. */
public final class OneCheckView implements View {
    public static final String ID = "one-check";

    private static final List<Column> COLUMNS = List.of(
            new Column("name", "Result", "", Format.TEXT),
            new Column("chance", "Chance", "", Format.CHANCE),
            new Column("or_better", "Or better", "", Format.CHANCE),
            new Column("gate", "Etheria's gates", "", Format.TEXT));

    @Override
    public Heading heading() {
        return new Heading(ID, "One check", "This crafter at this task, and why each tier can or cannot come up.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        QualityExplainer explainer = new QualityExplainer(CheckParameters.quality(values));
        IntFunction<List<Cell>> cells = tier -> List.of(
                Cell.stated(Quality.TIERS.get(tier), "Result", "Etheria's name for it"),
                explainer.chance(tier),
                explainer.atLeast(tier),
                Cell.stated(explainer.gate(tier), "Gates", "").after(explainer::firstSteps));
        Column key = new Column("tier", "Tier", "", Format.WHOLE);
        return Table.numbered(key, 0, Quality.STAFF, COLUMNS, Shading.NONE, cells);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(QualityView.chart(evaluator));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(5, 1);
    }
}
