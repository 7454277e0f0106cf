package levelwright.ui.editing;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import levelwright.core.BadInputException;
import levelwright.core.Rational;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.style.CellLook;
import levelwright.table.Position;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.grid.CellSelection;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.settings.field.DocumentBinding;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Makes every typed number a slider. A grip shows in the cell under the mouse and is dragged sideways, so that dragging
 * anywhere else still selects. Alt+Up and Alt+Down step the selected number. One drag, or one held key, is one undo step.
 */
public final class NumberGrip extends StackPane {
    private static final double WIDTH = 16;
    private static final double MAX_HEIGHT = 18;

    /** A press that moves less than this, in pixels, is a click. */
    private static final double MIN_DRAG = 4;

    private static final int PAGE = 10;

    private enum State {
        IDLE,
        PRESSED,
        DRAGGING,
        SELECTING,
        KEY_HELD
    }

    private final Dialogs dialogs;
    private final Document document;
    private final TableGrid grid;
    private final Supplier<Optional<GridEdits>> edits;
    private Optional<Position> hovered = Optional.empty();
    private Optional<DocumentBinding> binding = Optional.empty();
    private Rational start = Rational.ZERO;
    private Point2D pressedAt = Point2D.ZERO;
    private State state = State.IDLE;

    private NumberGrip(Dialogs dialogs, Document document, TableGrid grid, Supplier<Optional<GridEdits>> edits) {
        this.dialogs = dialogs;
        this.document = document;
        this.grid = grid;
        this.edits = edits;
        getStyleClass().add("number-grip");
        setCursor(Cursor.H_RESIZE);
        setVisible(false);
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(event -> release());
    }

