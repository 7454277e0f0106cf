package levelwright.model;

import java.util.ArrayList;
import java.util.List;

/** A way of running studies: to the end on the caller's thread, or in the background. */
public interface Studies {
    /** The finished result, however long it takes. */
    Studies FINISHED = upTo(1);

    <T> T result(Study<T> study, Values values);

    /** The first result that is at least so far done. */
    static Studies upTo(double enough) {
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
                        return !found.isEmpty();
                    }
                });
                return found.get(0);
            }
        };
    }
}
