package levelwright.ui.session;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import levelwright.ui.prompt.Prompts;

/** What happens to an exception that nothing expected: it is logged, and the designer is told in plain words. */
public final class CrashHandler implements Thread.UncaughtExceptionHandler {
    private static final long LONGEST_LOG = 1 << 20;

    private final Path log;
    private final Prompts prompts;
    private String last = "";

    public CrashHandler(Path home, Prompts prompts) {
        this.log = home.resolve("errors.log");
        this.prompts = prompts;
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        // A fault in a redraw comes again with every frame, and is logged once.
        String where = trace.toString().equals(last) ? "The details are in " + log : write(trace.toString());
        last = trace.toString();
        prompts.warn((fault instanceof OutOfMemoryError
                        ? "Levelwright ran out of memory"
                        : "Something went wrong in Levelwright")
                + ", so the last step may not have finished, and what is shown may be out of date. Your work is still open; save it. "
                + where);
    }

    private String write(String trace) {
        try {
            Files.createDirectories(requireNonNull(log.toAbsolutePath().getParent()));
            if (Files.exists(log) && Files.size(log) > LONGEST_LOG) {
                Files.move(log, log.resolveSibling("errors.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.writeString(
                    log, Instant.now() + " " + trace + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return "The details are in " + log;
        } catch (IOException e) {
            System.err.print(trace);
            return "The details could not be written to " + log;
        }
    }
}
