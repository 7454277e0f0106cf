package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import levelwright.model.Advice;
import levelwright.model.Notice;
import levelwright.model.Results;
import levelwright.model.Settings;
import levelwright.ui.look.Latest;

/** What the ruleset has to say about the settings. Finding that out reads every view, so it is done off the window's thread. */
final class Remarks {
    private record Found(List<Notice> notices, List<Advice> advice) {}

    private final Latest looking = new Latest();
    private final Runnable changed;
    private Optional<Settings> asked = Optional.empty();
    private Found found = new Found(List.of(), List.of());

    Remarks(Runnable changed) {
        this.changed = changed;
    }

    void lookAt(Settings settings) {
        if (asked.equals(Optional.of(settings))) {
            return;
        }
        asked = Optional.of(settings);
        looking.run(
                () -> {
                    Results results = new Results(settings);
                    return new Found(
                            settings.ruleset().notices(results, results.views()),
                            settings.ruleset().advice(results));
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
