package levelwright.workbook.versions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.WorkbookLimits;
import levelwright.workbook.rows.RowEdit;
import levelwright.workbook.rows.RowEdits;
import levelwright.workbook.structure.Direction;

/**
 * The three-way rule for rows. It finds the edits that give a later file the rows that the designer added and deleted,
 * leaving out those that the file has already, as it does once it was handed back.
 */
public final class RowMerge {
    private final Workbook base;
    private final RowEdits edits;
    private final Workbook mine;
    private final Workbook theirs;
    private final Merge onConflict;
    private final CellMoves fromBase;
    private final CellMoves fromMine;
    private final List<RowEdit> merged = new ArrayList<>();
    /** For each sheet with edits, where each of the designer's rows is once the merged edits are made. */
    private final Map<Integer, int[]> rows = new HashMap<>();

    /** The sheets that the file has just as the designer does. */
    private final Set<Integer> unmoved = new HashSet<>();

    private final List<String> conflicts = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** {@code mine} is {@code base} after the edits, with all that was typed into it. */
    public RowMerge(Workbook base, RowEdits edits, Workbook mine, Workbook theirs, Merge onConflict) {
        this.base = base;
        this.edits = edits;
        this.mine = mine;
        this.theirs = theirs;
        this.onConflict = onConflict;
        fromBase = new CellMoves(base, theirs);
        fromMine = new CellMoves(mine, theirs);
        for (int sheet = 0; sheet < mine.sheets().size(); sheet++) {
            OptionalInt later = fromBase.sheet(sheet);
            if (later.isPresent() && isAsWritten(sheet, later.getAsInt())) {
                unmoved.add(sheet);
            } else if (later.isPresent() && !edits.on(sheet).isEmpty()) {
                merge(sheet, later.getAsInt());
            } else if (!edits.on(sheet).isEmpty()) {
                notes.add("Your rows on " + Names.quote(base.sheet(sheet).name())
                        + " were dropped, because that sheet is gone");
            }
        }
    }

    /** What is left to do to the later file. */
    public RowEdits edits() {
        return new RowEdits(merged);
    }

    /** Where the cells go, from the earlier file with the designer's edits to the later one with {@link #edits}. */
    public CellMoves moves(Workbook before, Workbook after) {
        CellMoves moves = new CellMoves(before, after);
        rows.forEach((sheet, places) -> moves.know(sheet, Direction.DOWN, places));
        unmoved.forEach(sheet ->
                Stream.of(Direction.values()).forEach(direction -> moves.know(sheet, direction, CellMoves.IN_PLACE)));
        return moves;
    }

    /** The rows that the designer deleted, and in which the file has changed. */
    public List<String> conflicts() {
        return conflicts;
    }

    public List<String> notes() {
        return notes;
    }

    /** So it is right after an export, and then nothing needs guessing. */
    private boolean isAsWritten(int sheet, int later) {
        List<SheetCell> own = mine.sheet(sheet).cells();
        List<SheetCell> other = theirs.sheet(later).cells();
        return own.size() == other.size()
                && otherTables(mine, sheet) == 0
                && IntStream.range(0, own.size())
                        .allMatch(at -> content(own.get(at)).equals(content(other.get(at))));
    }

    private static List<Object> content(SheetCell cell) {
        return List.of(
                cell.address().row(),
                cell.address().column(),
                cell.isFormula() ? GoogleFormula.unwrapped(cell.formula()) : cell.value());
    }

    /** How many of a sheet's tables lie elsewhere in the file. */
    private long otherTables(Workbook version, int sheet) {
        return version.info().tables().stream()
                .filter(table -> table.area().sheet() == sheet
                        && theirs.info().tables().stream()
                                .noneMatch(other -> other.name().equals(table.name())
                                        && other.area().a1().equals(table.area().a1())))
                .count();
    }

    private void merge(int sheet, int later) {
        // One more, so that the last is a row of the file, from which all below it keep their distance.
        int count = Math.max(mine.sheet(sheet).rows(), edits.reach(sheet) + 1);
        int[] places = placesInTheirs(sheet, later, count);
        BitSet taken = new BitSet();
        Arrays.stream(places).filter(place -> place >= 0).forEach(taken::set);
        int[] deleted = edits.deleted(sheet)
                .filter(row -> mayDelete(sheet, row, later, taken))
                .map(row -> fromBase.row(sheet, row))
                .sorted()
                .toArray();
        IntPredicate lacking = row -> row < count && places[row] < 0 && edits.earlier(sheet, row) < 0;
        if (IntStream.range(0, count).allMatch(row -> places[row] == edits.earlier(sheet, row))
                && Arrays.equals(deleted, edits.deleted(sheet).toArray())) {
            // The file's rows are as they were, so the same edits have the same effect.
            edits.on(sheet)
                    .edits()
                    .forEach(edit -> merged.add(new RowEdit(later, edit.kind(), edit.row(), edit.count())));
            rows.put(sheet, IntStream.range(0, count).toArray());
            return;
        }
        // Each run of new rows goes under the nearest row above it that the file has.
        NavigableMap<Integer, List<Integer>> under = new TreeMap<>();
        int above = -1;
        for (int row = 0; row < count; row++) {
            if (lacking.test(row)) {
                under.computeIfAbsent(above, first -> new ArrayList<>()).add(row);
            }
            above = places[row] >= 0 ? places[row] : above;
        }
        RowEdits own = fromTheBottom(sheet, later, under, deleted);
        int[] moved =
                Arrays.stream(places).map(place -> own.later(later, place)).toArray();
        under.forEach((place, added) -> IntStream.range(0, added.size())
                .forEach(offset -> moved[added.get(offset)] = own.later(later, place) + 1 + offset));
        merged.addAll(own.edits());
        rows.put(sheet, moved);
    }

