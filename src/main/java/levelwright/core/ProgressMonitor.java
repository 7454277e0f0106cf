package levelwright.core;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;

/** Receives progress from a long task, can cancel it, and lends it threads. */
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

    /** Where {@link Parallel} runs parts of the task. Unless one is given, the task keeps to its own thread. */
    default Executor executor() {
        return Runnable::run;
    }

    default void checkCancelled() {
        if (isCancelled()) {
            throw new CancellationException();
        }
    }

    /** A monitor for the part of this task that runs from one fraction of it to another. */
    default ProgressMonitor part(double from, double to) {
        return new ForwardingMonitor(this, from, to, executor());
    }

    default ProgressMonitor using(Executor executor) {
        return new ForwardingMonitor(this, 0, 1, executor);
    }

    /** For one of many steps, whose own progress would only make the bar jump. It keeps the threads and the cancelling. */
    default ProgressMonitor withoutProgress() {
        ProgressMonitor whole = this;
        return new ProgressMonitor() {
            @Override
            public void progress(double done) {}

            @Override
            public boolean isCancelled() {
                return whole.isCancelled();
            }

            @Override
            public Executor executor() {
                return whole.executor();
            }
        };
    }
}
