package levelwright.formula.function;

import java.util.List;
import levelwright.formula.syntax.Expression;
import levelwright.formula.value.Packed;

/** A compiled reference to a cell or a range. */
final class CellSelector {
    /** The keys of the first and last row or column. There is one for a single row, and none for {@code *}. */
    private final List<Calculation> rows;

    private final List<Calculation> columns;
    private final Expression.Cells written;

    CellSelector(Expression.Cells written) {
        this.written = written;
        rows = keys(written.rows());
        columns = keys(written.columns());
    }

    private static List<Calculation> keys(Expression.Selector selector) {
        if (selector instanceof Expression.Span span) {
            return List.of(ExpressionCompiler.compile(span.first()), ExpressionCompiler.compile(span.last()));
        }
        return selector instanceof Expression.One one ? List.of(ExpressionCompiler.compile(one.key())) : List.of();
    }

    /** The value of one cell. Its keys may be rolls, as in {@code loot[1d6,gold]}. */
    double value(Frame frame, int at) {
        ReadableTable table = frame.table(written.reference(), at);
        if (Packed.isFault(table.mistake())) {
            return table.mistake();
        }
        double rowKey = rows.get(0).at(frame, at);
        double columnKey = columns.get(0).at(frame, at);
        return Operands.branching(
                frame,
                rowKey,
                oneRow -> Operands.branching(frame, columnKey, oneColumn -> {
                    double row = find(frame, table, oneRow, true);
                    double column = find(frame, table, oneColumn, false);
                    if (Packed.isFault(row) || Packed.isFault(column)) {
                        return Packed.isFault(row) ? row : column;
                    }
                    CellBlock cell = new CellBlock(table, (int) row, 1, (int) column, 1);
                    if (!Packed.isRoll(rowKey) && !Packed.isRoll(columnKey)) {
                        frame.reading(written, cell);
                    }
                    return cell.value(0, frame.work());
                }));
    }

    /** Adds the range to a list. The result is a fault if it cannot be found, and otherwise 0. */
    double addTo(List<CellBlock> ranges, Frame frame, int at) {
        ReadableTable table = frame.table(written.reference(), at);
        if (Packed.isFault(table.mistake())) {
            return table.mistake();
        }
        double[] down = rows.isEmpty() ? new double[] {0, table.rows() - 1} : ends(frame, at, table, true);
        double[] across = columns.isEmpty() ? new double[] {1, table.ownColumns()} : ends(frame, at, table, false);
        for (double end : new double[] {down[0], down[1], across[0], across[1]}) {
            if (Packed.isFault(end)) {
                return end;
            }
        }
        CellBlock cells = new CellBlock(
                table,
                (int) down[0],
                (int) (down[1] - down[0]) + 1,
                (int) across[0],
                (int) (across[1] - across[0]) + 1);
        frame.reading(written, cells);
        ranges.add(cells);
        return 0;
    }

    /** As in a spreadsheet, the ends may come in either order. */
    private double[] ends(Frame frame, int at, ReadableTable table, boolean ofRows) {
        List<Calculation> keys = ofRows ? rows : columns;
        double first = find(frame, table, keys.get(0).at(frame, at), ofRows);
        double last = keys.size() == 1 ? first : find(frame, table, keys.get(1).at(frame, at), ofRows);
        return last < first ? new double[] {last, first} : new double[] {first, last};
    }

    /** An index, or a fault. */
    private static double find(Frame frame, ReadableTable table, double key, boolean ofRows) {
        if (Packed.isFault(key) || Packed.isRoll(key)) {
            return Operands.number(frame, key);
        }
        return table.find(frame, key, ofRows);
    }
}
