package levelwright.ui.document;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import levelwright.core.ProgressMonitor;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ui.task.BackgroundComputationRunner;

/** The evaluator for a document's current settings. Its long computations run in the background. */
final class LiveEvaluator {
    private final Supplier<Settings> settings;
    private final BackgroundComputationRunner runner;
    private Evaluator evaluator;

    /** For settings that are likely to come next. */
    private List<Evaluator> prefetched = List.of();

    LiveEvaluator(Supplier<Settings> settings, Executor executor) {
        runner = new BackgroundComputationRunner(executor);
        this.settings = settings;
        evaluator = new Evaluator(settings.get(), runner);
    }

    Evaluator get() {
        if (!evaluator.settings().equals(settings.get())) {
            Evaluator next = evaluatorFor(settings.get());
            // After a step, the step back is as likely as the next one.
            prefetched = prefetched.contains(next) ? List.of(evaluator) : List.of();
            evaluator = next;
        }
        return evaluator;
    }

    /** Returns work, for any thread, that computes a view for settings that may come next. It replaces earlier such tables. */
    Consumer<ProgressMonitor> prefetch(List<Settings> likely, String view) {
        List<Evaluator> wanted = likely.stream().map(this::evaluatorFor).toList();
        prefetched = wanted;
        return monitor ->
                wanted.stream().filter(each -> each.has(view)).forEach(each -> each.precompute(view, monitor));
    }

    private Evaluator evaluatorFor(Settings wanted) {
        return prefetched.stream()
                .filter(each -> each.settings().equals(wanted))
                .findFirst()
                .orElseGet(() -> new Evaluator(wanted, runner));
    }

    void releaseTables() {
        runner.dropUnfinished();
        prefetched = List.of();
        evaluator = new Evaluator(settings.get(), runner);
    }

    BackgroundComputationRunner runner() {
        return runner;
    }

    /** Drops the tables that were made from a rough result. */
    void dropRoughResults() {
        if (runner.forgetRough()) {
            prefetched = List.of();
            evaluator = new Evaluator(settings.get(), runner);
        }
    }

    /** Returns work, for any thread, that finishes every long computation for these settings with the given display settings. */
    Consumer<ProgressMonitor> finisher(Evaluator viewer) {
        Evaluator own = get();
        Settings wanted =
                own.settings().ruleset().id().equals(viewer.settings().ruleset().id())
                        ? own.withDisplaySettingsOf(viewer).settings()
                        : own.settings();
        return monitor ->
                wanted.computations().forEach(computation -> runner.finish(computation, wanted.values(), monitor));
    }
}
