package levelwright.ui.shell;

import java.util.TimerTask;
import javafx.application.Platform;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import levelwright.ui.actions.Desk;
import levelwright.ui.dialogs.InputBlocker;
import levelwright.ui.session.AutosaveService;
import levelwright.ui.session.WindowBounds;

/** Every moment or so, keeps the work against a crash and looks for files changed outside. */
final class AutosaveTimer {
    static final double LEAST_WIDTH = 1000;
    static final double LEAST_HEIGHT = 620;

    private final Stage stage;
    private final Desk desk;
    private final MenuActions actions;
    /** Not an animation, which would keep the window drawing empty frames. */
    private final java.util.Timer timer = new java.util.Timer("heartbeat", true);

    private boolean beating;
    private WindowBounds placement = new WindowBounds(0, 0, 0, 0, false);
    private boolean looking;

    AutosaveTimer(Stage stage, Desk desk, MenuActions actions) {
        this.stage = stage;
        this.desk = desk;
        this.actions = actions;
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> start());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> stop());
    }

    private void start() {
        beating = true;
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        Platform.runLater(AutosaveTimer.this::beat);
                    }
                },
                AutosaveService.INTERVAL_MILLIS,
                AutosaveService.INTERVAL_MILLIS);
    }

    private void stop() {
        beating = false;
        timer.cancel();
    }

    /** Puts the window where it was, unless that screen has gone. */
    void place(WindowBounds last) {
        if (last.width() >= LEAST_WIDTH && last.height() >= LEAST_HEIGHT) {
            Screen.getScreensForRectangle(last.x() + 50, last.y(), last.width() - 100, 50).stream()
                    .findFirst()
                    .map(Screen::getVisualBounds)
                    .ifPresent(screen -> {
                        placement = last;
                        stage.setWidth(Math.min(last.width(), screen.getWidth()));
                        stage.setHeight(Math.min(last.height(), screen.getHeight()));
                        stage.setX(Math.max(screen.getMinX(), Math.min(last.x(), screen.getMaxX() - stage.getWidth())));
                        stage.setY(
                                Math.max(screen.getMinY(), Math.min(last.y(), screen.getMaxY() - stage.getHeight())));
                    });
        }
        stage.setMaximized(last.maximised());
    }

    void finish() {
        stop();
        desk.autosave().finish(placement());
    }

    private void beat() {
        if (!beating) {
            return;
        }
        desk.autosave().save(placement());
        // A reload, or a question about one, must not land in the middle of something else.
        boolean busy = actions.pendingField().isPresent()
                || desk.workspace()
                        .active()
                        .filter(document -> document.draggingProperty().get())
                        .isPresent()
                || InputBlocker.isBlocked(stage);
        if (!busy && !looking) {
            looking = true;
            try {
                desk.fileMonitor().poll();
            } finally {
                looking = false;
            }
        }
    }

    private WindowBounds placement() {
        placement = stage.isMaximized() || stage.isIconified()
                ? new WindowBounds(
                        placement.x(), placement.y(), placement.width(), placement.height(), stage.isMaximized())
                : new WindowBounds(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight(), false);
        return placement;
    }
}
