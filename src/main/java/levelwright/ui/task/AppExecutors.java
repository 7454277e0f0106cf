package levelwright.ui.task;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The window's background threads. Closing this shuts them down, and work that arrives later is dropped. */
public final class AppExecutors implements AutoCloseable {
    private static final int IDLE_SECONDS = 30;

    private final ExecutorService compute = new ThreadPoolExecutor(
            0,
            Integer.MAX_VALUE,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            named("compute"),
            new ThreadPoolExecutor.DiscardPolicy());
    private final ScheduledExecutorService autosave =
            new ScheduledThreadPoolExecutor(1, named("autosave"), new ThreadPoolExecutor.DiscardPolicy());

    /** For computing and reading. Each task gets a thread at once, so a table never queues behind a long solve. */
    public Executor compute() {
        return compute;
    }

    /** One thread that does nothing but save, so that no computation can delay it. */
    public ScheduledExecutorService autosave() {
        return autosave;
    }

    /** A save that has started is allowed to finish. */
    @Override
    public void close() {
        compute.shutdown();
        autosave.shutdown();
    }

    private static ThreadFactory named(String name) {
        AtomicInteger count = new AtomicInteger();
        return work -> {
            Thread thread = new Thread(work, name + "-" + count.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        };
    }
}
