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

    /** A monitor for the part of this task that runs from one fraction of it to another. */
    default ProgressMonitor part(double from, double to) {
        ProgressMonitor whole = this;
        return new ProgressMonitor() {
            @Override
            public void progress(double done) {
                whole.progress(from + done * (to - from));
            }

            @Override
            public boolean isCancelled() {
                return whole.isCancelled();
            }
        };
    }
}
