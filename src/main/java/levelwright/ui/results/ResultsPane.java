package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.charts.Palette;
import levelwright.model.Position;
import levelwright.model.Table;
import levelwright.model.View;
import levelwright.ui.grid.Block;
import levelwright.ui.grid.Grid;
import levelwright.ui.grid.GridKey;
import levelwright.ui.look.Island;
import levelwright.ui.look.Parts;
import levelwright.ui.plot.ChartStrip;
import levelwright.ui.state.Viewing;

/** The headline figures, and one view's table, charts and explanation together. */
public final class ResultsPane extends VBox {
    private final Viewing viewing;
    private final HeadlineBar headlines;
    private final ViewBar views;
    private final NoticeBar notices;
    private final CaptionBar caption;
    private final Grid grid;
    private final GridKey key;
    private final ChartStrip charts;
    private final WhyPanel why = new WhyPanel();
    private final StringProperty selectionSummary = new SimpleStringProperty("");

    public ResultsPane(Viewing viewing) {
        this.viewing = viewing;
        getStyleClass().add("results");
        headlines = new HeadlineBar(viewing::select);
        views = new ViewBar(viewing);
        notices = new NoticeBar(viewing::select);
        caption = new CaptionBar(viewing);
        grid = Parts.growing(new Grid(this::selected));
        key = new GridKey(grid);
        charts = new ChartStrip(viewing::select);
        Island aside = new Island(why);
        HBox lower = new HBox(Parts.growing(charts), Parts.unsqueezed(aside));
        aside.prefWidthProperty()
                .bind(widthProperty()
                        .map(width -> Math.rint(Math.max(260, Math.min(460, 0.26 * width.doubleValue())))));
        SplitPane both = Parts.growing(new SplitPane(new VBox(caption, grid, key), lower));
        both.setOrientation(Orientation.VERTICAL);
        both.setDividerPositions(0.57);
        getChildren().addAll(new Island(headlines), views, notices, both);
    }

    public Grid grid() {
        return grid;
    }

    public ReadOnlyStringProperty selectionSummaryProperty() {
        return selectionSummary;
    }

    /** Redraws from the document. While {@code holding}, axes and colour scales stay as they are. */
    public void refresh(Palette palette, boolean holding) {
        View view = viewing.view();
        Table table = viewing.table(view);
        Optional<Position> selected = viewing.selection(table);
        headlines.show(
                viewing.results().headlines(),
                viewing.baseline()
                        .map(baseline -> baseline.results().headlines())
                        .orElse(List.of()));
        views.refresh();
        caption.refresh();
        grid.show(table, selected, palette, holding);
        key.show(table, grid.scale(), palette);
        charts.show(viewing.charts(), selected.map(at -> table.reference(view.id(), at)), palette, holding);
        why.show(table, selected);
        selectionSummary.set(grid.selection().map(block -> block.summary(table)).orElse(""));
        if (!holding) {
            notices.check(viewing.results().settings());
        }
    }

    private void selected(Block block) {
        viewing.select(grid.table().reference(viewing.view().id(), block.focus()));
        selectionSummary.set(block.summary(grid.table()));
    }
}
