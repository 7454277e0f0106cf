package levelwright.rulesets.skillcheck;

import java.util.List;
import java.util.Optional;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Format;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import org.commonmark.node.Heading;

/** The distribution of the finished item's score. */
final class ScoreView implements View {
    static final String ID = "final-score";

    private static final List<Column> COLUMNS = List.of(
            new Column("chance", "Chance", "of this score", Format.CHANCE),
            new Column("or_better", "Or better", "", Format.CHANCE));

    @Override
    public Heading heading() {
        return new Heading(
                ID, "Score", "The finished item's score, of all items begun.", Optional.of(RecipeParameters.GROUP));
    }

    @Override
    public Table table(Values values) {
        List<Double> scores = RecipeParameters.craft(values).scores();
        return Table.numbered(
                new Column("score", "Score", "", Format.WHOLE), 0, scores.size() - 1, COLUMNS, Shading.NONE, score -> {
                    double exactly = Math.min(1, scores.get(score));
                    double orBetter = Math.min(
                            1,
                            scores.subList(score, scores.size()).stream()
                                    .mapToDouble(Double::doubleValue)
                                    .sum());
                    return List.of(
                            Cell.of(
                                    exactly,
                                    () -> List.of(new Step(
                                            "Chance of ending at " + score,
                                            "over every run of tiers; the Recipe view has each step's odds",
                                            exactly))),
                            Cell.of(
                                    orBetter,
                                    () -> List.of(new Step(
                                            "Chance of " + score + " or more",
                                            "this row and all after it",
                                            orBetter))));
                });
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        return List.of(chart(results));
    }

    @Override
    public Position start(Table table) {
        return new Position(table.rows().size() - 1, 0);
    }

    static Chart chart(Results results) {
        return ChanceChart.of(
                "The final score",
                "Score",
                List.of(Curve.ofColumn("Exactly this score", 0, results.table(ID), ID, "chance")));
    }
}
