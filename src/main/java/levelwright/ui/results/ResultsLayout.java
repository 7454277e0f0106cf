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
import levelwright.chart.Chart;
import levelwright.chart.render.Palette;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LayoutBoundary;
import levelwright.ui.controls.LazyPane;
import levelwright.ui.grid.CellSelection;
import levelwright.ui.grid.GridLegend;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.plot.ChartStrip;
import levelwright.ui.plot.CurveDragHandler;

/** The layout that every kind of result has: a table over its charts, with a panel beside the charts. */
abstract class ResultsLayout extends SplitPane {
    private static final int LONG_TABLE = 1000;

    private final TableGrid grid = Controls.growing(new TableGrid(this::blockSelected));
    private final GridLegend legend = new GridLegend(grid);
    private final VBox tableBox = new VBox(grid, legend);
    private final StackPane upper = Controls.growing(new StackPane(tableBox));
    private final ChartStrip charts;
    private final StringProperty selectionSummary = new SimpleStringProperty("");

    private final Node aside;
    private List<Chart> lastCharts = List.of();
    private final LayoutBoundary boundary;

    ResultsLayout(Node caption, Node aside, Consumer<CellReference> onPoint, CurveDragHandler dragHandler) {
        charts = new ChartStrip(onPoint, dragHandler);
        this.aside = aside;
        boundary = new LayoutBoundary(aside);
        boundary.prefWidthProperty()
                .bind(widthProperty()
                        .map(width -> Math.rint(Math.max(260, Math.min(460, 0.26 * width.doubleValue())))));
        getItems()
                .addAll(
                        new VBox(caption, upper),
                        new LazyPane<>(() -> new HBox(Controls.growing(charts), Controls.fullWidth(boundary))));
        setOrientation(Orientation.VERTICAL);
        setDividerPositions(0.57);
    }

    /** Redraws from the document. While {@code holdScales}, axes and colour scales stay as they are. */
    abstract void refresh(Palette palette, boolean holdScales);

    abstract void selected(Table table, Position cell);

    TableGrid grid() {
        return grid;
    }

    ReadOnlyStringProperty selectionSummaryProperty() {
        return selectionSummary;
    }

    void showTable(Table table, Optional<Position> selected, Palette palette, boolean holdScales) {
        showInstead(tableBox);
        grid.show(table, selected, palette, holdScales);
        // The legend reads every cell, so for a long table it waits for the end of a drag.
        if (!holdScales || (table.rows().size() < LONG_TABLE && !table.isLarge())) {
            legend.show(table, grid.scale(), palette);
        }
        selectionSummary.set(grid.selection().map(block -> block.summary(table)).orElse(""));
    }

    /** Another panel beside the charts, or else its own again. */
    void showAside(Optional<Node> other) {
        if (!boundary.getChildren().contains(other.orElse(aside))) {
            boundary.getChildren().setAll(other.orElse(aside));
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

    void showCharts(List<Chart> shown, Optional<CellReference> selected, Palette palette, boolean holdScales) {
        lastCharts = shown;
        charts.show(shown, selected, palette, holdScales);
    }

    /** Redraws the same results in the current theme. */
    void repaint(Palette palette) {
        showTable(grid.table(), grid.selection().map(CellSelection::focus), palette, false);
        showCharts(lastCharts, Optional.empty(), palette, false);
    }

    private void blockSelected(CellSelection block) {
        selected(grid.table(), block.focus());
        selectionSummary.set(block.summary(grid.table()));
    }
}
