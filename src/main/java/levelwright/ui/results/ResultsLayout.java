package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import levelwright.chart.Chart;
import levelwright.chart.render.Palette;
import levelwright.core.Names;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LayoutBoundary;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.ViewResult;
import levelwright.ui.grid.ArrangedGrid;
import levelwright.ui.grid.CellSelection;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.plot.ChartStrip;
import levelwright.ui.plot.CurveDragHandler;

/** The layout that every kind of result has: a table over its charts, with a panel beside the charts. */
abstract class ResultsLayout extends SplitPane {

    /** How much of the height the table gets, until the designer moves the divider. */
    enum Share {
        TABLE(0.535),
        SHEET(0.62),
        /** With no chart, the panel is a low strip across the whole width. */
        SHEET_ALONE(0.8);

        final double divider;

        Share(double divider) {
            this.divider = divider;
        }
    }

    private final ArrangedGrid tableBox;
    private final TableGrid grid;
    private final StackPane upper;
    private final ChartStrip charts;
    private final StringProperty selectionSummary = new SimpleStringProperty("");

    private final VBox top = new VBox();
    private Node aside = new Region();
    private List<Chart> lastCharts = List.of();
    private final LayoutBoundary boundary;
    private Share share = Share.TABLE;
    private Optional<Share> applied = Optional.empty();
    private final Map<Share, Double> dividers = new EnumMap<>(Share.class);
    private OptionalDouble restored = OptionalDouble.empty();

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
        // What hangs from a bar lies over the table.
        top.setViewOrder(-1);
        getItems().addAll(new VBox(top, upper), new Region());
        putChartsBeside(false);
    }

    /** Beside the table, for one that needs the whole height, or else under it. */
    final void putChartsBeside(boolean beside) {
        Controls.growing(charts);
        Controls.fullWidth(boundary);
        getItems().set(1, beside ? new VBox(boundary, charts) : new HBox(charts, boundary));
        setOrientation(beside ? Orientation.HORIZONTAL : Orientation.VERTICAL);
        setDividerPositions(beside ? 0.6 : Share.TABLE.divider);
    }

    final void setShare(Share wanted) {
        share = wanted;
        Controls.setShown(charts, wanted != Share.SHEET_ALONE);
        HBox.setHgrow(boundary, wanted == Share.SHEET_ALONE ? Priority.ALWAYS : Priority.NEVER);
        applyShare();
    }

    /** A panel in place of the explanation, such as the checks, needs more than a strip. Each share keeps its own divider. */
    private void applyShare() {
        Share wanted = share == Share.SHEET_ALONE && !boundary.getChildren().contains(aside) ? Share.SHEET : share;
        if (!applied.equals(Optional.of(wanted))) {
            applied.ifPresent(left -> dividers.put(left, getDividerPositions()[0]));
            setDividerPositions(restored.orElse(dividers.getOrDefault(wanted, wanted.divider)));
            restored = OptionalDouble.empty();
            applied = Optional.of(wanted);
        }
    }

    /** For the view that is shown first. */
    final void restoreDivider(double position) {
        restored = OptionalDouble.of(position);
        setDividerPositions(position);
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
            applied.ifPresent(some -> applyShare());
        }
    }

    /** For numbers that are out of date, which must be neither trusted nor copied. */
    void dim(boolean stale) {
        tableBox.setDisable(stale);
        tableBox.setOpacity(stale ? 0.45 : 1);
        dimCharts(stale);
    }

    /** The same for the charts and their panel alone. */
    void dimCharts(boolean stale) {
        Stream.of(charts, aside).forEach(part -> part.setDisable(stale));
        charts.setOpacity(stale ? 0.45 : 1);
    }

    /** While the next results are being computed, the old ones are faded and cannot be clicked. */
    void setLoading(boolean loading) {
        fade(this, loading);
    }

    static void fade(Node part, boolean faded) {
        part.setOpacity(faded ? 0.4 : 1);
        part.setMouseTransparent(faded);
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

    /** A button that edits the grid's rows, and leaves the focus in the grid. */
    Button editButton(Dialogs dialogs, String text, Runnable edit) {
        Button button = Controls.button(
                text,
                () -> {
                    grid().requestFocus();
                    dialogs.attempt("Nothing was changed", edit);
                },
                Styles.SMALL);
        button.setId(Names.fold(text).replace(' ', '-') + "-entry");
        return button;
    }
}
