package levelwright.ui.log;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/**
 * Sends what {@link #LOGGER} receives to the log's files. They are opened and written on a thread of their own, so
 * that a slow disk never holds up the window.
 */
public final class EventLog extends Handler implements AutoCloseable {
    /** Drops everything while no log is open, and never prints to the console. */
    public static final Logger LOGGER = Logger.getLogger("levelwright");

    private static final int LONGEST_WAIT_SECONDS = 2;

    static {
        LOGGER.setUseParentHandlers(false);
    }

    private final LogFolder folder;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "log");
        thread.setDaemon(true);
        return thread;
    });
    private final CompletableFuture<Optional<Handler>> file;

    private EventLog(LogFolder folder) {
        this.folder = folder;
        file = CompletableFuture.supplyAsync(folder::openHandler, writer);
    }

    /** Returns at once. If the folder cannot be written, the program runs on without a log. */
    public static EventLog open(LogFolder folder) {
        EventLog log = new EventLog(folder);
        LOGGER.addHandler(log);
        return log;
    }

    public Path folder() {
        return folder.path();
    }

    /** Waits until the attempt to open the file is over. */
    public boolean isWritable() {
        return file.join().isPresent();
    }

    @Override
    public void publish(LogRecord event) {
        enqueue(() -> file.join().ifPresent(handler -> handler.publish(event)));
    }

    @Override
    public void flush() {
        // The file's handler flushes after each record.
    }

    /** Writes what is still waiting, and releases the file for the next start. */
    @Override
    public void close() {
        LOGGER.removeHandler(this);
        enqueue(() -> file.join().ifPresent(Handler::close));
        writer.shutdown();
        try {
            writer.awaitTermination(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void enqueue(Runnable task) {
        try {
            writer.execute(task);
        } catch (RejectedExecutionException e) {
            // The log is closed, so the program is ending.
        }
    }
}
