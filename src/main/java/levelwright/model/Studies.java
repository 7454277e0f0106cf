package levelwright.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A way of running studies: to the end on the caller's thread, or in the background. */
public interface Studies {
    /** The finished result, however long it takes. */
    Studies FINISHED = upTo(1);

    <T> T result(Study<T> study, Values values);

    /** The first result that is at least so far done. */
    static Studies upTo(double enough) {
        return upTo(enough, Watch.NONE);
    }

    static Studies upTo(double enough, Watch watch) {
        return new Studies() {
            @Override
            public <T> T result(Study<T> study, Values values) {
                List<T> found = new ArrayList<>();
                study.job(values).run(new Study.Watcher<>() {
                    @Override
                    public void accept(T result, double done) {
                        if (done >= enough) {
                            found.add(result);
                        }
                    }

                    @Override
                    public boolean isCancelled() {
                        return !found.isEmpty() || watch.isCancelled();
                    }
                });
                watch.stopIfCancelled();
                return found.get(0);
            }
        };
    }

    /** These studies, with each distinct job run once. */
    default Studies remembered() {
        record Done<T>(T result) {}
        Map<Study.Job<?>, Done<?>> done = new ConcurrentHashMap<>();
        Studies fresh = this;
        return new Studies() {
            @Override
            public <T> T result(Study<T> study, Values values) {
                return study.type()
                        .cast(done.computeIfAbsent(study.job(values), job -> new Done<>(fresh.result(study, values)))
                                .result());
            }
        };
    }
}
