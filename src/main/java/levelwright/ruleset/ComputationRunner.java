package levelwright.ruleset;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Values;

/** Runs a {@link ProgressiveComputation}: to the end on the caller's thread, or in the background. */
public interface ComputationRunner {
    /** The finished result, however long it takes. */
    ComputationRunner FINISHED = upTo(1);

    <T> T result(ProgressiveComputation<T> computation, Values values);

    /** Whether it gives only finished results. */
    default boolean isFinal() {
        return false;
    }

    /** Returns the first result whose progress, from 0 to 1, is at least {@code enough}. */
    static ComputationRunner upTo(double enough) {
        return upTo(enough, ProgressMonitor.NONE);
    }

    static ComputationRunner upTo(double enough, ProgressMonitor monitor) {
        return new ComputationRunner() {
            @Override
            public <T> T result(ProgressiveComputation<T> computation, Values values) {
                List<T> found = new ArrayList<>();
                ProgressiveComputation.Listener<T> listener = new ProgressiveComputation.Listener<>() {
                    @Override
                    public void accept(T result, double done) {
                        if (done >= enough) {
                            found.add(result);
                        }
                    }

                    @Override
                    public boolean isCancelled() {
                        return !found.isEmpty() || monitor.isCancelled();
                    }

                    @Override
                    public Executor executor() {
                        return monitor.executor();
                    }
                };
                try {
                    computation.job(values).run(listener);
                } catch (CancellationException e) {
                    // There is a result that is good enough, or else the next line throws again.
                }
                monitor.checkCancelled();
                return found.get(0);
            }

            @Override
            public boolean isFinal() {
                return enough >= 1;
            }
        };
    }

    /** A runner that runs each distinct job only once. */
    default ComputationRunner cached() {
        record Done<T>(T result) {}
        Map<ProgressiveComputation.Job<?>, Done<?>> done = new ConcurrentHashMap<>();
        ComputationRunner fresh = this;
        return new ComputationRunner() {
            @Override
            public <T> T result(ProgressiveComputation<T> computation, Values values) {
                return computation
                        .type()
                        .cast(done.computeIfAbsent(
                                        computation.job(values), job -> new Done<>(fresh.result(computation, values)))
                                .result());
            }

            @Override
            public boolean isFinal() {
                return fresh.isFinal();
            }
        };
    }
}
