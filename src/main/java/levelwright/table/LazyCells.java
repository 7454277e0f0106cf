package levelwright.table;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A row's cells, worked out when one of them is first read. Threads that race for them get equal ones. */
final class LazyCells extends AbstractList<Cell> implements RandomAccess {
    private final int size;
    private final Supplier<List<Cell>> work;
    private volatile @Nullable List<Cell> cells;

    LazyCells(int size, Supplier<List<Cell>> work) {
        this.size = size;
        this.work = work;
    }

    @Override
    public Cell get(int column) {
        return all().get(column);
    }

    List<Cell> all() {
        List<Cell> known = cells;
        if (known == null) {
            known = work.get();
            if (known.size() != size) {
                throw new IllegalStateException("a row does not fit the columns");
            }
            cells = known;
        }
        return known;
    }

    @Override
    public int size() {
        return size;
    }
}
