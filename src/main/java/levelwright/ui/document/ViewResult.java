package levelwright.ui.document;

import java.util.List;
import java.util.Optional;
import levelwright.analysis.checks.CheckResult;
import levelwright.chart.Chart;
import levelwright.ruleset.Headline;
import levelwright.ruleset.View;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;

/**
 * All that one redraw shows. It is computed off the window's thread, and reading it computes nothing.
 *
 * @param table the view's plain values
 * @param shown the same table, or its changes from the baseline or from a preset beside it
 * @param selection the selected cell's place in {@code shown}
 * @param figures side by side, the figures and checks while they are in sight
 */
public record ViewResult(
        ViewRequest request,
        Table table,
        Table shown,
        Optional<Position> selection,
        List<Chart> charts,
        List<Headline> headlines,
        List<Headline> baselineHeadlines,
        List<CheckResult> checks,
        Optional<Table> figures) {
    public View view() {
        return request.view();
    }

    /** The selected cell of {@code shown}, which may be one that only the baseline has. */
    public Optional<CellReference> shownCell() {
        return selection.map(place -> shown.reference(view().id(), place));
    }

    /** The selected cell's place among the plain values. */
    public Optional<Position> ownSelection() {
        return selectionIn(table);
    }

    /** The selected cell's place in one of those two tables, or in a sheet with its margin. */
    public Optional<Position> selectionIn(Table larger) {
        return request.cursor().placeIn(larger, view(), table);
    }
}
