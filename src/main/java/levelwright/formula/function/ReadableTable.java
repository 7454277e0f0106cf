package levelwright.formula.function;

import levelwright.formula.WorkBudget;

/**
 * A data table, one of the designer's tables or a built-in view, as formulas read it. Column 0 holds the row keys. The
 * table's own columns follow, and then any that were added to it.
 */
public abstract class ReadableTable {
    final RangeSummaries summaries = new RangeSummaries(this);

    public abstract String name();

    /** A fault if the table has a mistake that keeps it from being read, and otherwise 0. */
    protected abstract double mistake();

    public abstract int rows();

    /** Those that {@code *} stands for. */
    protected abstract int ownColumns();

    public abstract String rowKey(int row);

    public abstract String columnId(int column);

    /** Each of these four gives -1 if there is none. */
    protected abstract int findRow(double key);

    protected abstract int findRow(String key);

    protected abstract int findColumn(double key);

    protected abstract int findColumn(String id);

    /** A packed value. */
    public abstract double value(int row, int column, WorkBudget work);
}
