package levelwright.formula.function;

import java.util.function.IntFunction;
import levelwright.formula.WorkBudget;
import levelwright.formula.syntax.Token;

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

    boolean hasShapeOf(CellBlock other) {
        return height == other.height && width == other.width;
    }

    /** As a formula would write it, with its keys worked out: {@code curve[1..5,xp_next]}. */
    public String written() {
        String rows = height == 0 || (height == table.rows() && height > 1)
                ? "*"
                : run(top, height, row -> Token.rowKey(table.rowKey(row)));
        return table.name() + "[" + rows + "," + run(left, width, column -> Token.columnId(table.columnId(column)))
                + "]";
    }

    private static String run(int first, int size, IntFunction<String> key) {
        return key.apply(first) + (size == 1 ? "" : ".." + key.apply(first + size - 1));
    }
}
