package levelwright.table;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import javafx.css.Style;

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
