package levelwright.ui.grid;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A field over the focused cell, for typing the value that it should have. */
final class CellField extends TextField {
    private static final double LEAST_WIDTH = 90;

    private final Grid grid;
    private Optional<Consumer<String>> taker = Optional.empty();

    CellField(Grid grid) {
        this.grid = grid;
        getStyleClass().add("cell-field");
        setAccessibleText("The value that this cell should have");
        setVisible(false);
        focusedProperty().subscribe((was, focused) -> setVisible(focused));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                grid.requestFocus();
                setVisible(false);
                taker.filter(it ->
                                event.getCode() == KeyCode.ENTER && !getText().isBlank())
                        .ifPresent(it -> it.accept(getText()));
            }
        });
    }

    /** With no taker, nothing can be typed. */
    void giveTo(Optional<Consumer<String>> wanted) {
        taker = wanted;
    }

    void open(String start) {
        grid.selection().filter(block -> taker.isPresent()).ifPresent(block -> {
            grid.select(Block.of(block.focus()), true);
            grid.layout();
            Bounds cell = grid.boundsOf(block.focus());
            double width = Math.max(LEAST_WIDTH, cell.getWidth() + 2);
            resizeRelocate(Math.max(0, cell.getMaxX() + 1 - width), cell.getCenterY() - 13, width, 26);
            setText(start);
            setVisible(true);
            requestFocus();
            end();
        });
    }
}
