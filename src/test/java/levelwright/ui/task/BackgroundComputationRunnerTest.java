package levelwright.ui.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import levelwright.Fixtures;
import levelwright.parameter.Values;
import levelwright.ruleset.ProgressiveComputation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BackgroundComputationRunnerTest {
    private final BlockingQueue<ProgressiveComputation.Listener<String>> started = new LinkedBlockingQueue<>();
    private final AppExecutors executors = new AppExecutors();
    private final BackgroundComputationRunner runner = new BackgroundComputationRunner(executors.compute());

    @AfterEach
    void shutDown() {
        executors.close();
    }

    /** A study that the test itself feeds with results. */
    private final ProgressiveComputation<String> computation = new ProgressiveComputation<>() {
        @Override
        public Class<String> type() {
            return String.class;
        }

        @Override
        public ProgressiveComputation.Job<String> job(Values values) {
            return new Fed(values, started);
        }
    };

    private record Fed(Values values, BlockingQueue<ProgressiveComputation.Listener<String>> started)
            implements ProgressiveComputation.Job<String> {
        @Override
        public String placeholder() {
            return "nothing";
        }

        @Override
        public void run(ProgressiveComputation.Listener<String> listener) {
            started.add(listener);
        }
    }

    @Test
    void aStudyAnswersAtOnceRefinesAndIsDroppedWhenTheSettingsMove() throws InterruptedException {
        Values before = Fixtures.settings("simple-xp").values();
        Values after = Fixtures.settings("simple-xp-dmg").values();
        assertThat(runner.result(computation, before)).isEqualTo("nothing");
        ProgressiveComputation.Listener<String> first = started.take();
        first.accept("rough", 0.1);
        assertThat(runner.result(computation, before)).isEqualTo("rough");
        assertThat(runner.progress()).hasValue(new ComputationProgress(0.1, false));

        assertThat(runner.result(computation, after)).isEqualTo("rough");
        assertThat(runner.progress())
                .as("the old result does not pass for the new")
                .hasValue(new ComputationProgress(0, false));
        assertThat(first.isCancelled()).isTrue();
        started.take().accept("final", 1);
        assertThat(runner.forgetRough()).isTrue();
        assertThat(runner.result(computation, after)).isEqualTo("final");
        assertThat(runner.progress()).isEmpty();
    }
}
