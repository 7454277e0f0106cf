package levelwright.ui.dialogs;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import levelwright.core.OperatingSystem;

/**
 * Keeps the main window from taking input while a dialog is up. On Linux a modal dialog freezes its owner's size, which
 * many window managers answer by un-maximising it, so there the input is filtered out instead.
 */
public final class InputBlocker {
    public static final boolean BY_SYSTEM = OperatingSystem.CURRENT != OperatingSystem.LINUX;

    private static final String BLOCKED = "levelwright.blocked";

    private InputBlocker() {}

    /** For one of the system's own dialogs, whose focus the system looks after. */
    public static <T> T during(Stage owner, Supplier<T> dialog) {
        return during(owner, new Blocker(Optional.empty()), dialog);
    }

    /** A click or a key in the main window sends the focus back to the dialog's window. */
    static <T> T during(Stage owner, Window window, Supplier<T> dialog) {
        return during(owner, new Blocker(Optional.of(window)), dialog);
    }

    private static <T> T during(Stage owner, Blocker blocker, Supplier<T> dialog) {
        Optional<Blocker> outer = innermost(owner);
        owner.getProperties().put(BLOCKED, blocker);
        EventHandler<Event> swallow = event -> {
            event.consume();
            if (innermost(owner).equals(Optional.of(blocker))) {
                blocker.take(event);
            }
        };
        // Releases pass, so that a key or button that opened the dialog does not stay down.
        List<EventType<? extends Event>> kinds = List.of(
                MouseEvent.MOUSE_PRESSED,
                MouseEvent.MOUSE_DRAGGED,
                MouseEvent.MOUSE_CLICKED,
                ScrollEvent.ANY,
                KeyEvent.KEY_PRESSED,
                KeyEvent.KEY_TYPED,
                DragEvent.ANY,
                ContextMenuEvent.ANY,
                WindowEvent.WINDOW_CLOSE_REQUEST);
        kinds.forEach(kind -> owner.addEventFilter(kind, swallow));
        Subscription focus = owner.focusedProperty().subscribe((was, focused) -> {
            if (focused) {
                Platform.runLater(() -> innermost(owner).ifPresent(Blocker::focus));
            }
        });
        owner.getScene().getRoot().setMouseTransparent(true);
        try {
            return dialog.get();
        } finally {
            focus.unsubscribe();
            kinds.forEach(kind -> owner.removeEventFilter(kind, swallow));
            if (outer.isPresent()) {
                owner.getProperties().put(BLOCKED, outer.get());
                outer.get().focus();
            } else {
                owner.getProperties().remove(BLOCKED);
                owner.getScene().getRoot().setMouseTransparent(false);
                owner.requestFocus();
            }
        }
    }

    private static Optional<Blocker> innermost(Stage owner) {
        return owner.getProperties().get(BLOCKED) instanceof Blocker blocker ? Optional.of(blocker) : Optional.empty();
    }

    /** The dialog that the main window waits for. */
    private record Blocker(Optional<Window> window) {
        void focus() {
            window.filter(Window::isShowing).ifPresent(Window::requestFocus);
        }

        /** A window manager may refuse to move the focus, so Esc is handed on as well. No other key is, as it could confirm the dialog unseen. */
        void take(Event event) {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED
                    || event.getEventType() == KeyEvent.KEY_PRESSED
                    || event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST) {
                focus();
            }
            if (event instanceof KeyEvent key
                    && key.getEventType() == KeyEvent.KEY_PRESSED
                    && key.getCode() == KeyCode.ESCAPE) {
                window.filter(Window::isShowing)
                        .map(shown -> shown.getScene().getRoot())
                        .ifPresent(root -> Event.fireEvent(root, key.copyFor(root, root)));
            }
        }
    }

    public static boolean isBlocked(Stage owner) {
        return owner.getProperties().containsKey(BLOCKED);
    }
}
