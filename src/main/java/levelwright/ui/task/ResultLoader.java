package levelwright.ui.task;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import levelwright.core.ProgressMonitor;

/**
 * Computes what a redraw needs off the window's thread. A quick result is drawn in the same frame. A slow one is drawn when it is ready, and the
 * window keeps responding meanwhile.
 */
public final class ResultLoader {
    /** A shorter wait would show "Computing" for results that still feel immediate. */
    private static final long USUAL_WAIT_MILLIS = 150;

    /** Used while results are known to be slow, so that the slider keeps up with the mouse. */
    private static final long SHORT_WAIT_MILLIS = 5;

    /** One timeout proves little, since code is slow the first time that it runs. */
    private static final int TIMEOUTS_TO_BE_SLOW = 2;

    private final Executor executor;
    private final ReadOnlyBooleanWrapper loading = new ReadOnlyBooleanWrapper();
    private Optional<BackgroundTask<?>> running = Optional.empty();
    private int timeoutsInARow;

    public ResultLoader(Executor executor) {
        this.executor = executor;
    }

    /** True while what is on screen belongs to earlier settings. */
    public ReadOnlyBooleanProperty loadingProperty() {
        return loading.getReadOnlyProperty();
    }

    public boolean isSlow() {
        return timeoutsInARow > 0;
    }

    /** Call this when the next result is of another kind, such as another view. */
    public void forgetSpeed() {
        timeoutsInARow = 0;
    }

    /** Cancels the previous work. If this work fails, {@code draw} still runs, and meets the same failure itself. But if it ran out of memory, {@code outOfMemory} runs instead, since a second try would freeze the window. */
    public void load(Consumer<ProgressMonitor> work, Runnable draw, Runnable outOfMemory) {
        cancel();
        long began = System.nanoTime();
        BackgroundTask<Boolean> task = BackgroundTask.start(
                executor,
                monitor -> {
                    work.accept(monitor);
                    return true;
                },
                outcome -> finish(began, ranOutOfMemory(outcome) ? outOfMemory : draw));
        running = Optional.of(task);
        if (task.succeedsWithin(timeoutsInARow >= TIMEOUTS_TO_BE_SLOW ? SHORT_WAIT_MILLIS : USUAL_WAIT_MILLIS)) {
            finish(began, draw);
        } else {
            timeoutsInARow++;
            loading.set(true);
        }
    }

    private void cancel() {
        running.ifPresent(BackgroundTask::cancel);
        running = Optional.empty();
    }

    /** Cancels the work when nothing is going to take its place. */
    public void stop() {
        cancel();
        loading.set(false);
    }

    private void finish(long began, Runnable draw) {
        cancel();
        if (System.nanoTime() - began < TimeUnit.MILLISECONDS.toNanos(USUAL_WAIT_MILLIS)) {
            forgetSpeed();
        }
        loading.set(false);
        draw.run();
    }

    private static boolean ranOutOfMemory(Supplier<?> outcome) {
        try {
            requireNonNull(outcome.get());
            return false;
        } catch (RuntimeException e) {
            return OutOfMemory.caused(e);
        }
    }
}
