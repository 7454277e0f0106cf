package levelwright.ui.results;

import java.util.Optional;
import levelwright.charts.Palette;
import levelwright.model.Position;
import levelwright.model.Table;
import levelwright.model.View;
import levelwright.ui.state.Viewing;

/** One view's table, charts and explanation together. */
final class ViewPane extends Stack {
    private final Viewing viewing;
    private final CaptionBar caption;
    private final WhyPanel why;

    ViewPane(Viewing viewing) {
        this(viewing, new CaptionBar(viewing), new WhyPanel());
    }

    private ViewPane(Viewing viewing, CaptionBar caption, WhyPanel why) {
        super(caption, why, viewing::select);
        this.viewing = viewing;
        this.caption = caption;
        this.why = why;
    }

    @Override
    void refresh(Palette palette, boolean holding) {
        View view = viewing.view();
        Table table = viewing.table(view);
        Optional<Position> selected = viewing.selection(table);
        caption.refresh();
        showTable(table, selected, palette, holding);
        showCharts(viewing.charts(), selected.map(at -> table.reference(view.id(), at)), palette, holding);
        why.show(table, selected);
    }

    @Override
    void selected(Table table, Position cell) {
        viewing.select(table.reference(viewing.view().id(), cell));
    }
}
