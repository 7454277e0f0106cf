package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import levelwright.chart.Chart;
import levelwright.chart.render.Palette;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LayoutBoundary;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.ViewResult;
import levelwright.ui.grid.ArrangedGrid;
import levelwright.ui.grid.CellSelection;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.plot.ChartStrip;
import levelwright.ui.plot.CurveDragHandler;

/** The layout that every kind of result has: a table over its charts, with a panel beside the charts. */
abstract class ResultsLayout extends SplitPane {

    private final ArrangedGrid tableBox;
    private final TableGrid grid;
    private final StackPane upper;
    private final ChartStrip charts;
    private final StringProperty selectionSummary = new SimpleStringProperty("");

    private final VBox top = new VBox();
    private Node aside = new Region();
    private List<Chart> lastCharts = List.of();
    private final LayoutBoundary boundary;

    ResultsLayout(DocumentViewModel viewModel, CurveDragHandler dragHandler) {
        tableBox = new ArrangedGrid(viewModel.arrangements(), this::blockSelected);
        grid = tableBox.grid();
        upper = Controls.growing(new StackPane(tableBox));
        charts = new ChartStrip(
                cell -> {
                    // Side by side, the pacing of different rulesets belongs to no view.
                    if (!viewModel.sideBySide().isOpen()
                            || cell.view().equals(viewModel.view().id())) {
                        viewModel.select(cell);
                    }
                },
                dragHandler);
        boundary = new LayoutBoundary(aside);
        boundary.prefWidthProperty()
                .bind(widthProperty()
                        .map(width -> Math.rint(Math.max(260, Math.min(460, 0.26 * width.doubleValue())))));
        getItems().addAll(new VBox(top, upper), new Region());
        putChartsBeside(false);
    }

    /** Beside the table, for one that needs the whole height, or else under it. */
    final void putChartsBeside(boolean beside) {
        Controls.growing(charts);
        Controls.fullWidth(boundary);
        getItems().set(1, beside ? new VBox(boundary, charts) : new HBox(charts, boundary));
        setOrientation(beside ? Orientation.HORIZONTAL : Orientation.VERTICAL);
        setDividerPositions(beside ? 0.6 : 0.535);
    }

    /** While {@code holdScales}, axes and colour scales stay as they are. */
    abstract void refresh(ViewResult result, Palette palette, boolean holdScales);

    /** The table is the one in sight, which may be sorted and filtered. */
    abstract void selected(Table table, Position cell);

    /** The panel beside the charts, and the bars over the table. */
    final void setParts(Node panel, Node... bars) {
        aside = panel;
        showAside(Optional.empty());
        top.getChildren().setAll(bars);
    }

    void focus() {
        grid.requestFocus();
    }

    TableGrid grid() {
        return grid;
    }

    ReadOnlyStringProperty selectionSummaryProperty() {
        return selectionSummary;
    }

    ArrangedGrid arrangedGrid() {
        return tableBox;
    }

    /** The id tells the table from others, so that each keeps its own sorting and filters. */
    void showTable(String id, Table table, Optional<Position> selected, Palette palette, boolean holdScales) {
        showInstead(tableBox);
        tableBox.show(id, table, selected, palette, holdScales);
        selectionSummary.set(
                grid.selection().map(block -> block.summary(grid.table())).orElse(""));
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
        tableBox.repaint(palette);
        showCharts(lastCharts, Optional.empty(), palette, false);
    }

    private void blockSelected(CellSelection block) {
        selected(grid.table(), block.focus());
        selectionSummary.set(block.summary(grid.table()));
    }
}
