package levelwright.ui.grid;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import levelwright.ui.look.Parts;

/** A field over the focused cell, for typing the value that it should have. */
final class CellField extends TextField {
    private static final double LEAST_WIDTH = 90;
    private static final double HEIGHT = 26;

    /** The grid shows it beside the field. */
    final Label hint = Parts.label("", "chart-read-out");

    private final Grid grid;
    private Supplier<Optional<Typing>> offer = Optional::empty;
    private Optional<Typing> typing = Optional.empty();

    CellField(Grid grid) {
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
                typing.filter(it ->
                                event.getCode() == KeyCode.ENTER && !getText().isBlank())
                        .ifPresent(it -> (event.isShortcutDown() ? it.shortcutEnter() : it.enter()).accept(getText()));
            }
        });
    }

    /** It is asked each time that the field opens. With no answer, nothing can be typed. */
    void giveTo(Supplier<Optional<Typing>> wanted) {
        offer = wanted;
    }

    void open(String start) {
        typing = offer.get();
        grid.selection().filter(block -> typing.isPresent()).ifPresent(block -> {
            grid.select(Block.of(block.focus()), true);
            grid.layout();
            Bounds cell = grid.boundsOf(block.focus());
            double width = Math.max(LEAST_WIDTH, cell.getWidth() + 2);
            resizeRelocate(Math.max(0, cell.getMaxX() + 1 - width), cell.getCenterY() - HEIGHT / 2, width, HEIGHT);
            placeHint(typing.orElseThrow().hint());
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
