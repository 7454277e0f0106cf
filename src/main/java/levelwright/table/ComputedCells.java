package levelwright.table;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** Cells that are made each time that they are read, and never stored. */
final class ComputedCells extends AbstractList<Cell> implements RandomAccess {
    private final int size;
    private final IntFunction<Cell> cell;

    ComputedCells(int size, IntFunction<Cell> cell) {
        this.size = size;
        this.cell = cell;
    }

    @Override
    public Cell get(int index) {
        return cell.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