    public static void attach(Dialogs dialogs, Document document, TableGrid grid, Supplier<Optional<GridEdits>> edits) {
        NumberGrip grip = new NumberGrip(dialogs, document, grid, edits);
        grid.addEventHandler(MouseEvent.MOUSE_MOVED, grip::hover);
        grid.addEventHandler(MouseEvent.MOUSE_EXITED, event -> grip.hide());
        grid.addEventFilter(ScrollEvent.SCROLL, event -> grip.hide());
        grid.addEventFilter(KeyEvent.KEY_PRESSED, grip::key);
        grid.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (grip.state == State.KEY_HELD) {
                grip.release();
            }
        });
        grid.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                grip.release();
                grip.hide();
            }
        });
    }

    /** The setting behind a shown cell, if it holds a typed number. */
    private Optional<DocumentBinding> bindingAt(Position cell) {
        return edits.get()
                .filter(present ->
                        present.isDrawn() && grid.table().cell(cell).number().isPresent())
                .flatMap(present -> present.table().setting(grid.arranged().inSource(cell)))
                .filter(address -> address.parameter() instanceof NumberParameter)
                .map(address -> new DocumentBinding(document, address.parameter(), () -> address));
    }

    private void hover(MouseEvent event) {
        Optional<Position> cell = grid.cellsAt(event.getSceneX(), event.getSceneY())
                .map(CellSelection::focus)
                .filter(at -> grid.isFocused() || !grid.isFocusWithin());
        if (isHover() || state != State.IDLE || (isVisible() && cell.equals(hovered))) {
            return;
        }
        hovered = cell.filter(at -> grid.boundsOf(at).contains(event.getX(), event.getY())
                && bindingAt(at).isPresent());
        setVisible(hovered.isPresent());
        hovered.ifPresent(this::place);
    }

    /** At the side of the cell that its number leaves free. */
    private void place(Position cell) {
        if (getParent() == null) {
            getChildren().add(new FontIcon(Feather.CODE));
            grid.addOverlay(this);
            applyCss();
        }
        Bounds bounds = grid.boundsOf(cell);
        boolean atRight = grid.table()
                .sheet()
                .filter(sheet -> sheet.look(cell).alignment().horizontal() == CellLook.Horizontal.LEFT)
                .isPresent();
        double height = Math.min(MAX_HEIGHT, bounds.getHeight() - 1);
        resizeRelocate(
                atRight ? bounds.getMaxX() - WIDTH - 1 : bounds.getMinX(),
                bounds.getMaxY() - height - 1,
                WIDTH,
                height);
    }

    private void hide() {
        if (state == State.IDLE || state == State.KEY_HELD) {
            setVisible(false);
        }
    }

    private void press(MouseEvent event) {
        Position cell = hovered.orElseThrow();
        grid.requestFocus();
        boolean inside = grid.cellsAt(event.getSceneX(), event.getSceneY())
                .map(CellSelection::focus)
                .equals(hovered);
        binding = inside ? bindingAt(cell) : Optional.empty();
        // Another table may have come under a mouse that has not moved.
        if (binding.isEmpty()) {
            hide();
            return;
        }
        Position anchor = event.isShiftDown()
                ? grid.selection().map(CellSelection::anchor).orElse(cell)
                : cell;
        if (event.isPrimaryButtonDown()
                || grid.selection().filter(block -> block.contains(cell)).isEmpty()) {
            grid.select(new CellSelection(anchor, cell), false);
        }
        start = number(binding.get());
        pressedAt = new Point2D(event.getSceneX(), event.getSceneY());
        state = event.isPrimaryButtonDown() && !event.isShiftDown() ? State.PRESSED : State.IDLE;
    }

    /** A drag that starts upwards or downwards selects, as it does in the rest of the cell. */
    private void drag(MouseEvent event) {
        Point2D moved = new Point2D(event.getSceneX(), event.getSceneY()).subtract(pressedAt);
        if (state == State.PRESSED && moved.magnitude() >= MIN_DRAG) {
            state = Math.abs(moved.getX()) > Math.abs(moved.getY()) ? State.DRAGGING : State.SELECTING;
            if (state == State.DRAGGING) {
                document.beginDrag();
            }
        }
        if (state == State.SELECTING) {
            grid.cellsAt(event.getSceneX(), event.getSceneY())
                    .ifPresent(end -> grid.select(new CellSelection(hovered.orElseThrow(), end.focus()), false));
        } else if (state == State.DRAGGING) {
            Rational dragged = ((NumberParameter) binding.orElseThrow().parameter()).dragged(start, moved.getX());
            // Few amounts make sense past 0, so a drag stops there. The next one goes on.
            set(dragged.signum() * start.signum() < 0 ? Rational.ZERO : dragged);
            // A column widens with its number, which moves the cells.
            place(hovered.orElseThrow());
        }
    }

    private void release() {
        if (state == State.DRAGGING || state == State.KEY_HELD) {
            document.endDrag();
        }
        state = State.IDLE;
    }

    private void key(KeyEvent event) {
        if (state == State.DRAGGING) {
            if (event.getCode() == KeyCode.ESCAPE) {
                set(start);
                release();
            }
            event.consume();
            return;
        }
        hide();
        int steps = switch (event.getCode()) {
            case UP -> event.isShiftDown() ? PAGE : 1;
            case DOWN -> event.isShiftDown() ? -PAGE : -1;
            default -> 0;
        };
        if (steps == 0 || !event.isAltDown() || event.isShortcutDown() || !grid.isFocused()) {
            return;
        }
        event.consume();
        binding = grid.selection().flatMap(block -> bindingAt(block.focus()));
        if (binding.isEmpty()) {
            dialogs.showStatus("Only a typed number can be stepped; select one first");
            return;
        }
        state = State.KEY_HELD;
        document.beginDrag();
        Rational value = number(binding.get());
        for (int step = 0; step < Math.abs(steps); step++) {
            value = ((NumberParameter) binding.get().parameter()).next(value, steps > 0);
        }
        set(value);
    }

    private static Rational number(DocumentBinding binding) {
        return ((Value.Amount) binding.value()).number();
    }

    private void set(Rational number) {
        try {
            binding.orElseThrow().set(new Value.Amount(number));
        } catch (BadInputException e) {
            dialogs.showStatus(Controls.sentence(e.reason()));
        }
    }
}
