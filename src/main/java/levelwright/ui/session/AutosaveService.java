package levelwright.ui.session;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;

/** Writes the drafts and the layout, off the window's thread and always the newest. */
public final class AutosaveService {
    /** Well inside the five seconds of work that a crash may cost. */
    public static final long INTERVAL_MILLIS = 1500;

    private final CrashRecovery recovery;
    private final SessionRestorer sessionRestorer;
    private final Executor background;
    private final AtomicLong newest = new AtomicLong();

    public AutosaveService(CrashRecovery recovery, SessionRestorer sessionRestorer, Executor background) {
        this.recovery = recovery;
        this.sessionRestorer = sessionRestorer;
        this.background = background;
    }

    public void save(WindowBounds placement) {
        List<RecoveryDraft> drafts = recovery.drafts();
        SessionState state = sessionRestorer.state(placement);
        long turn = newest.incrementAndGet();
        background.execute(() -> {
            synchronized (this) {
                if (turn == newest.get()) {
                    recovery.save(drafts);
                    sessionRestorer.save(state);
                }
            }
        });
    }

    /** At a normal end: the layout stays and the drafts go. */
    public synchronized void finish(WindowBounds placement) {
        newest.incrementAndGet();
        sessionRestorer.save(sessionRestorer.state(placement));
        recovery.finish();
    }
}
