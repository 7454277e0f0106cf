package levelwright.workbook;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rectangle of cells on one sheet, with both corners included. Everything counts from 0. */
public record CellArea(int sheet, int firstRow, int firstColumn, int lastRow, int lastColumn) {
    public static final int MAX_ROWS = 1_048_576;
    public static final int MAX_COLUMNS = 16_384;

    public static CellArea of(CellAddress cell) {
        return new CellArea(cell.sheet(), cell.row(), cell.column(), cell.row(), cell.column());
    }

    public static CellArea ofRow(int sheet, int row) {
        return new CellArea(sheet, row, 0, row, MAX_COLUMNS - 1);
    }

    public static CellArea ofColumn(int sheet, int column) {
        return new CellArea(sheet, 0, column, MAX_ROWS - 1, column);
    }

    public static CellArea between(CellAddress one, CellAddress other) {
        return of(one).spanning(of(other));
    }

    /** Reads "B2" or "$B$2:C9". */
    public static Optional<CellArea> parse(int sheet, String text) {
        return Reference.parse(text)
                .filter(reference -> reference.prefix().isEmpty())
                .map(reference -> reference.on(sheet));
    }

    public CellAddress first() {
        return new CellAddress(sheet, firstRow, firstColumn);
    }

    public CellAddress last() {
        return new CellAddress(sheet, lastRow, lastColumn);
    }

    public int height() {
        return lastRow - firstRow + 1;
    }

    public int width() {
        return lastColumn - firstColumn + 1;
    }

    public long size() {
        return (long) height() * width();
    }

    /** Whether it is one row or one column. */
    public boolean isLine() {
        return height() == 1 || width() == 1;
    }

    public boolean contains(CellAddress cell) {
        return cell.sheet() == sheet
                && firstRow <= cell.row()
                && cell.row() <= lastRow
                && firstColumn <= cell.column()
                && cell.column() <= lastColumn;
    }

    /** The cell at this place in reading order, from 0. */
    public CellAddress cell(int index) {
        return first().plus(index / width(), index % width());
    }

    /** In reading order. */
    public Stream<CellAddress> cells() {
        return IntStream.range(0, (int) size()).mapToObj(this::cell);
    }

    public CellArea plus(int rows, int columns) {
        return between(first().plus(rows, columns), last().plus(rows, columns));
    }

    /** The same columns, in other rows. */
    public CellArea withRows(int first, int last) {
        return new CellArea(sheet, first, firstColumn, last, lastColumn);
    }

    /** "B2" or "B2:C9", without the sheet. */
    public String a1() {
        return first().a1() + (size() == 1 ? "" : ":" + last().a1());
    }

    /** The smallest area around both. They are on one sheet. */
    public CellArea spanning(CellArea other) {
        return new CellArea(
                sheet,
                Math.min(firstRow, other.firstRow),
                Math.min(firstColumn, other.firstColumn),
                Math.max(lastRow, other.lastRow),
                Math.max(lastColumn, other.lastColumn));
    }

    public Optional<CellArea> overlap(CellArea other) {
        CellArea shared = new CellArea(
                sheet,
                Math.max(firstRow, other.firstRow),
                Math.max(firstColumn, other.firstColumn),
                Math.min(lastRow, other.lastRow),
                Math.min(lastColumn, other.lastColumn));
        return sheet == other.sheet && shared.height() > 0 && shared.width() > 0
                ? Optional.of(shared)
                : Optional.empty();
    }
}
