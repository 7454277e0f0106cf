package levelwright.core;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Predicate;

/** A few things that are found by a test, since hashing them would be slow. The longest unused gives way. Any thread may use it. */
public final class RecentlyUsed<T> {
    private final int maxKept;

    /** The most recently used first. */
    private final Deque<T> kept = new ArrayDeque<>();

    public RecentlyUsed(int maxKept) {
        this.maxKept = maxKept;
    }

    public synchronized Optional<T> find(Predicate<T> isWanted) {
        for (Iterator<T> each = kept.iterator(); each.hasNext(); ) {
            T found = each.next();
            if (isWanted.test(found)) {
                each.remove();
                kept.addFirst(found);
                return Optional.of(found);
            }
        }
        return Optional.empty();
    }

    public synchronized T keep(T made) {
        kept.addFirst(made);
        if (kept.size() > maxKept) {
            kept.removeLast();
        }
        return made;
    }
}