    /** The file's row for each of the designer's, or −1. */
    private int[] placesInTheirs(int sheet, int later, int count) {
        // Rows of formulas all look alike, so only the sheet as a whole shows whether the file has the edits.
        boolean hasEdits = differences(mine, sheet, later, fromMine) <= differences(base, sheet, later, fromBase);
        int[] places = new int[count];
        BitSet taken = new BitSet();
        for (int row = 0; row < count; row++) {
            int earlier = edits.earlier(sheet, row);
            places[row] = hasEdits ? fromMine.row(sheet, row) : earlier < 0 ? -1 : fromBase.row(sheet, earlier);
            if (places[row] >= 0) {
                taken.set(places[row]);
            }
        }
        List<LineMatcher.Line> own = LineMatcher.rows(mine.sheet(sheet));
        List<LineMatcher.Line> other = LineMatcher.rows(theirs.sheet(later));
        for (int row : edits.added(sheet).toArray()) {
            int place = fromMine.row(sheet, row);
            String label = row < own.size() ? own.get(row).label() : "";
            boolean named = place >= 0
                    && label.equals(place < other.size() ? other.get(place).label() : "");
            // Two people may each add a row at one place. They are one row only if they have one name.
            places[row] = named && (hasEdits || (!label.isEmpty() && !taken.get(place))) ? place : -1;
        }
        return places;
    }

    /** How far a version's rows are from the file's: first by the rows that only one has, and then by the formulas and tables. */
    private long differences(Workbook version, int sheet, int later, CellMoves moves) {
        int count = version.sheet(sheet).rows();
        long matched = IntStream.range(0, count)
                .filter(row -> moves.row(sheet, row) >= 0)
                .count();
        long formulas = version.sheet(sheet).cells().stream()
                .filter(cell -> cell.isFormula()
                        && !cell.formula()
                                .equals(theirs.entry(new CellAddress(
                                                later,
                                                cell.address().row(),
                                                cell.address().column()))
                                        .formula()))
                .count();
        return (count + theirs.sheet(later).rows() - 2 * matched) * (WorkbookLimits.FORMULAS + 1L)
                + formulas
                + otherTables(version, sheet);
    }

    private boolean mayDelete(int sheet, int row, int later, BitSet taken) {
        int place = fromBase.row(sheet, row);
        if (place < 0 || taken.get(place)) {
            return false;
        }
        List<String> before = constants(base, sheet, row);
        List<String> now = constants(theirs, later, place);
        boolean sameFormulas = base.indexesIn(CellArea.ofRow(sheet, row))
                .mapToObj(base::cell)
                .filter(SheetCell::isFormula)
                .allMatch(cell -> fromBase.of(cell.address())
                        .map(there -> fromBase.isSame(cell.entry(), cell.address(), theirs.entry(there)))
                        .orElse(true));
        if (before.equals(now) && sameFormulas) {
            return true;
        }
        conflicts.add("Row " + (place + 1) + " of "
                + Names.quote(theirs.sheet(later).name()) + (now.isEmpty() ? "" : " (" + Names.brief(now, 4) + ")")
                + ": you deleted it, and the file has changed it");
        return onConflict == Merge.MINE;
    }

    private static List<String> constants(Workbook workbook, int sheet, int row) {
        return workbook.indexesIn(CellArea.ofRow(sheet, row))
                .mapToObj(workbook::cell)
                .filter(cell -> !cell.isFormula())
                .map(cell -> cell.value().plain())
                .toList();
    }

    /** From the bottom up, each edit finds its rows at the numbers that they have in the file. */
    private RowEdits fromTheBottom(int sheet, int later, NavigableMap<Integer, List<Integer>> under, int[] deleted) {
        List<RowEdit> made = new ArrayList<>(RowEdit.ofRuns(
                later, RowEdit.Kind.DELETE, Arrays.stream(deleted).boxed().toList()));
        under.forEach((place, added) -> made.add(
                place < 0 || wasInsertedAbove(sheet, added.get(0))
                        ? new RowEdit(later, RowEdit.Kind.INSERT_ABOVE, place + 1, added.size())
                        : new RowEdit(later, RowEdit.Kind.INSERT_BELOW, place, added.size())));
        // At one place, rows are added before others are deleted, so that a table is never left with none.
        made.sort(Comparator.comparingInt((RowEdit edit) -> -edit.start()).thenComparing(RowEdit::deletes));
        List<RowEdit> ordered = new ArrayList<>();
        for (RowEdit edit : made) {
            RowEdit last = ordered.isEmpty() ? null : ordered.get(ordered.size() - 1);
            ordered.add(
                    last != null && last.start() == edit.start()
                            ? new RowEdit(later, edit.kind(), edit.row() + last.count(), edit.count())
                            : edit);
        }
        return new RowEdits(ordered);
    }

    /** Whether the edit that made one of the designer's rows gave it the look of the row below. */
    private boolean wasInsertedAbove(int sheet, int added) {
        List<RowEdit> own = edits.on(sheet).edits();
        int row = added;
        for (int at = own.size() - 1; ; at--) {
            row = own.get(at).earlier(row);
            if (row < 0) {
                return own.get(at).kind() == RowEdit.Kind.INSERT_ABOVE;
            }
        }
    }
}
