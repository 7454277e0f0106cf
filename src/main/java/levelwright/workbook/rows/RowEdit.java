package levelwright.workbook.rows;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.workbook.CellArea;
import levelwright.workbook.WorkbookLimits;

/**
 * Rows that are added to a sheet, or deleted from it.
 *
 * @param row from 0: the row beside which the new ones go, or the first that is duplicated or deleted
 */
public record RowEdit(int sheet, Kind kind, int row, int count) {
    public enum Kind {
        INSERT_ABOVE,
        INSERT_BELOW,
        /** Makes room under the rows, with the look of each. What they hold is typed in afterwards. */
        DUPLICATE,
        DELETE;

        /** As a preset writes it, such as {@code insert-above}. */
        public String id() {
            return Names.fold(name()).replace('_', '-');
        }
    }

    public RowEdit {
        if (kind != Kind.DELETE && count > WorkbookLimits.ADDED_ROWS) {
            throw new BadInputException(
                    Numbers.fill("at most {} rows can be added at once", WorkbookLimits.ADDED_ROWS));
        }
        if (row < 0 || count < 1 || row + (kind == Kind.DELETE ? 1L : 2L) * count >= CellArea.MAX_ROWS) {
            throw new BadInputException("these rows would reach past the last row that a sheet can have");
        }
    }

    /** One edit for each run of neighbours among some rows, from the bottom up, so that none moves the rows of the next. */
    public static List<RowEdit> ofRuns(int sheet, Kind kind, Collection<Integer> rows) {
        List<RowEdit> edits = new ArrayList<>();
        NavigableSet<Integer> sorted = new TreeSet<>(rows);
        int count = 0;
        for (int row : sorted.descendingSet()) {
            count++;
            if (!sorted.contains(row - 1)) {
                edits.add(new RowEdit(sheet, kind, row, count));
                count = 0;
            }
        }
        return edits;
    }

    public boolean deletes() {
        return kind == Kind.DELETE;
    }

    /** The first row that is new, or gone. */
    public int start() {
        return switch (kind) {
            case INSERT_ABOVE, DELETE -> row;
            case INSERT_BELOW -> row + 1;
            case DUPLICATE -> row + count;
        };
    }

    /** The earlier row whose look a new one takes. {@code offset} counts the new rows from 0. */
    public int model(int offset) {
        return kind == Kind.DUPLICATE ? row + offset : row;
    }

    /** Where a row goes, or −1 if it is deleted. */
    public int later(int earlier) {
        if (earlier < start()) {
            return earlier;
        }
        return !deletes() ? earlier + count : earlier < start() + count ? -1 : earlier - count;
    }

    /** The same, except that a deleted row gives the one that takes its place. */
    int nearest(int earlier) {
        int later = later(earlier);
        return later < 0 ? start() : Math.min(later, CellArea.MAX_ROWS - 1);
    }

    /** Where a row came from, or −1 if it is new. */
    public int earlier(int later) {
        if (later < start()) {
            return later;
        }
        return deletes() ? later + count : later < start() + count ? -1 : later - count;
    }

    /** Whether it deletes just the rows that the other added. */
    public boolean undoes(RowEdit other) {
        return deletes() && !other.deletes() && sheet == other.sheet && row == other.start() && count == other.count;
    }

    /** As a reference follows: it grows and shrinks with the rows inside it, and is empty once they are all gone. */
    public Optional<CellArea> moved(CellArea area) {
        if (area.sheet() != sheet || area.height() == CellArea.MAX_ROWS) {
            return Optional.of(area);
        }
        int first = nearest(area.firstRow());
        // B2:B1048576 stands for the rest of the column, and goes on doing so.
        int last = area.lastRow() == CellArea.MAX_ROWS - 1 && area.height() > 1
                ? area.lastRow()
                : later(area.lastRow()) < 0 ? start() - 1 : nearest(area.lastRow());
        return last < first ? Optional.empty() : Optional.of(area.withRows(first, last));
    }

    /** As a format follows: it also takes in new rows at its edge, if they have the look of the row there. */
    public Optional<CellArea> stretched(CellArea area) {
        boolean atEdge = !deletes()
                && area.sheet() == sheet
                && (kind == Kind.INSERT_ABOVE ? area.firstRow() == start() : area.lastRow() == start() - 1);
        return moved(area).map(later -> atEdge ? later.spanning(area.withRows(start(), start() + count - 1)) : later);
    }

    /** Whether it adds or deletes rows between an area's first and its last, or deletes one of those. */
    public boolean cuts(CellArea area) {
        return area.sheet() == sheet
                && start() <= area.lastRow()
                && (deletes() ? start() + count : start()) > area.firstRow();
    }
}
