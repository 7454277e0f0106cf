package levelwright.rulesets.classes.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Keeps a {@link HitsTable} for each damage that was met, since many fights share one. Any thread may use it. */
public final class HitsTables {
    /** At most 4 MB. Past this, it starts afresh. */
    private static final int MAX_ENTRIES = 250_000;

    private final Map<List<DamageDistribution.Run>, HitsTable> tables = new HashMap<>();
    private long entries;

    /** The expected number of these hits that take this much vitality; empty if none does harm. */
    synchronized OptionalDouble toTake(DamageDistribution hits, int vitality) {
        if (entries > MAX_ENTRIES) {
            tables.clear();
            entries = 0;
        }
        HitsTable table = tables.computeIfAbsent(hits.harmful(), runs -> new HitsTable(hits));
        entries -= table.size();
        OptionalDouble needed = table.toTake(vitality);
        entries += table.size();
        return needed;
    }
}
