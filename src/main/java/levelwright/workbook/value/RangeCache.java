package levelwright.workbook.value;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import levelwright.workbook.CellValue;
import org.apache.commons.collections4.map.LRUMap;
import org.jspecify.annotations.Nullable;

/** What one calculation has learnt about its ranges, so that a thousand formulas over one column read it once. */
public final class RangeCache {
    private static final int MAX_RESULTS = 4096;
    private static final int MAX_INDEXES = 32;

    /** Below this many cells, reading them again is as quick as remembering. */
    public static final int MIN_CELLS = 32;

    private final Map<List<Object>, CellValue> results = new LRUMap<>(MAX_RESULTS, 16);
    private final Map<List<Object>, Boolean> searchedOnce = new LRUMap<>(MAX_RESULTS, 16);
    private final Map<List<Object>, Map<Object, List<Integer>>> indexes = new LRUMap<>(MAX_INDEXES);

    public CellValue result(List<Object> call, Supplier<CellValue> compute) {
        CellValue known = results.get(call);
        if (known == null) {
            known = compute.get();
            results.put(call, known);
        }
        return known;
    }

    /**
     * The positions in reading order of the filled cells that have this key, where {@code keys} gives equal cells one key. It is null where a plain search is quicker:
     * for an array, a small range, and a range's first search.
     */
    public @Nullable List<Integer> find(Grid grid, Function<CellValue, Object> keys, Object key) {
        if (!(grid instanceof CellBlock cells) || cells.size() < MIN_CELLS || cells.size() > Integer.MAX_VALUE) {
            return null;
        }
        List<Object> name = List.of(cells.area(), keys);
        Map<Object, List<Integer>> index = indexes.get(name);
        if (index == null) {
            if (searchedOnce.put(name, true) == null) {
                return null;
            }
            index = index(cells, keys);
            indexes.put(name, index);
        }
        return index.getOrDefault(key, List.of());
    }

    private static Map<Object, List<Integer>> index(CellBlock cells, Function<CellValue, Object> keys) {
        cells.require();
        Map<Object, List<Integer>> index = new HashMap<>();
        int rows = cells.distinctRows();
        int columns = cells.distinctColumns();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                CellValue value = cells.get(row, column);
                if (!(value instanceof CellValue.Blank)) {
                    index.computeIfAbsent(keys.apply(value), first -> new ArrayList<>(1))
                            .add(row * cells.width() + column);
                }
            }
        }
        return index;
    }
}
