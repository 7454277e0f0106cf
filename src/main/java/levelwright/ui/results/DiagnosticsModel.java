package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import levelwright.analysis.checks.TableTips;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ui.task.CoalescingTaskRunner;

/** The ruleset's notices and tips for the current settings. They read every view, so they are computed in the background. */
final class DiagnosticsModel {

    private final CoalescingTaskRunner runner;
    private final Runnable changed;
    private Optional<Settings> asked = Optional.empty();
    private List<Diagnostic> found = List.of();

    DiagnosticsModel(Executor executor, Runnable changed) {
        runner = new CoalescingTaskRunner(executor);
        this.changed = changed;
    }

    void update(Settings settings) {
        if (asked.equals(Optional.of(settings))) {
            return;
        }
        asked = Optional.of(settings);
        runner.runCancellable(
                monitor -> {
                    Evaluator evaluator = new Evaluator(settings, ComputationRunner.upTo(0, monitor), monitor);
                    return Stream.concat(
                                    settings.ruleset().notices(evaluator, evaluator.views()).stream(),
                                    TableTips.withRulesetsOwn(evaluator).stream())
                            .toList();
                },
                outcome -> {
                    if (asked.equals(Optional.of(settings)) && !outcome.get().equals(found)) {
                        found = outcome.get();
                        changed.run();
                    }
                });
    }

    List<Diagnostic> of(Diagnostic.Severity severity) {
        return found.stream()
                .filter(diagnostic -> diagnostic.severity() == severity)
                .toList();
    }

    void cancel() {
        runner.cancel();
    }
}
