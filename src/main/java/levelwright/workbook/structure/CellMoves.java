package levelwright.workbook.structure;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.FormulaText;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.Worksheet;
import org.apache.commons.collections4.sequence.CommandVisitor;
import org.apache.commons.collections4.sequence.SequencesComparator;

/** Works out where a workbook's cells went in a later version, in which rows and columns were inserted, removed or sorted. */
public final class CellMoves {
    /** Comparing takes the number of lines times the number of differences, so longer stretches are not compared. */
    private static final int MAX_COMPARED = 20_000;

    /** The rows or the columns from one to another. */
    public record Lines(int first, int last) {}

    private final Workbook before;
    private final Workbook after;
    /** The later place of each line, by its sheet and its direction. */
    private final Map<List<Object>, int[]> aligned = new HashMap<>();

    public CellMoves(Workbook before, Workbook after) {
        this.before = before;
        this.after = after;
    }

    /** Empty if its sheet is gone, or its rows or columns are no longer {@linkplain #lines together}. */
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

    public Optional<CellAddress> of(CellAddress cell) {
        return of(CellArea.of(cell)).map(CellArea::first);
    }

    /** The sheet of the same name, or the one in its place if that has a new name. */
    public OptionalInt sheet(int sheet) {
        int named = after.sheetIndex(before.sheet(sheet).name());
        boolean renamed = before.sheets().size() == after.sheets().size()
                && before.sheetIndex(after.sheet(sheet).name()) < 0;
        return named >= 0 ? OptionalInt.of(named) : renamed ? OptionalInt.of(sheet) : OptionalInt.empty();
    }

    /** Where some rows or columns are now. Empty if the first or the last is gone, or sorting has mixed others in among them. */
    public Optional<Lines> lines(int sheet, Direction direction, int first, int last) {
        if (first < 0 || sheet(sheet).isEmpty()) {
            return Optional.empty();
        }
        int[] places = aligned.computeIfAbsent(List.of(sheet, direction), absent -> align(sheet, direction));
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

    /** What each row or column is known by: its first text, or else its first number, or else the shape of a formula. */
    private static List<String> signatures(Worksheet sheet, Direction direction) {
        String[] signatures = new String[direction == Direction.DOWN ? sheet.rows() : sheet.columns()];
        int[] ranks = new int[signatures.length];
        Arrays.fill(signatures, "");
        for (SheetCell cell : sheet.cells()) {
            int place = direction.place(cell.address());
            int rank = cell.isFormula() ? 1 : cell.value() instanceof CellValue.Text ? 3 : 2;
            if (rank > ranks[place]) {
                ranks[place] = rank;
                signatures[place] = cell.isFormula()
                        ? FormulaText.of(cell.formula())
                                .rewritten(token -> token.reference() == null ? token.text() : "")
                        : cell.value().plain();
            }
        }
        return List.of(signatures);
    }

    /** The later place of each earlier line, or −1. */
    private int[] align(int sheet, Direction direction) {
        List<String> earlier = signatures(before.sheet(sheet), direction);
        List<String> later = signatures(after.sheet(sheet(sheet).orElseThrow()), direction);
        int[] inOrder = matchInOrder(earlier, later);
        int[] places = inOrder.clone();
        // Sorting or dragging moves a line out of order. It is still known if no other has its signature.
        BitSet arrivals = new BitSet();
        Map<String, Integer> uniqueEarlier = uniquePlaces(earlier);
        uniquePlaces(later).forEach((signature, place) -> {
            Integer line = uniqueEarlier.get(signature);
            if (line != null && places[line] < 0) {
                places[line] = place;
                arrivals.set(place);
            }
        });
        pairEdited(inOrder, later.size(), places, arrivals);
        return places;
    }

    /** Empty lines are all alike, so they are left out. */
    private static Map<String, Integer> uniquePlaces(List<String> signatures) {
        Map<String, Integer> places = new HashMap<>();
        for (int place = 0; place < signatures.size(); place++) {
            places.merge(signatures.get(place), place, (first, again) -> -1);
        }
        places.values().removeIf(place -> place < 0);
        places.remove("");
        return places;
    }

    /** Lines between two matches count as edited in place, if as many came as went and none moved in or out. */
    private static void pairEdited(int[] inOrder, int laterSize, int[] places, BitSet arrivals) {
        int fromLine = 0;
        int fromPlace = 0;
        for (int line = 0; line <= inOrder.length; line++) {
            int place = line == inOrder.length ? laterSize : inOrder[line];
            if (place < 0) {
                continue;
            }
            boolean edited = line > fromLine
                    && line - fromLine == place - fromPlace
                    && arrivals.get(fromPlace, place).isEmpty()
                    && Arrays.stream(places, fromLine, line).allMatch(each -> each < 0);
            for (int between = fromLine; edited && between < line; between++) {
                places[between] = fromPlace + between - fromLine;
            }
            fromLine = line + 1;
            fromPlace = place + 1;
        }
    }

    /** The longest run of equal lines that both versions have in the same order. */
    private static int[] matchInOrder(List<String> earlier, List<String> later) {
        int[] places = new int[earlier.size()];
        Arrays.fill(places, -1);
        int start = 0;
        while (start < Math.min(earlier.size(), later.size())
                && earlier.get(start).equals(later.get(start))) {
            places[start] = start;
            start++;
        }
        int end = 0;
        while (start + end < Math.min(earlier.size(), later.size())
                && earlier.get(earlier.size() - 1 - end).equals(later.get(later.size() - 1 - end))) {
            end++;
            places[earlier.size() - end] = later.size() - end;
        }
        if (earlier.size() + later.size() - 2 * (start + end) <= MAX_COMPARED) {
            new SequencesComparator<>(
                            earlier.subList(start, earlier.size() - end), later.subList(start, later.size() - end))
                    .getScript()
                    .visit(new Matches(places, start));
        }
        return places;
    }

    private static final class Matches implements CommandVisitor<String> {
        private final int[] places;
        private int earlier;
        private int later;

        Matches(int[] places, int start) {
            this.places = places;
            earlier = start;
            later = start;
        }

        @Override
        public void visitKeepCommand(String line) {
            places[earlier++] = later++;
        }

        @Override
        public void visitDeleteCommand(String line) {
            earlier++;
        }

        @Override
        public void visitInsertCommand(String line) {
            later++;
        }
    }
}
