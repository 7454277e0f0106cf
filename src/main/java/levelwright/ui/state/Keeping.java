package levelwright.ui.state;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;

/** Writes the drafts and the layout, off the window's thread and always the newest. */
public final class Keeping {
    /** Well inside the five seconds of work that a crash may cost. */
    public static final long EVERY_MILLIS = 1500;

    private final Recovery recovery;
    private final Reopening reopening;
    private final Executor background;
    private final AtomicLong newest = new AtomicLong();

    Keeping(Recovery recovery, Reopening reopening, Executor background) {
        this.recovery = recovery;
        this.reopening = reopening;
        this.background = background;
    }

    public void keep(Placement placement) {
        List<Draft> drafts = recovery.drafts();
        Layout layout = reopening.layout(placement);
        long turn = newest.incrementAndGet();
        background.execute(() -> {
            synchronized (this) {
                if (turn == newest.get()) {
                    recovery.keep(drafts);
                    reopening.keep(layout);
                }
            }
        });
    }

    /** At a normal end: the layout stays and the drafts go. */
    public synchronized void finish(Placement placement) {
        newest.incrementAndGet();
        reopening.keep(reopening.layout(placement));
        recovery.finish();
    }
}
