package levelwright.ui.session;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import levelwright.core.BadInputException;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.task.OutOfMemory;

/** Writes the drafts and the layout, off the window's thread and always the newest. */
public final class AutosaveService {
    /** Well inside the five seconds of work that a crash may cost. */
    public static final long INTERVAL_MILLIS = 1500;

    private final CrashRecovery recovery;
    private final SessionRestorer sessionRestorer;
    private final Executor background;
    private final Prompts prompts;
    private final AtomicLong newest = new AtomicLong();
    private boolean layoutFailing;

    public AutosaveService(
            CrashRecovery recovery, SessionRestorer sessionRestorer, Executor background, Prompts prompts) {
        this.prompts = prompts;
        this.recovery = recovery;
        this.sessionRestorer = sessionRestorer;
        this.background = background;
    }

    public void save(WindowBounds placement) {
        List<RecoveryDraft> drafts = recovery.drafts();
        Supplier<SessionState> state = sessionRestorer.state(placement);
        long turn = newest.incrementAndGet();
        background.execute(() -> {
            synchronized (this) {
                if (turn == newest.get()) {
                    recovery.save(drafts);
                    saveLayout(state);
                }
            }
        });
    }

    /** At a normal end: the layout stays and the drafts go. */
    public synchronized void finish(WindowBounds placement) {
        newest.incrementAndGet();
        saveLayout(sessionRestorer.state(placement));
        recovery.save(List.of());
    }

    /** A failure is said once. It must not keep the window from closing, and the executor would hide it. */
    private void saveLayout(Supplier<SessionState> state) {
        try {
            sessionRestorer.save(state);
            layoutFailing = false;
        } catch (BadInputException | OutOfMemoryError e) {
            if (!layoutFailing) {
                prompts.warn("The list of tabs and their pins could not be kept for the next start: "
                        + (e instanceof BadInputException refusal ? refusal.reason() : OutOfMemory.REASON));
            }
            layoutFailing = true;
        }
    }
}
