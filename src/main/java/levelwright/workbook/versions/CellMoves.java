package levelwright.workbook.versions;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellEntry;
import levelwright.workbook.FormulaText;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.Reference;
import levelwright.workbook.Workbook;
import levelwright.workbook.Worksheet;
import levelwright.workbook.rows.RowEdits;
import levelwright.workbook.structure.Direction;

/** Works out where a workbook's cells went in a later version, in which rows and columns were inserted, removed or sorted. */
public final class CellMoves implements Moves {
    /** Lines past those that are listed keep their distance, so with none listed all stay. */
    static final int[] IN_PLACE = {};

    private final Workbook before;
    private final Workbook after;
    /** The later place of each line, by its sheet and its direction. */
    private final Map<List<Object>, int[]> aligned = new ConcurrentHashMap<>();

    public CellMoves(Workbook before, Workbook after) {
        this.before = before;
        this.after = after;
    }

    /** Gives the later place of each of a sheet's rows or columns, so that they are not matched by their content. */
    void know(int sheet, Direction direction, int[] places) {
        aligned.put(List.of(sheet, direction), places);
    }

    /** Between two sets of row edits to one file, where nothing needs guessing. */
    static CellMoves between(Workbook before, RowEdits own, Workbook after, RowEdits other) {
        CellMoves moves = new CellMoves(before, after);
        for (int each = 0; each < before.sheets().size(); each++) {
            int sheet = each;
            int shared = own.on(sheet).sharedWith(other.on(sheet));
            RowEdits undone = own.on(sheet).from(shared);
            RowEdits made = other.on(sheet).from(shared);
            moves.know(sheet, Direction.ACROSS, IN_PLACE);
            moves.know(
                    sheet,
                    Direction.DOWN,
                    IntStream.rangeClosed(0, undone.reach(sheet) + made.reach(sheet))
                            .map(row -> made.later(sheet, undone.earlier(sheet, row)))
                            .toArray());
        }
        return moves;
    }

    /** Empty if its sheet is gone, or its rows or columns are no longer {@linkplain #lines together}. */
    @Override
    public Optional<CellArea> of(CellArea area) {
        Lines rows = lines(area.sheet(), Direction.DOWN, area.firstRow(), area.lastRow())
                .orElse(null);
        Lines columns = lines(area.sheet(), Direction.ACROSS, area.firstColumn(), area.lastColumn())
                .orElse(null);
        if (rows == null || columns == null) {
            return Optional.empty();
        }
        return Optional.of(new CellArea(
                sheet(area.sheet()).getAsInt(), rows.first(), columns.first(), rows.last(), columns.last()));
    }

    /** The sheet of the same name, or the one in its place if that has a new name. */
    @Override
    public OptionalInt sheet(int sheet) {
        int named = after.sheetIndex(before.sheet(sheet).name());
        boolean renamed = before.sheets().size() == after.sheets().size()
                && before.sheetIndex(after.sheet(sheet).name()) < 0;
        return named >= 0 ? OptionalInt.of(named) : renamed ? OptionalInt.of(sheet) : OptionalInt.empty();
    }

    /** Where some rows or columns are now. Empty if the first or the last is gone, or sorting has mixed others in among them. */
    @Override
    public Optional<Lines> lines(int sheet, Direction direction, int first, int last) {
        if (first < 0 || sheet(sheet).isEmpty()) {
            return Optional.empty();
        }
        int[] places = places(sheet, direction);
        int low = Math.min(moved(places, first), moved(places, last));
        int high = Math.max(moved(places, first), moved(places, last));
        if (low < 0) {
            return Optional.empty();
        }
        for (int line = first; line < Math.min(last, places.length); line++) {
            if (places[line] >= 0) {
                low = Math.min(low, places[line]);
                high = Math.max(high, places[line]);
            }
        }
        for (int line = 0; low < high && line < places.length; line++) {
            if ((line < first || line > last) && places[line] > low && places[line] < high) {
                return Optional.empty();
            }
        }
        return Optional.of(new Lines(low, high));
    }

    private static int moved(int[] places, int place) {
        if (place < places.length) {
            return places[place];
        }
        // A line past the sheet's last keeps its distance from it, as the end of B2:B100 does.
        int last = Arrays.stream(places).max().orElse(-1);
        boolean atEdge = place == CellArea.MAX_ROWS - 1 || place == CellArea.MAX_COLUMNS - 1;
        return atEdge || last < 0 ? place : place + last - (places.length - 1);
    }

