package levelwright.ui.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class ResultLoaderTest extends ApplicationTest {
    private final AppExecutors executors = new AppExecutors();
    private final ResultLoader loader = new ResultLoader(executors.compute());
    private final BlockingQueue<String> drawn = new LinkedBlockingQueue<>();

    @Override
    public void stop() {
        executors.close();
    }

    @Test
    void aSlowResultLeavesTheWindowFreeAndIsDrawnWhenReady() throws InterruptedException {
        Semaphore finish = new Semaphore(0);
        interact(() -> loader.load(
                monitor -> {
                    finish.acquireUninterruptibly();
                    return "slow";
                },
                () -> {},
                outcome -> drawn.add(Thread.currentThread().getName())));
        assertThat(loader.loadingProperty().get()).isTrue();
        assertThat(drawn).isEmpty();
        finish.release();
        assertThat(drawn.poll(1, TimeUnit.MINUTES)).isEqualTo("JavaFX Application Thread");
        assertThat(loader.loadingProperty().get()).isFalse();
    }

    @Test
    void newerSettingsCancelTheOlderWorkAndOnlyTheyAreDrawn() throws Exception {
        Semaphore finish = new Semaphore(0);
        CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
        interact(() -> loader.load(
                monitor -> {
                    finish.acquireUninterruptibly();
                    cancelled.complete(monitor.isCancelled());
                    return "old";
                },
                () -> {},
                outcome -> drawn.add(outcome.get())));
        interact(() -> loader.load(monitor -> "new", () -> {}, outcome -> drawn.add(outcome.get())));
        finish.release();
        assertThat(cancelled.get(1, TimeUnit.MINUTES)).isTrue();
        assertThat(drawn.poll(1, TimeUnit.MINUTES)).isEqualTo("new");
        WaitForAsyncUtils.waitForFxEvents();
        assertThat(drawn).isEmpty();
    }

    @Test
    void theWindowDoesItsOwnPartWhileTheResultIsComputed() throws InterruptedException {
        Semaphore begun = new Semaphore(0);
        Semaphore finish = new Semaphore(0);
        interact(() -> loader.load(
                monitor -> {
                    begun.release();
                    finish.acquireUninterruptibly();
                    return "result";
                },
                () -> {
                    begun.acquireUninterruptibly();
                    drawn.add("settings");
                    finish.release();
                },
                outcome -> drawn.add(outcome.get())));
        assertThat(drawn.poll(1, TimeUnit.MINUTES)).isEqualTo("settings");
        assertThat(drawn.poll(1, TimeUnit.MINUTES)).isEqualTo("result");
    }

    @Test
    void savingDoesNotWaitForComputing() throws Exception {
        Semaphore finish = new Semaphore(0);
        int tasks = 4 * Runtime.getRuntime().availableProcessors();
        IntStream.range(0, tasks).forEach(task -> executors.compute().execute(finish::acquireUninterruptibly));
        assertThat(executors
                        .autosave()
                        .submit(() -> Thread.currentThread().getName())
                        .get(1, TimeUnit.MINUTES))
                .isEqualTo("autosave-1");
        finish.release(tasks);
    }

    @Test
    void workThatRunsOutOfMemoryIsNotTriedAgainOnTheWindowsThread() throws InterruptedException {
        interact(() -> loader.load(
                monitor -> {
                    throw new OutOfMemoryError("expected by this test");
                },
                () -> {},
                outcome -> drawn.add(catchThrowable(outcome::get).getMessage())));
        assertThat(drawn.poll(1, TimeUnit.MINUTES)).contains("not enough memory");
        assertThat(loader.loadingProperty().get()).isFalse();
    }
}
