package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import levelwright.ruleset.Advice;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Notice;
import levelwright.ruleset.Settings;
import levelwright.ui.task.CoalescingTaskRunner;

/** What the ruleset has to say about the settings. Finding that out reads every view, so it is done off the window's thread. */
final class DiagnosticsModel {
    private record Found(List<Notice> notices, List<Advice> advice) {}

    private final CoalescingTaskRunner looking = new CoalescingTaskRunner();
    private final Runnable changed;
    private Optional<Settings> asked = Optional.empty();
    private Found found = new Found(List.of(), List.of());

    DiagnosticsModel(Runnable changed) {
        this.changed = changed;
    }

    void update(Settings settings) {
        if (asked.equals(Optional.of(settings))) {
            return;
        }
        asked = Optional.of(settings);
        looking.run(
                () -> {
                    Evaluator evaluator = new Evaluator(settings);
                    return new Found(
                            settings.ruleset().notices(evaluator, evaluator.views()),
                            settings.ruleset().advice(evaluator));
                },
                outcome -> {
                    if (asked.equals(Optional.of(settings)) && !outcome.get().equals(found)) {
                        found = outcome.get();
                        changed.run();
                    }
                });
    }

    List<Notice> notices() {
        return found.notices();
    }

    List<Advice> advice() {
        return found.advice();
    }
}
