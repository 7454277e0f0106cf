package levelwright.ui.controls;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Runs a redraw once before the next frame, however often it was asked for. Stale values are never drawn, and the last always is. */
public final class RedrawScheduler {
    private static final long LULL_NANOS = 100_000_000;

    private final Runnable redraw;
    private final AnimationTimer frame = new AnimationTimer() {
        @Override
        public void handle(long now) {
            runIfWanted();
        }
    };
    private boolean wanted;
    private long lastRun = System.nanoTime();

    public RedrawScheduler(Runnable redraw) {
        this.redraw = redraw;
    }

    public void start() {
        // During a drag, waits for the next frame, since more changes are coming. After a pause, redraws at once.
        if (!wanted && System.nanoTime() - lastRun > LULL_NANOS) {
            Platform.runLater(this::runIfWanted);
        }
        wanted = true;
        frame.start();
    }

    public boolean isPending() {
        return wanted;
    }

    public void stop() {
        wanted = false;
        frame.stop();
    }

    private void runIfWanted() {
        if (wanted) {
            stop();
            try {
                redraw.run();
            } finally {
                lastRun = System.nanoTime();
            }
        }
    }
}
