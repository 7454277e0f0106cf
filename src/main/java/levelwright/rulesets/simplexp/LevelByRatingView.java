package levelwright.rulesets.simplexp;

import java.util.List;
import levelwright.model.Chart;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Table;
import levelwright.model.View;

/** A table of awards with a row for each level and a column for each challenge rating. All such have the same charts. */
interface LevelByRatingView extends View {
    @Override
    default List<Chart> charts(Results results, Position selected) {
        return List.of(PacingView.levelUpChart(results), AwardsView.rowChart(results, selected.row()));
    }

    /** A fight a little above an early level. */
    @Override
    default Position start(Table table) {
        return new Position(
                4, Math.min(RatingColumns.FRACTIONS.size() + 6, table.columns().size() - 1));
    }
}
