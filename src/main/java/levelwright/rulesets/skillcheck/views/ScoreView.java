package levelwright.rulesets.skillcheck.views;

import java.util.List;
import java.util.Optional;
import levelwright.chart.Chart;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.skillcheck.parameters.RecipeParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** The distribution of the finished item's score. */
public final class ScoreView implements View {
    public static final String ID = "final-score";

    private static final List<Column> COLUMNS = List.of(
            new Column("chance", "Chance", "of this score", Format.CHANCE),
            new Column("or_better", "Or better", "", Format.CHANCE));

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Score",
                "The chance of each final score, counting all items that are begun.",
                Optional.of(RecipeParameters.GROUP));
    }

    @Override
    public Table table(Evaluator evaluator) {
        List<Double> scores = RecipeParameters.craft(evaluator.values()).scores();
        Column key = new Column("score", "Score", "", Format.WHOLE);
        return Table.numbered(key, 0, scores.size() - 1, COLUMNS, Shading.NONE, score -> {
            double orBetter = scores.subList(score, scores.size()).stream()
                    .mapToDouble(Double::doubleValue)
                    .sum();
            String working = "over every sequence of results; the Recipe view has each step's odds";
            return List.of(
                    Cell.worked(Math.min(1, scores.get(score)), "Chance of ending at " + score, () -> working),
                    Cell.worked(
                            Math.min(1, orBetter),
                            "Chance of " + score + " or more",
                            () -> "this row and all after it"));
        });
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(chart(evaluator));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(table.rows().size() - 1, 0);
    }

    static Chart chart(Evaluator evaluator) {
        return ChanceChart.of(
                "The final score", "Score", List.of(evaluator.curve("Exactly this score", 0, ID, "chance")));
    }
}
