package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import levelwright.charts.Palette;
import levelwright.model.CellReference;
import levelwright.model.Chart;
import levelwright.model.Position;
import levelwright.model.Table;
import levelwright.ui.grid.Block;
import levelwright.ui.grid.Grid;
import levelwright.ui.grid.GridKey;
import levelwright.ui.look.Island;
import levelwright.ui.look.Later;
import levelwright.ui.look.Parts;
import levelwright.ui.plot.ChartStrip;
import levelwright.ui.plot.Puller;

/** The layout that every kind of result has: a table over its charts, with a panel beside the charts. */
abstract class Stack extends SplitPane {
    private static final int LONG_TABLE = 1000;

    private final Grid grid = Parts.growing(new Grid(this::blockSelected));
    private final GridKey key = new GridKey(grid);
    private final VBox tableBox = new VBox(grid, key);
    private final StackPane upper = Parts.growing(new StackPane(tableBox));
    private final ChartStrip charts;
    private final StringProperty selectionSummary = new SimpleStringProperty("");

    private final Node aside;
    private List<Chart> lastCharts = List.of();
    private final Island island;

    Stack(Node caption, Node aside, Consumer<CellReference> onPoint, Puller puller) {
        charts = new ChartStrip(onPoint, puller);
        this.aside = aside;
        island = new Island(aside);
        island.prefWidthProperty()
                .bind(widthProperty()
                        .map(width -> Math.rint(Math.max(260, Math.min(460, 0.26 * width.doubleValue())))));
        getItems()
                .addAll(
                        new VBox(caption, upper),
                        new Later<>(() -> new HBox(Parts.growing(charts), Parts.unsqueezed(island))));
        setOrientation(Orientation.VERTICAL);
        setDividerPositions(0.57);
    }

    /** Redraws from the document. While {@code holding}, axes and colour scales stay as they are. */
    abstract void refresh(Palette palette, boolean holding);

    abstract void selected(Table table, Position cell);

    Grid grid() {
        return grid;
    }

    ReadOnlyStringProperty selectionSummaryProperty() {
        return selectionSummary;
    }

    void showTable(Table table, Optional<Position> selected, Palette palette, boolean holding) {
        showInstead(tableBox);
        grid.show(table, selected, palette, holding);
        // The key reads every cell, so for a long table it waits for the end of a drag.
        if (!holding || table.rows().size() < LONG_TABLE) {
            key.show(table, grid.scale(), palette);
        }
        selectionSummary.set(grid.selection().map(block -> block.summary(table)).orElse(""));
    }

    /** Another panel beside the charts, or else its own again. */
    void showAside(Optional<Node> other) {
        if (!island.getChildren().contains(other.orElse(aside))) {
            island.getChildren().setAll(other.orElse(aside));
        }
    }

    /** For numbers that are out of date, which must be neither trusted nor copied. */
    void dim(boolean stale) {
        Stream.of(tableBox, charts, aside).forEach(part -> part.setDisable(stale));
        tableBox.setOpacity(stale ? 0.45 : 1);
        charts.setOpacity(stale ? 0.45 : 1);
    }

    void showInstead(Node content) {
        if (!upper.getChildren().contains(content)) {
            upper.getChildren().setAll(content);
        }
    }

    void showCharts(List<Chart> shown, Optional<CellReference> selected, Palette palette, boolean holding) {
        lastCharts = shown;
        charts.show(shown, selected, palette, holding);
    }

    /** What is on show, in other colours. */
    void repaint(Palette palette) {
        showTable(grid.table(), grid.selection().map(Block::focus), palette, false);
        showCharts(lastCharts, Optional.empty(), palette, false);
    }

    private void blockSelected(Block block) {
        selected(grid.table(), block.focus());
        selectionSummary.set(block.summary(grid.table()));
    }
}
