package levelwright.core;

import java.util.concurrent.CancellationException;

/** Whoever waits for long work: it hears how far that has come, and may call it off. */
public interface ProgressMonitor {
    ProgressMonitor NONE = new ProgressMonitor() {
        @Override
        public void progress(double done) {}

        @Override
        public boolean isCancelled() {
            return false;
        }
    };

    /** From 0 to 1. Any thread may call it, as often as it likes. */
    void progress(double done);

    boolean isCancelled();

    default void checkCancelled() {
        if (isCancelled()) {
            throw new CancellationException();
        }
    }
}
