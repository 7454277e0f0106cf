package levelwright.ui.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MemoryMonitorTest {
    private long free = 1;

    @Test
    void garbageIsNoShortage() {
        assertThat(new MemoryMonitor(() -> free, () -> free = 100_000_000).hasJustRunOut())
                .isFalse();
    }

    @Test
    void eachShortageIsReportedOnce() {
        MemoryMonitor monitor = new MemoryMonitor(() -> free, () -> {});
        assertThat(monitor.hasJustRunOut()).isTrue();
        assertThat(monitor.hasJustRunOut()).isFalse();
        free = 100_000_000;
        assertThat(monitor.hasJustRunOut()).isFalse();
        free = 1;
        assertThat(monitor.hasJustRunOut()).isTrue();
    }
}
