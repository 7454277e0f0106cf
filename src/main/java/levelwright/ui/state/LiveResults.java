package levelwright.ui.state;

import java.util.function.Supplier;
import levelwright.model.Results;
import levelwright.model.Settings;

/** The results of settings that keep changing, with their studies in the background. */
final class LiveResults {
    private final Supplier<Settings> settings;
    private final LiveStudies studies = new LiveStudies();
    private Results results;

    LiveResults(Supplier<Settings> settings) {
        this.settings = settings;
        results = new Results(settings.get(), studies);
    }

    Results get() {
        if (!results.settings().equals(settings.get())) {
            results = new Results(settings.get(), studies);
        }
        return results;
    }

    LiveStudies studies() {
        return studies;
    }

    /** Drops the tables that were made from a rough result. */
    void renew() {
        if (studies.forgetRough()) {
            results = new Results(settings.get(), studies);
        }
    }

    /** Work for any thread, which finishes every study under these settings as the given results would look at them. */
    Runnable finisher(Results viewer) {
        Results own = get();
        Settings wanted =
                own.settings().ruleset().id().equals(viewer.settings().ruleset().id())
                        ? own.lookingLike(viewer).settings()
                        : own.settings();
        return () -> wanted.studies().forEach(study -> studies.finish(study, wanted.values()));
    }
}
