package levelwright.ui.task;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs tasks one at a time. Of those submitted while one is running, only the last is run. */
public final class CoalescingTaskRunner {
    private final Executor executor;
    private Optional<Runnable> next = Optional.empty();
    private boolean working;

    public CoalescingTaskRunner(Executor executor) {
        this.executor = executor;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task hands any failure to its callback.
    public <T> void run(Supplier<T> work, Consumer<Supplier<T>> then) {
        next = Optional.of(() -> BackgroundTask.start(executor, monitor -> work.get(), outcome -> {
            working = false;
            startNext();
            then.accept(outcome);
        }));
        startNext();
    }

    public boolean isIdle() {
        return !working;
    }

    private void startNext() {
        if (!working && next.isPresent()) {
            working = true;
            next.get().run();
            next = Optional.empty();
        }
    }
}
