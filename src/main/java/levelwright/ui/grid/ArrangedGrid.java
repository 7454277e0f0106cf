package levelwright.ui.grid;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.VBox;
import levelwright.chart.render.Palette;
import levelwright.table.ArrangedTable;
import levelwright.table.Arrangement;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;

/** A grid that sorts, filters, finds and hides columns, over its legend. Its callers give it cells by their place in the table itself. */
public final class ArrangedGrid extends VBox {
    private static final int LONG_TABLE = 1000;

    private final TableGrid grid;
    private final GridLegend legend;
    private final Map<String, Arrangement> arrangements;
    /** Made when they are first needed, which keeps them out of a launch. */
    private Optional<FindBar> findBar = Optional.empty();

    private Optional<ArrangementBar> arrangementBar = Optional.empty();
    private String tableId = "";
    private Optional<Position> focus = Optional.empty();

    /** {@code arrangements} holds each table's by its id, and outlasts the grid. */
    public ArrangedGrid(Map<String, Arrangement> arrangements, Consumer<CellSelection> onSelect) {
        this.arrangements = arrangements;
        grid = Controls.growing(new TableGrid(block -> {
            focus = Optional.of(arranged().inSource(block.focus()));
            onSelect.accept(block);
        }));
        Button more = Controls.moreButton("More for the selected cells and this table", this::menu);
        more.setId("table-menu");
        legend = new GridLegend(more);
        grid.setHeaderActions(
                column -> arrange(arrangement().withNextSort(columnId(column))),
                column -> new ColumnMenu(this, column).items());
        getChildren().addAll(grid, legend);
    }

    public TableGrid grid() {
        return grid;
    }

    /** Puts a control for the selected cells at the end of the legend. */
    public void addTool(Node tool) {
        legend.getChildren().add(1, tool);
    }

    public ArrangedTable arranged() {
        return grid.arranged();
    }

    public void show(String id, Table table, Optional<Position> selected, Palette palette, boolean holdScales) {
        boolean sameTable = id.equals(tableId);
        tableId = id;
        focus = selected;
        ArrangedTable next = arranged().next(table, arrangement(), holdScales && sameTable);
        grid.show(next, selected.flatMap(next::inShown), palette, holdScales);
        // The legend reads every cell, so for a long table it waits for the end of a drag.
        if (!holdScales || (table.rows().size() < LONG_TABLE && !table.isLarge())) {
            legend.show(next.allRows(), grid.scale(), palette);
        }
        if (arrangementBar.isEmpty() && !arrangement().equals(Arrangement.NONE)) {
            arrangementBar = Optional.of(new ArrangementBar(() -> arrange(Arrangement.NONE)));
            getChildren().add(1, arrangementBar.orElseThrow());
        }
        arrangementBar.ifPresent(
                bar -> bar.show(next, selected.isPresent() && grid.selection().isEmpty()));
        findBar.ifPresent(bar -> bar.follow(arrangement()));
    }

    /** Draws the same table in other colours. */
    public void repaint(Palette palette) {
        show(tableId, arranged().source(), focus, palette, false);
    }

    private List<MenuItem> menu() {
        List<MenuItem> items = GridInput.menu(grid);
        items.addAll(List.of(
                new SeparatorMenuItem(),
                item("Find…", "Shortcut+F", this::find),
                item("Zoom in", "Shortcut+Equals", () -> grid.zoom(1)),
                item("Zoom out", "Shortcut+Minus", () -> grid.zoom(-1)),
                item("Fit the whole table, or go back", "Shortcut+9", grid::toggleOverview)));
        return items;
    }

    /** The keys are only shown here. They belong to the menu bar. */
    private static MenuItem item(String text, String keys, Runnable action) {
        MenuItem item = Controls.item(text, action);
        item.setAccelerator(KeyCombination.keyCombination(keys));
        return item;
    }

    /** Opens the field for finding a cell. */
    public void find() {
        if (findBar.isEmpty()) {
            findBar = Optional.of(new FindBar(this));
            getChildren().add(getChildren().indexOf(legend), findBar.orElseThrow());
        }
        findBar.orElseThrow().open();
    }

    /** Does nothing while something else is shown in the grid's place. */
    public void filterSelectedColumn() {
        if (getScene() != null) {
            filter(grid.selection().map(block -> block.focus().column()).orElse(-1));
        }
    }

    void filter(int column) {
        FilterPopOver.show(
                this,
                columnId(column),
                column < 0 ? grid.table().key() : grid.table().columns().get(column),
                legend);
    }

    Arrangement arrangement() {
        return arrangements.getOrDefault(tableId, Arrangement.NONE);
    }

    /** A selection that this hides moves to the first cell in sight. */
    void arrange(Arrangement wanted) {
        arrangements.put(tableId, wanted);
        int column = grid.selection().map(block -> block.focus().column()).orElse(0);
        repaint(grid.palette());
        if (grid.selection().isEmpty()) {
            grid.select(CellSelection.of(new Position(0, column)), true);
            repaint(grid.palette());
        }
    }

    /** Of a shown column; -1 is the row keys. */
    String columnId(int column) {
        return column < 0
                ? Arrangement.KEYS
                : grid.table().columns().get(column).id();
    }
}
