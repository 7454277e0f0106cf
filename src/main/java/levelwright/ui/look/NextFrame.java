package levelwright.ui.look;

import javafx.animation.AnimationTimer;

/** Runs a redraw once before the next frame, however often it was asked for. Stale values are never drawn, and the last always is. */
public final class NextFrame extends AnimationTimer {
    private final Runnable redraw;

    public NextFrame(Runnable redraw) {
        this.redraw = redraw;
    }

    @Override
    public void handle(long now) {
        stop();
        redraw.run();
    }
}
