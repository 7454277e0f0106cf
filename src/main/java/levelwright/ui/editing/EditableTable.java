package levelwright.ui.editing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.MenuItem;
import levelwright.core.Rational;
import levelwright.table.Position;

/** A table whose cells hold what the designer typed. Places are those of the table itself, however it is sorted. */
public interface EditableTable {
    /** The columns after these are formulas. */
    int typedColumns();

    int rowCount();

    /** A cell as it would be typed. */
    String entry(Position cell);

    Optional<Rational> number(Position cell);

    /** One undo step. Rows past the end are added. If any cell is refused, none is changed. */
    void setCells(String edit, Map<Position, String> typed);

    /** Adds a row after this one, which is -1 in an empty table. */
    void addRow(int after);

    void removeRows(Set<Integer> rows);

    /** What else can be done at the focused cell, which an empty table lacks. */
    List<MenuItem> items(Optional<Position> focus);

    /** Fills a table that has no cells from the clipboard's text, which starts with a header. */
    void fill(String text);
}
