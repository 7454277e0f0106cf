package levelwright.formula.function;

import levelwright.formula.WorkBudget;

/** A rectangle of a table's cells. Its cells are counted along each row in turn. */
public record CellBlock(ReadableTable table, int top, int height, int left, int width) {
    /** What reading one cell counts for, where an addition is one step. */
    static final int READ = 4;

    public int size() {
        return height * width;
    }

    public int rowOf(int index) {
        return top + index / width;
    }

    public int columnOf(int index) {
        return left + index % width;
    }

    double value(int index, WorkBudget work) {
        work.spend(READ);
        return table.value(rowOf(index), columnOf(index), work);
    }

    double summand(int index, WorkBudget work) {
        work.spend(READ);
        return table.summand(rowOf(index), columnOf(index), work);
    }

    boolean isLine() {
        return height <= 1 || width <= 1;
    }

    boolean hasShapeOf(CellBlock other) {
        return height == other.height && width == other.width;
    }

    public String written() {
        return table.written(this);
    }
}
