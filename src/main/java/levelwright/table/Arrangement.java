package levelwright.table;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * How a designer has sorted and filtered a table in the window, and which columns are hidden. It changes no number.
 *
 * @param filters by the column's id
 */
public record Arrangement(Optional<Sort> sort, Map<String, Filter> filters, Set<String> hidden) {
    public static final Arrangement NONE = new Arrangement(Optional.empty(), Map.of(), Set.of());
    /** Stands for the row keys in place of a column's id. */
    public static final String KEYS = "\tkeys";
    /** A filter under this id is met by any cell of the row. */
    public static final String ANY_COLUMN = "\tany";

    public record Sort(String column, boolean descending) {}

    /** A cell must show the text, in any letter case, and be a number within the bounds. Each part may be empty. */
    public record Filter(String text, OptionalDouble least, OptionalDouble most) {
        public static final Filter NONE = containing("");

        public static Filter containing(String text) {
            return new Filter(text.strip(), OptionalDouble.empty(), OptionalDouble.empty());
        }
    }

    public Arrangement {
        filters = Map.copyOf(filters);
        hidden = Set.copyOf(hidden);
    }

    public Arrangement sortedBy(Optional<Sort> wanted) {
        return new Arrangement(wanted, filters, hidden);
    }

    /** What a click on a header does: rising, then falling, then the table's own order. */
    public Arrangement withNextSort(String column) {
        Optional<Sort> rising = Optional.of(new Sort(column, false));
        Optional<Sort> falling = Optional.of(new Sort(column, true));
        return sortedBy(sort.equals(rising) ? falling : sort.equals(falling) ? Optional.empty() : rising);
    }

    public Filter filter(String column) {
        return filters.getOrDefault(column, Filter.NONE);
    }

    public Arrangement with(String column, Filter filter) {
        Map<String, Filter> changed = new HashMap<>(filters);
        changed.put(column, filter);
        changed.values().remove(Filter.NONE);
        return new Arrangement(sort, changed, hidden);
    }

    public Arrangement hiding(Set<String> columns) {
        return new Arrangement(sort, filters, columns);
    }
}
