package levelwright.ui.state;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import levelwright.model.Studies;
import levelwright.model.Study;
import levelwright.model.Values;

/**
 * Runs studies in the background, and answers at once with the best result so far. Work is dropped when the settings
 * move on, or when nothing has asked for it for a while.
 */
final class LiveStudies implements Studies {
    private static final long UNWANTED_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long FIRST_RESULT_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

    private final Map<Study<?>, Run<?>> runs = new HashMap<>();
    private Optional<Run<?>> unfinished = Optional.empty();

    /** Until a new job has a result, the last one's stands in, and counts as not begun. */
    @Override
    public synchronized <T> T result(Study<T> study, Values values) {
        Study.Job<T> job = study.job(values);
        Run<?> run = runs.get(study);
        if (run == null || !run.job.equals(job) || run.abandoned) {
            // A job may reach its first result, so that a steady drag shows something.
            if (run != null && run.done == 0 && !run.abandoned && System.nanoTime() - run.began < FIRST_RESULT_NANOS) {
                unfinished = Optional.of(run);
                return study.type().cast(run.latest);
            }
            T standIn = run == null ? job.nothingYet() : study.type().cast(run.latest);
            Optional.ofNullable(run).ifPresent(old -> old.stopped = true);
            run = new Run<>(job, standIn).start();
            runs.put(study, run);
        }
        run.asked = System.nanoTime();
        run.failure.ifPresent(failure -> {
            throw failure;
        });
        if (run.done < 1) {
            unfinished = Optional.of(run);
        }
        return study.type().cast(run.latest);
    }

    /** How far along the rough result is that was last handed out; empty if all were finished. */
    synchronized Optional<Refinement> refinement() {
        return unfinished.map(run -> new Refinement(Math.min(0.99, run.done), run.stopped));
    }

    /** Says whether any result since the last call was rough, so that what was made from it must be made again. */
    synchronized boolean forgetRough() {
        boolean rough = unfinished.isPresent();
        unfinished = Optional.empty();
        return rough;
    }

    synchronized void stop() {
        unfinished.ifPresent(run -> run.stopped = true);
    }

    synchronized void resume() {
        unfinished.filter(run -> run.stopped).ifPresent(run -> run.abandoned = true);
    }

    /** Computes a study to its end on the caller's thread, unless that is done already, and keeps the result. */
    <T> void finish(Study<T> study, Values values) {
        Study.Job<T> job = study.job(values);
        synchronized (this) {
            Run<?> run = runs.get(study);
            if (run != null && run.done == 1 && run.job.equals(job)) {
                return;
            }
        }
        Run<T> finished = new Run<>(job, Studies.FINISHED.result(study, values));
        finished.done = 1;
        synchronized (this) {
            Optional.ofNullable(runs.put(study, finished)).ifPresent(old -> old.stopped = true);
        }
    }

    private final class Run<T> implements Study.Watcher<T> {
        final Study.Job<T> job;
        final long began = System.nanoTime();
        T latest;
        double done;
        volatile long asked = began;
        volatile boolean stopped;
        volatile boolean abandoned;
        volatile Optional<RuntimeException> failure = Optional.empty();

        Run(Study.Job<T> job, T standIn) {
            this.job = job;
            this.latest = standIn;
        }

        Run<T> start() {
            Thread worker = new Thread(
                    () -> {
                        try {
                            job.run(this);
                        } catch (RuntimeException e) {
                            failure = Optional.of(e);
                        }
                    },
                    "study");
            worker.setDaemon(true);
            worker.start();
            return this;
        }

        @Override
        public void accept(T result, double share) {
            synchronized (LiveStudies.this) {
                latest = result;
                done = share;
            }
        }

        @Override
        public boolean isCancelled() {
            if (!stopped && System.nanoTime() - asked > UNWANTED_NANOS) {
                abandoned = true;
            }
            return stopped || abandoned;
        }
    }
}
