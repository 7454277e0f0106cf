package levelwright.ui.grid;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import levelwright.ui.controls.Controls;

/** A field over the focused cell, for typing the value that it should have. */
final class CellEditor extends TextField {
    private static final double LEAST_WIDTH = 90;
    private static final double HEIGHT = 26;

    /** The grid shows it beside the field. */
    final Label hint = Controls.label("", "chart-read-out");

    private final TableGrid grid;
    private Supplier<Optional<CellEditHandler>> handlerSupplier = Optional::empty;
    private Optional<CellEditHandler> editHandler = Optional.empty();

    CellEditor(TableGrid grid) {
        this.grid = grid;
        getStyleClass().add("cell-field");
        setAccessibleText("The value that this cell should have");
        accessibleHelpProperty().bind(hint.textProperty());
        setVisible(false);
        hint.visibleProperty().bind(visibleProperty().and(hint.textProperty().isNotEmpty()));
        focusedProperty().subscribe((was, focused) -> setVisible(focused));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                grid.requestFocus();
                setVisible(false);
                editHandler
                        .filter(it ->
                                event.getCode() == KeyCode.ENTER && !getText().isBlank())
                        .ifPresent(it -> (event.isShortcutDown() ? it.shortcutEnter() : it.enter()).accept(getText()));
            }
        });
    }

    /** It is asked each time that the field opens. With no answer, nothing can be typed. */
    void setHandlerSupplier(Supplier<Optional<CellEditHandler>> supplier) {
        handlerSupplier = supplier;
    }

    void open(String start) {
        editHandler = handlerSupplier.get();
        grid.selection().filter(range -> editHandler.isPresent()).ifPresent(range -> {
            grid.select(CellSelection.of(range.focus()), true);
            grid.layout();
            Bounds cell = grid.boundsOf(range.focus());
            double width = Math.max(LEAST_WIDTH, cell.getWidth() + 2);
            resizeRelocate(Math.max(0, cell.getMaxX() + 1 - width), cell.getCenterY() - HEIGHT / 2, width, HEIGHT);
            placeHint(editHandler.orElseThrow().hint());
            setText(start);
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
