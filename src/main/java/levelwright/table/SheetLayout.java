package levelwright.table;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import levelwright.style.CellLook;

/** Makes a table look like a spreadsheet's sheet, where each cell has its own format and label. */
public interface SheetLayout {
    /** A cell with its conditional formats. {@code input} marks a typed number that some formula reads. */
    record Style(CellLook look, boolean input, Optional<Bar> bar) {}

    /** A data bar. Its ends are shares of the cell's width. */
    record Bar(double from, double to, int colour) {}

    /** Cells that are shown as one, which holds the first's content. */
    record Merged(Position first, Position last) {}

    /**
     * How the sheet opens.
     *
     * @param corner the first cell in sight after the frozen ones
     * @param backdrop the fill of the cells past its last
     * @param marksInputs whether its author left it without colours, so that ours can say which numbers are inputs
     */
    record Window(
            int frozenRows,
            int frozenColumns,
            Position corner,
            boolean gridLines,
            double zoom,
            int backdrop,
            boolean marksInputs) {}

    String name();

    Window window();

    /** In digits. */
    double width(int column);

    /** As a multiple of the usual height, or 0 if the row fits its text. */
    double height(int row);

    /** Whether the row has wrapped, large or rotated text. */
    boolean mayNeedHeight(int row);

    boolean isRowHidden(int row);

    boolean isColumnHidden(int column);

    List<Merged> merged();

    /** Without conditional formats, which take longer to find. */
    CellLook look(Position cell);

    Style style(Position cell);

    /** The row that holds a cell's header, or −1. */
    int headerRow(Position cell);

    /** The column that holds the name of a number's row, or −1. */
    int nameColumn(Position cell);

    /** A number in the cell's own number format. */
    String show(Position cell, double value);

    /** The nearest of our own formats, for figures about the cell, such as a check's bounds. */
    Format format(Position cell);

    /** The cell's label and its address: "Total XP, Level 7 (C12)". */
    String title(Position cell);

    /** From 0 to 1, for a number in a part of the sheet that is drawn as a heat map. */
    OptionalDouble heat(Position cell, double value);
}
