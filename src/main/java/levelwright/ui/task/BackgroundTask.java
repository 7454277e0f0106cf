package levelwright.ui.task;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;

/** One piece of work away from the window's thread. Once it is cancelled, nothing more is heard of it. */
public final class BackgroundTask implements ProgressMonitor {
    private final DoubleProperty done = new SimpleDoubleProperty(-1);
    private final AtomicInteger percent = new AtomicInteger(-1);
    private volatile boolean cancelled;

    /** {@code then} runs on the window's thread. Its supplier gives the result, or throws what the work threw. */
    public static <T> BackgroundTask start(Function<ProgressMonitor, T> work, Consumer<Supplier<T>> then) {
        BackgroundTask task = new BackgroundTask();
        Thread worker = new Thread(
                () -> {
                    Supplier<T> outcome = task.outcome(work);
                    Platform.runLater(() -> {
                        if (!task.cancelled) {
                            then.accept(outcome);
                        }
                    });
                },
                "errand");
        worker.setDaemon(true);
        worker.start();
        return task;
    }

    /** From 0 to 1; below 0 while unknown. */
    public ReadOnlyDoubleProperty doneProperty() {
        return done;
    }

    public void cancel() {
        cancelled = true;
    }

    @Override
    public void progress(double share) {
        int now = (int) (100 * share);
        if (percent.getAndSet(now) != now && !cancelled) {
            Platform.runLater(() -> done.set(share));
        }
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    private <T> Supplier<T> outcome(Function<ProgressMonitor, T> work) {
        try {
            T result = work.apply(this);
            return () -> result;
        } catch (RuntimeException e) {
            return () -> {
                throw e;
            };
        } catch (OutOfMemoryError e) {
            return () -> {
                throw new BadInputException("there is not enough memory for this", e);
            };
        } catch (Error e) {
            return () -> {
                throw e;
            };
        }
    }
}
