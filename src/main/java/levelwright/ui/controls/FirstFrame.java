package levelwright.ui.controls;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;

/** Waits until a window that is just opening has its first frame on the screen. */
public final class FirstFrame extends AnimationTimer {
    /** A frame is on the screen once the one after it has been drawn. */
    private static final int FRAMES = 3;

    private final Node empty;
    private final Runnable action;
    private int frames;

    private FirstFrame(Node empty, Runnable action) {
        this.empty = empty;
        this.action = action;
    }

    /** The node is in that window, and draws nothing yet. */
    public static void then(Node empty, Runnable action) {
        new FirstFrame(empty, action).start();
    }

    @Override
    public void handle(long now) {
        // Any change makes the next frame wait for the last.
        empty.setOpacity(++frames % 2 == 0 ? 0.5 : 1);
        if (frames == FRAMES) {
            stop();
            Platform.runLater(action);
        }
    }
}
