package levelwright.ui.grid;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import levelwright.table.Position;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;

/** A field over the focused cell, for typing the value that it should have. */
final class CellEditor extends LineField {
    private static final double MIN_WIDTH = 90;
    private static final double HEIGHT = 26;

    /** The grid shows it beside the field. */
    final Label hint = Controls.label("", "chart-read-out");

    private final TableGrid grid;
    private Supplier<Optional<CellEditHandler>> handlerSupplier = Optional::empty;
    private Optional<CellEditHandler> editHandler = Optional.empty();
    /** The cell's own text as the field shows it, which has no line breaks. Leaving it so changes nothing. */
    private String opened = "";

    CellEditor(TableGrid grid) {
        this.grid = grid;
        getStyleClass().add("cell-field");
        setAccessibleText("The value that this cell should have");
        accessibleHelpProperty().bind(hint.textProperty());
        setVisible(false);
        hint.visibleProperty().bind(visibleProperty().and(hint.textProperty().isNotEmpty()));
        focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                close(stores(), false);
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    /** In a cell that stores its text, Enter, Tab and the up and down keys all take it and move on, as in a spreadsheet. */
    private void key(KeyEvent event) {
        int back = event.isShiftDown() ? -1 : 1;
        Optional<Position> step = Optional.ofNullable(
                switch (event.getCode()) {
                    case ENTER -> new Position(stores() ? back : 0, 0);
                    case TAB -> stores() ? new Position(0, back) : null;
                    case UP, DOWN -> stores() ? new Position(event.getCode() == KeyCode.UP ? -1 : 1, 0) : null;
                    default -> null;
                });
        if (step.isPresent() || event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            Optional<Position> from = grid.selection().map(CellSelection::focus).filter(cell -> stores());
            close(step.isPresent(), event.isShortcutDown());
            from.ifPresent(cell -> step.ifPresent(by -> grid.select(
                    CellSelection.of(grid.shownCells()
                            .nearestShown(
                                    new Position(cell.row() + by.row(), cell.column() + by.column()),
                                    by.row() + by.column() < 0 ? -1 : 1)),
                    true)));
        } else if (stores() && Controls.isShortcut(event) && event.getCode() == KeyCode.S) {
            close(true, false);
        }
    }

    /** Hides the field, and hands its text on if {@code take}. */
    void close(boolean take, boolean withShortcut) {
        Optional<CellEditHandler> handler = editHandler.filter(
                it -> take && (stores() ? !getText().equals(opened) : !getText().isBlank()));
        editHandler = Optional.empty();
        if (getScene() != null && equals(getScene().getFocusOwner())) {
            grid.requestFocus();
        }
        setVisible(false);
        handler.ifPresent(it -> (withShortcut ? it.shortcutEnter() : it.enter()).accept(getText()));
    }

    private boolean stores() {
        return editHandler.flatMap(CellEditHandler::entry).isPresent();
    }

    /** Whether the focused cell would store any text that is typed. */
    boolean storesText() {
        return handlerSupplier.get().flatMap(CellEditHandler::entry).isPresent();
    }

    /** It is asked each time that the field opens. With no answer, nothing can be typed. */
    void setHandlerSupplier(Supplier<Optional<CellEditHandler>> supplier) {
        handlerSupplier = supplier;
    }

    void open(String start) {
        editHandler = handlerSupplier.get();
        grid.selection().filter(range -> editHandler.isPresent()).ifPresent(range -> {
            // A target is for all the selected cells, so they stay selected.
            grid.select(stores() ? CellSelection.of(range.focus()) : range, true);
            grid.attachEditor();
            grid.layout();
            Bounds cell = grid.boundsOf(range.focus());
            double width = Math.max(MIN_WIDTH, cell.getWidth() + 2);
            resizeRelocate(Math.max(0, cell.getMaxX() + 1 - width), cell.getCenterY() - HEIGHT / 2, width, HEIGHT);
            placeHint(editHandler.orElseThrow().hint());
            setText(editHandler.flatMap(CellEditHandler::entry).orElse(""));
            opened = getText();
            setText(start.isEmpty() ? opened : start);
            setVisible(true);
            requestFocus();
            end();
        });
    }

    /** Under the field, or over it at the foot of the grid. */
    private void placeHint(String text) {
        hint.setText(text);
        hint.applyCss();
        hint.autosize();
        double below = getLayoutY() + HEIGHT + 2;
        hint.relocate(
                Math.max(0, Math.min(getLayoutX(), grid.getWidth() - hint.getWidth())),
                below + hint.getHeight() <= grid.getHeight() ? below : getLayoutY() - hint.getHeight() - 2);
    }
}
