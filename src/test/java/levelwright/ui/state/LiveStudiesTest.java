package levelwright.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import levelwright.Fixtures;
import levelwright.model.Study;
import levelwright.model.Values;
import org.junit.jupiter.api.Test;

class LiveStudiesTest {
    private final BlockingQueue<Study.Watcher<String>> started = new LinkedBlockingQueue<>();
    private final LiveStudies studies = new LiveStudies();

    /** A study that the test itself feeds with results. */
    private final Study<String> study = new Study<>() {
        @Override
        public Class<String> type() {
            return String.class;
        }

        @Override
        public Study.Job<String> job(Values values) {
            return new Fed(values, started);
        }
    };

    private record Fed(Values values, BlockingQueue<Study.Watcher<String>> started) implements Study.Job<String> {
        @Override
        public String nothingYet() {
            return "nothing";
        }

        @Override
        public void run(Study.Watcher<String> watcher) {
            started.add(watcher);
        }
    }

    @Test
    void aStudyAnswersAtOnceRefinesAndIsDroppedWhenTheSettingsMove() throws InterruptedException {
        Values before = Fixtures.settings("simple-xp").values();
        Values after = Fixtures.settings("simple-xp-dmg").values();
        assertThat(studies.result(study, before)).isEqualTo("nothing");
        Study.Watcher<String> first = started.take();
        first.accept("rough", 0.1);
        assertThat(studies.result(study, before)).isEqualTo("rough");
        assertThat(studies.refinement()).hasValue(new Refinement(0.1, false));

        assertThat(studies.result(study, after)).isEqualTo("rough");
        assertThat(studies.refinement())
                .as("the old result does not pass for the new")
                .hasValue(new Refinement(0, false));
        assertThat(first.isCancelled()).isTrue();
        started.take().accept("final", 1);
        assertThat(studies.forgetRough()).isTrue();
        assertThat(studies.result(study, after)).isEqualTo("final");
        assertThat(studies.refinement()).isEmpty();
    }
}
