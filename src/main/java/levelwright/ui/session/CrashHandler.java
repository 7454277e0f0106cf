package levelwright.ui.session;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.logging.Level;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.ui.log.EventLog;
import levelwright.ui.prompt.Prompts;

/** Logs an uncaught exception, and tells the designer in plain words. */
public final class CrashHandler implements Thread.UncaughtExceptionHandler {
    private static final int MOST_CAUSES = 10;

    private final EventLog log;
    private final Prompts prompts;

    /** A fault in a redraw comes again with every frame, and would push everything else out of the log. */
    private final Set<String> loggedFaults = new HashSet<>();

    public CrashHandler(EventLog log, Prompts prompts) {
        this.log = log;
        this.prompts = prompts;
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable fault) {
        if (loggedFaults.add(signature(fault))) {
            EventLog.LOGGER.log(Level.SEVERE, "Unexpected fault on the thread " + thread.getName(), fault);
            if (!log.isWritable()) {
                fault.printStackTrace(System.err);
            }
        }
        prompts.warn((fault instanceof OutOfMemoryError
                        ? "Levelwright ran out of memory"
                        : "Something went wrong in Levelwright")
                + ", so the last step may not have finished, and what is shown may be out of date. Your work is still open; save it. "
                + (log.isWritable()
                        ? "The details are in Help > Show the log"
                        : "The details could not be written to " + log.folder()));
    }

    /** The types and places of a fault and its causes. The messages are left out, because they may hold changing numbers. */
    private static String signature(Throwable fault) {
        return Stream.iterate(fault, Objects::nonNull, Throwable::getCause)
                .limit(MOST_CAUSES)
                .map(cause -> cause.getClass().getName() + Arrays.hashCode(cause.getStackTrace()))
                .collect(Collectors.joining(" "));
    }
}
