package levelwright.ui.shell;

import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import levelwright.ui.session.AutosaveService;
import levelwright.ui.session.FileChangeMonitor;

/** While the window is open, regularly saves recovery drafts and looks for files that another program has changed. */
final class AutosaveTimer {
    private final Runnable save;
    private final FileChangeMonitor fileMonitor;
    private final BooleanSupplier designerIsBusy;
    private Optional<ScheduledFuture<?>> schedule = Optional.empty();
    private boolean polling;

    AutosaveTimer(Runnable save, FileChangeMonitor fileMonitor, BooleanSupplier designerIsBusy) {
        this.save = save;
        this.fileMonitor = fileMonitor;
        this.designerIsBusy = designerIsBusy;
    }

    /** Uses a scheduler because a JavaFX animation would keep the window drawing empty frames. */
    void start(ScheduledExecutorService scheduler) {
        schedule = Optional.of(scheduler.scheduleWithFixedDelay(
                () -> Platform.runLater(this::tick),
                AutosaveService.INTERVAL_MILLIS,
                AutosaveService.INTERVAL_MILLIS,
                TimeUnit.MILLISECONDS));
    }

    void stop() {
        schedule.ifPresent(running -> running.cancel(false));
        schedule = Optional.empty();
    }

    private void tick() {
        if (schedule.isEmpty()) {
            return;
        }
        save.run();
        // A reload, or a question about one, must not interrupt a drag, typing or a dialog.
        if (!polling && !designerIsBusy.getAsBoolean()) {
            polling = true;
            try {
                fileMonitor.poll();
            } finally {
                polling = false;
            }
        }
    }
}
