package levelwright.table;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javafx.css.Style;
import javafx.stage.Window;
import levelwright.style.CellLook;

/** A sheet's look after its rows or columns have moved. Merged cells are shown apart. */
record ArrangedSheet(SheetLayout source, IntUnaryOperator rows, IntUnaryOperator columns) implements SheetLayout {
    private Position own(Position cell) {
        return new Position(rows.applyAsInt(cell.row()), columns.applyAsInt(cell.column()));
    }

    @Override
    public double width(int column) {
        return source.width(columns.applyAsInt(column));
    }

    @Override
    public String name() {
        return source.name();
    }

    @Override
    public Window window() {
        return source.window();
    }

    @Override
    public double height(int row) {
        return source.height(rows.applyAsInt(row));
    }

    @Override
    public boolean mayNeedHeight(int row) {
        return source.mayNeedHeight(rows.applyAsInt(row));
    }

    @Override
    public boolean isRowHidden(int row) {
        return source.isRowHidden(rows.applyAsInt(row));
    }

    @Override
    public boolean isColumnHidden(int column) {
        return source.isColumnHidden(columns.applyAsInt(column));
    }

    @Override
    public CellLook look(Position cell) {
        return source.look(own(cell));
    }

    @Override
    public int headerRow(Position cell) {
        return shownBefore(source.headerRow(own(cell)), cell.row(), rows);
    }

    @Override
    public int nameColumn(Position cell) {
        return shownBefore(source.nameColumn(own(cell)), cell.column(), columns);
    }

    /** Where a row or column is shown, if that is before {@code end} and no later than its own place; otherwise −1. */
    private static int shownBefore(int line, int end, IntUnaryOperator sourceOf) {
        return IntStream.range(0, Math.min(end, line + 1))
                .filter(at -> sourceOf.applyAsInt(at) == line)
                .findFirst()
                .orElse(-1);
    }

    @Override
    public List<Merged> merged() {
        return List.of();
    }

    @Override
    public Style style(Position cell) {
        return source.style(own(cell));
    }

    @Override
    public String show(Position cell, double value) {
        return source.show(own(cell), value);
    }

    @Override
    public Format format(Position cell) {
        return source.format(own(cell));
    }

    @Override
    public String title(Position cell) {
        return source.title(own(cell));
    }

    @Override
    public OptionalDouble heat(Position cell, double value) {
        return source.heat(own(cell), value);
    }
}
