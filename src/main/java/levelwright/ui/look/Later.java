package levelwright.ui.look;

import java.util.ArrayList;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;

/**
 * Keeps the place of a part that is slow to make ready. In a window that is just opening, the part comes straight after
 * the first frame, so that the table need not wait for it. Anywhere else it is there at once.
 */
public final class Later extends StackPane {
    /** A frame is on the screen once the one after it has been drawn. */
    private static final int FRAMES = 3;

    private final Node content;
    private final List<Runnable> waiting = new ArrayList<>();

    public Later(Node content) {
        this.content = content;
        if (Window.getWindows().isEmpty()) {
            new Countdown().start();
        } else {
            fill();
        }
    }

    public void whenFilled(Runnable action) {
        if (getChildren().isEmpty()) {
            waiting.add(action);
        } else {
            action.run();
        }
    }

    private void fill() {
        getChildren().setAll(content);
        waiting.forEach(Runnable::run);
        waiting.clear();
    }

    private final class Countdown extends AnimationTimer {
        private int frames;

        @Override
        public void handle(long now) {
            // Any change makes the next frame wait for the last.
            setOpacity(++frames % 2 == 0 ? 0.5 : 1);
            if (frames == FRAMES) {
                stop();
                Platform.runLater(Later.this::fill);
            }
        }
    }
}
