package levelwright.ui.task;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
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

    /** Call this when the next result is of another kind, such as another view. */
    public void forgetSpeed() {
        timeoutsInARow = 0;
    }

    /**
     * Cancels the previous work.
     *
     * @param meanwhile what the window's thread can do without the result, before it waits
     * @param draw gets a supplier that gives the result, or throws what the work threw
     */
    public <T> void load(Function<ProgressMonitor, T> work, Runnable meanwhile, Consumer<Supplier<T>> draw) {
        cancel();
        long began = System.nanoTime();
        Consumer<Supplier<T>> finish = outcome -> {
            stop();
            if (System.nanoTime() - began < TimeUnit.MILLISECONDS.toNanos(USUAL_WAIT_MILLIS)) {
                forgetSpeed();
            }
            draw.accept(outcome);
        };
        BackgroundTask<T> task = BackgroundTask.start(executor, work, finish);
        running = Optional.of(task);
        meanwhile.run();
        Optional<T> quick =
                task.resultWithin(timeoutsInARow >= TIMEOUTS_TO_BE_SLOW ? SHORT_WAIT_MILLIS : USUAL_WAIT_MILLIS);
        if (quick.isPresent()) {
            finish.accept(quick::orElseThrow);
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
}
