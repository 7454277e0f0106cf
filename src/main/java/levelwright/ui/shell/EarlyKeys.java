package levelwright.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** Holds the keys that are pressed while the window is still being built, and hands them on once the first slider has the focus. */
final class EarlyKeys {
    private final Scene scene;
    private final List<KeyEvent> held = new ArrayList<>();
    private final EventHandler<KeyEvent> hold = event -> {
        held.add(event);
        event.consume();
    };

    EarlyKeys(Stage stage) {
        scene = stage.getScene();
        // On the stage, so that it comes before the scene's own filters and shortcuts.
        stage.addEventFilter(KeyEvent.ANY, hold);
    }

    void release() {
        scene.getWindow().removeEventFilter(KeyEvent.ANY, hold);
        // Each in a turn of its own, as a key may move the focus or open a dialog.
        held.forEach(key -> Platform.runLater(() -> {
            Node target = Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot());
            Event.fireEvent(target, key.copyFor(target, target));
        }));
        held.clear();
    }
}
