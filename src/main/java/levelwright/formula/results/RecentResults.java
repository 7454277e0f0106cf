package levelwright.formula.results;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Remembers the last results of simulations, so that each is played once however many cells, tables and redraws read it. Any thread may use it. */
public final class RecentResults {
    /** 32 MB. The newest result is kept whatever its size. */
    private static final long MAX_NUMBERS = 4_000_000;

    private static final int OVERHEAD = 1000;

    private final Map<Object, Results> results = new LinkedHashMap<>(16, 0.75f, true);
    private long numbers;

    /** {@code computation} stands for the one that asks. Results that mean nothing to another are kept for it alone. */
    public synchronized @Nullable Results find(Object key, Object computation) {
        Results known = results.get(key);
        return known != null ? known : results.get(List.of(key, computation));
    }

    /** Lets go of a very large result, before another is made. */
    public synchronized void makeRoom() {
        trimTo(0);
    }

    public void add(Object key, Object computation, Results played) {
        Object owned = played.isPortable() ? key : List.of(key, computation);
        synchronized (this) {
            if (results.putIfAbsent(owned, played) == null) {
                numbers += OVERHEAD + played.numbersKept();
            }
            trimTo(1);
        }
    }

    private void trimTo(int atLeast) {
        for (Iterator<Results> oldest = results.values().iterator();
                numbers > MAX_NUMBERS && results.size() > atLeast;
                oldest.remove()) {
            numbers -= OVERHEAD + oldest.next().numbersKept();
        }
    }
}
