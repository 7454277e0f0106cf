package levelwright.rulesets.simplexp.views;

import java.util.List;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.table.Position;
import levelwright.table.Table;

/** A table of awards with a row for each level and a column for each challenge rating. All such have the same charts. */
public interface LevelByRatingView extends View {
    @Override
    default List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(levelUpChart().apply(evaluator), AwardsView.rowChart(evaluator, selected.row()));
    }

    /** The level-up curves of the ruleset that shows this view. */
    Function<Evaluator, Chart> levelUpChart();

    /** A fight a little above an early level. */
    @Override
    default Position initialSelection(Table table) {
        return new Position(
                Math.min(4, table.rows().size() - 1),
                Math.min(RatingColumns.FRACTIONS.size() + 6, table.columns().size() - 1));
    }
}
