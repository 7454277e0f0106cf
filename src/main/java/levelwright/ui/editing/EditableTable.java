package levelwright.ui.editing;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.MenuItem;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.table.Position;

/** A sheet, a data table or a list, as {@link GridEdits} edits it. Places are those of the table itself, however it is sorted. */
public interface EditableTable {
    /** The columns after these are computed. If it counts more than the table has, a pasted block adds them. */
    int typedColumns();

    int rowCount();

    /** A cell as it would be typed. */
    String entry(Position cell);

    /** What a cell gets when another is filled into it. */
    default String entryCopied(Position from, Position to) {
        return entry(from);
    }

    /** Empty for a text or an empty cell, which scaling passes over. */
    Optional<Rational> number(Position cell);

    /** The cell as a setting that a slider could move. Empty for a computed cell. */
    default Optional<Address> setting(Position cell) {
        return Optional.empty();
    }

    /** One undo step. Rows past the end are added. If any cell is refused, none is changed. */
    void setCells(String edit, Map<Position, String> typed);

    /** If not, the menus leave out adding and removing, and their keys are refused with the cause. */
    default boolean canResize() {
        return true;
    }

    /** Adds a row after this one, which is -1 in an empty table. */
    void addRow(int after);

    /** Adds a row beside some selected ones. A sheet adds as many as those. */
    default void addRows(Set<Integer> beside, boolean above) {
        addRow(above ? Collections.min(beside) - 1 : Collections.max(beside));
    }

    /** Puts a copy of each row under it. */
    void duplicateRows(Set<Integer> rows);

    void removeRows(Set<Integer> rows);

    /** What else can be done at the focused cell, which an empty table lacks. */
    default List<MenuItem> items(Optional<Position> focus) {
        return List.of();
    }

    /** Fills a table that has no cells from the clipboard's text, which starts with a header. */
    void fill(String text);
}
