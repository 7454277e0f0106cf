package levelwright.core;

import java.util.concurrent.CancellationException;

/** Receives progress from a long task, and can cancel it. */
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