    private int[] places(int sheet, Direction direction) {
        List<Object> key = List.of(sheet, direction);
        int[] places = aligned.get(key);
        if (places == null) {
            Worksheet later = after.sheet(sheet(sheet).orElseThrow());
            places = direction == Direction.DOWN
                    ? LineMatcher.match(LineMatcher.rows(before.sheet(sheet)), LineMatcher.rows(later))
                    : columns(sheet, later);
            aligned.put(key, places);
        }
        return places;
    }

    /** Columns are set side by side in the rows that both versions have, so that a new row makes none look changed. */
    private int[] columns(int sheet, Worksheet later) {
        int[] rows = IntStream.range(0, before.sheet(sheet).rows())
                .map(row -> row(sheet, row))
                .toArray();
        BitSet kept = new BitSet();
        Arrays.stream(rows).filter(row -> row >= 0).forEach(kept::set);
        return LineMatcher.match(
                LineMatcher.lines(before.sheet(sheet), Direction.ACROSS, row -> rows[row]),
                LineMatcher.lines(later, Direction.ACROSS, row -> kept.get(row) ? row : -1));
    }

    boolean isBetween(Workbook earlier, Workbook later) {
        return before.equals(earlier) && after.equals(later);
    }

    /** Where one row is now, or −1. Its sheet must still be there. */
    int row(int sheet, int row) {
        return moved(places(sheet, Direction.DOWN), row);
    }

    @Override
    public String formula(String formula, CellAddress own) {
        return GoogleFormula.changed(
                formula,
                text -> FormulaText.of(text).rewritten(token -> {
                    Reference reference = token.reference();
                    CellArea area = reference == null
                            ? null
                            : before.findArea(reference, own.sheet()).orElse(null);
                    if (reference == null || area == null) {
                        return token.text();
                    }
                    return of(area).map(later -> reference.movedTo(later, after))
                            .orElse(Reference.GONE);
                }));
    }

    /**
     * Whether a cell holds the same in the later version. A formula does if each reference has only followed its cells, or
     * lies as far from the formula as it did, as when it was filled down over a new row.
     */
    public boolean isSame(CellEntry earlier, CellAddress cell, CellEntry later) {
        if (!earlier.isFormula() || !later.isFormula()) {
            return earlier.typed().equals(later.typed());
        }
        List<FormulaText.Token> own = LineMatcher.tokens(earlier.formula());
        List<FormulaText.Token> other = LineMatcher.tokens(later.formula());
        CellAddress place = of(cell).orElse(cell);
        return own.size() == other.size()
                && IntStream.range(0, own.size()).allMatch(at -> {
                    Reference was = own.get(at).reference();
                    Reference now = other.get(at).reference();
                    if (was == null || now == null) {
                        return own.get(at).shown().equals(other.get(at).shown());
                    }
                    CellArea from = before.findArea(was, cell.sheet()).orElse(null);
                    CellArea to = after.findArea(now, place.sheet()).orElse(null);
                    if (from == null || to == null) {
                        return was.equals(now);
                    }
                    CellArea copied = was.plus(place.row() - cell.row(), place.column() - cell.column())
                            .on(to.sheet());
                    boolean filled = !was.isFixed()
                            && from.sheet() == cell.sheet()
                            && to.sheet() == place.sheet()
                            && copied.equals(to);
                    return filled || coversSame(from, to);
                });
    }

    /** Whether two ranges have the same rows and columns, apart from those that only one version has. */
    private boolean coversSame(CellArea from, CellArea to) {
        return sheet(from.sheet()).equals(OptionalInt.of(to.sheet()))
                && (of(from).equals(Optional.of(to))
                        || (from.size() > 1
                                && Stream.of(Direction.values())
                                        .allMatch(direction -> coversSame(from, to, direction))));
    }

    private boolean coversSame(CellArea from, CellArea to, Direction direction) {
        int[] places = places(from.sheet(), direction);
        int last = direction.place(from.last());
        int laterLast = direction.place(to.last());
        IntPredicate agrees = line -> moved(places, line) < 0
                || (line >= direction.place(from.first()) && line <= last)
                        == (moved(places, line) >= direction.place(to.first()) && moved(places, line) <= laterLast);
        return IntStream.concat(
                        IntStream.range(0, places.length), IntStream.of(direction.place(from.first()), last, last + 1))
                .allMatch(agrees);
    }
}
