package levelwright.ui.dialogs;

import java.util.List;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/**
 * Keeps the main window from taking input while a dialog is up. On Linux a modal dialog freezes its owner's size, which
 * many window managers answer by un-maximising it, so there the input is filtered out instead.
 */
public final class InputBlocker {
    public static final boolean BY_SYSTEM = !System.getProperty("os.name", "").startsWith("Linux");

    private static final String BLOCKED = "levelwright.blocked";

    private InputBlocker() {}

    public static <T> T during(Stage owner, Supplier<T> dialog) {
        // An object of its own each time, or a nested dialog would remove the outer one's filter.
        EventHandler<Event> swallow = event -> {
            if (isBlocked(owner)) {
                event.consume();
            }
        };
        boolean outermost = owner.getProperties().put(BLOCKED, true) == null;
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
        owner.getScene().getRoot().setMouseTransparent(true);
        try {
            return dialog.get();
        } finally {
            kinds.forEach(kind -> owner.removeEventFilter(kind, swallow));
            if (outermost) {
                owner.getProperties().remove(BLOCKED);
                owner.getScene().getRoot().setMouseTransparent(false);
                owner.requestFocus();
            }
        }
    }

    public static boolean isBlocked(Stage owner) {
        return owner.getProperties().containsKey(BLOCKED);
    }
}
