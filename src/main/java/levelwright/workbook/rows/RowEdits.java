package levelwright.workbook.rows;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.workbook.CellAddress;
import levelwright.workbook.WorkbookLimits;

/** Row edits in the order in which they were made. Each counts its rows as the one before left them. */
public record RowEdits(List<RowEdit> edits) {
    public static final RowEdits NONE = new RowEdits(List.of());

    public RowEdits {
        edits = List.copyOf(edits);
        if (edits.size() > WorkbookLimits.ROW_EDITS) {
            throw new BadInputException(Numbers.fill(
                    "a preset holds at most {} edits of rows; export over your workbook, which takes them in, and go on from there",
                    WorkbookLimits.ROW_EDITS));
        }
    }

    public boolean isEmpty() {
        return edits.isEmpty();
    }

    /** Deleting the rows that were just added leaves no trace. */
    public RowEdits then(RowEdit next) {
        return !isEmpty() && next.undoes(edits.get(edits.size() - 1))
                ? new RowEdits(edits.subList(0, edits.size() - 1))
                : new RowEdits(Lists.concat(edits, List.of(next)));
    }

    /** Those after the first few. */
    public RowEdits from(int index) {
        return new RowEdits(edits.subList(index, edits.size()));
    }

    public RowEdits on(int sheet) {
        return new RowEdits(edits.stream().filter(edit -> edit.sheet() == sheet).toList());
    }

    /** How many of their first edits both have. */
    public int sharedWith(RowEdits other) {
        int shared = 0;
        while (shared < Math.min(edits.size(), other.edits.size())
                && edits.get(shared).equals(other.edits.get(shared))) {
            shared++;
        }
        return shared;
    }

    /** Where a row of the file is now, or −1 if it was deleted. */
    public int later(int sheet, int earlier) {
        int row = earlier;
        for (int at = 0; at < edits.size() && row >= 0; at++) {
            row = edits.get(at).sheet() == sheet ? edits.get(at).later(row) : row;
        }
        return row;
    }

    /** Which row of the file one is, or −1 if it was added. */
    public int earlier(int sheet, int later) {
        int row = later;
        for (int at = edits.size() - 1; at >= 0 && row >= 0; at--) {
            row = edits.get(at).sheet() == sheet ? edits.get(at).earlier(row) : row;
        }
        return row;
    }

    public Optional<CellAddress> later(CellAddress cell) {
        return inRow(cell, later(cell.sheet(), cell.row()));
    }

    public Optional<CellAddress> earlier(CellAddress cell) {
        return inRow(cell, earlier(cell.sheet(), cell.row()));
    }

    private static Optional<CellAddress> inRow(CellAddress cell, int row) {
        return row < 0 ? Optional.empty() : Optional.of(new CellAddress(cell.sheet(), row, cell.column()));
    }

    /** The number of rows from the top of a sheet, past which no edit lies, before or after any of them. */
    public int reach(int sheet) {
        List<RowEdit> own = on(sheet).edits;
        return own.stream().mapToInt(RowEdit::start).max().orElse(0)
                + own.stream().mapToInt(RowEdit::count).sum();
    }

    /** The file's rows that are gone, from the top. */
    public IntStream deleted(int sheet) {
        return IntStream.range(0, reach(sheet)).filter(row -> later(sheet, row) < 0);
    }

    /** The rows that the file lacks, from the top. */
    public IntStream added(int sheet) {
        return IntStream.range(0, reach(sheet)).filter(row -> earlier(sheet, row) < 0);
    }

    /** "2 rows added and 1 deleted", or nothing. */
    public String summary() {
        int[] sheets = edits.stream().mapToInt(RowEdit::sheet).distinct().toArray();
        int added = (int) Arrays.stream(sheets).flatMap(this::added).count();
        int deleted = (int) Arrays.stream(sheets).flatMap(this::deleted).count();
        if (added == 0) {
            return deleted == 0 ? "" : Numbers.count(deleted, "row", "rows") + " deleted";
        }
        return Numbers.count(added, "row", "rows") + " added"
                + (deleted == 0 ? "" : Numbers.fill(" and {} deleted", deleted));
    }
}
