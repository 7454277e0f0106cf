package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import levelwright.charts.Palette;
import levelwright.model.CellRange;
import levelwright.model.Position;
import levelwright.model.Table;
import levelwright.model.View;
import levelwright.ui.grid.Block;
import levelwright.ui.state.Viewing;
import levelwright.ui.tuning.Tuning;

/** One view's table, charts and explanation together. */
final class ViewPane extends Stack {
    private final Viewing viewing;
    private final CaptionBar caption;
    private final WhyPanel why;

    private String lastGood = "";

    ViewPane(Viewing viewing, Tuning tuning) {
        this(viewing, tuning, new CaptionBar(viewing, tuning), new WhyPanel());
    }

    private ViewPane(Viewing viewing, Tuning tuning, CaptionBar caption, WhyPanel why) {
        super(caption, why, viewing::select, tuning.following());

        grid().offer(() -> selectedCells()
                .map(cells ->
                        tuning.menu(cells.toString(), viewing.selectedCell().orElseThrow()))
                .orElse(List.of()));
        grid().typeInto(() -> viewing.selectedCell()
                .filter(cell -> viewing.change().isEmpty())
                .map(tuning::typing));
        this.viewing = viewing;
        this.caption = caption;
        this.why = why;
    }

    @Override
    void refresh(Palette palette, boolean holding) {
        View view = viewing.view();
        Table table = viewing.table(view);
        boolean broken = !viewing.results().table(view).fault().isEmpty();
        caption.refresh();
        dim(broken);
        if (!view.id().equals(lastGood)) {
            // It was meant for a cell of the other view.
            grid().stopTyping();
        }
        // While a formula is being typed, the last good table says more than a page of errors.
        if (broken && view.id().equals(lastGood)) {
            repaint(palette);
            return;
        }
        lastGood = broken ? "" : view.id();
        Optional<Position> selected = viewing.selection(table);
        showTable(table, selected, palette, holding);
        showCharts(viewing.charts(), selected.map(at -> table.reference(view.id(), at)), palette, holding);
        why.show(table, selected);
    }

    /** A table of changes may have cells that the view has not, so there only the focused one counts. */
    Optional<CellRange> selectedCells() {
        Table table = viewing.results().table(viewing.view());
        return grid().selection()
                .filter(block -> grid().table().equals(table))
                .or(() -> viewing.selection(table).map(Block::of))
                .filter(block -> !table.rows().isEmpty() && table.fault().isEmpty())
                .map(block -> new CellRange(viewing.view().id(), table, block.first(), block.last()));
    }

    @Override
    void selected(Table table, Position cell) {
        why.leaveSteps();
        viewing.select(table.reference(viewing.view().id(), cell));
    }
}
