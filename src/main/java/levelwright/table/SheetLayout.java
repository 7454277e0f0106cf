package levelwright.table;

import java.util.List;
import java.util.OptionalDouble;

/** Makes a table look like a spreadsheet's sheet, where each cell has its own format and label. */
public interface SheetLayout {
    enum Alignment {
        /** Numbers to the right, and text to the left. */
        AUTOMATIC,
        LEFT,
        CENTRE,
        RIGHT
    }

    /** An input is a typed number that some formula reads. */
    record Style(boolean bold, Alignment alignment, boolean input) {}

    /** Cells that are shown as one, which holds the first's content. */
    record Merged(Position first, Position last) {}

    /** In digits. */
    double width(int column);

    List<Merged> merged();

    Style style(Position cell);

    /** A number in the cell's own number format. */
    String show(Position cell, double value);

    /** The nearest of our own formats, for figures about the cell, such as a check's bounds. */
    Format format(Position cell);

    /** The cell's label and its address: "Total XP, Level 7 (C12)". */
    String title(Position cell);

    /** From 0 to 1, for a number in a part of the sheet that is drawn as a heat map. */
    OptionalDouble heat(Position cell, double value);
}
