package levelwright.cli.console;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import levelwright.core.ProgressMonitor;

/** A percentage on a terminal's last line, once work has taken a second. The next output writes over it. */
final class ProgressLine implements ProgressMonitor {
    private final PrintWriter err;
    private long due = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);

    ProgressLine(PrintWriter err) {
        this.err = err;
    }

    @Override
    public synchronized void progress(double done) {
        if (System.nanoTime() - due > 0) {
            due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(200);
            err.printf(Locale.ROOT, "%3.0f%%\r", 100 * done).flush();
        }
    }

    /** Ctrl+C ends the whole command. */
    @Override
    public boolean isCancelled() {
        return false;
    }
}
