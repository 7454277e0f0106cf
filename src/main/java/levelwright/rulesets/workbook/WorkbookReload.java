package levelwright.rulesets.workbook;

import static java.util.stream.Collectors.joining;
import static levelwright.workbook.Reference.GONE;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.capability.SourceFile;
import levelwright.table.CellRange;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellEntry;
import levelwright.workbook.FormulaText;
import levelwright.workbook.Reference;
import levelwright.workbook.structure.CellMoves;
import levelwright.workbook.structure.Direction;

/** Carries a preset's changes, sliders, views and figures over to a later version of its workbook. */
final class WorkbookReload {

    private static final Pattern RANGE = Pattern.compile("(?s)\\s*([^\\[]+)\\[([^,]*),([^,]*)]\\s*");

    private final ChangedCells changes;
    private final Values earlier;
    private final LoadedWorkbook before;
    private final LoadedWorkbook after;
    private final CellMoves moves;
    private final Merge onConflict;
    private final List<String> conflicts = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private Values values;

    /** {@code later} is {@code earlier} with the new file in it. */
    WorkbookReload(ChangedCells changes, Values earlier, Values later, Merge onConflict) {
        this.onConflict = onConflict;
        this.changes = changes;
        this.earlier = earlier;
        before = changes.cache.of(earlier);
        after = changes.cache.of(later);
        moves = new CellMoves(before.workbook(), after.workbook());
        values = later.with(changes.list, List.of());
    }

    SourceFile.Reloaded result() {
        new TreeMap<>(changes.entries(earlier)).forEach(this::carry);
        carry(WorkbookParameters.SLIDERS, List.of(WorkbookParameters.CELL));
        carry(WorkbookParameters.VIEWS, List.of(WorkbookParameters.VIEW_CELLS, WorkbookParameters.VIEW_KEYS));
        carry(WorkbookParameters.FIGURES, List.of(WorkbookParameters.FIGURE_CELL));
        return new SourceFile.Reloaded(
                values, this::range, this::name, new MovedReferences(before, after, moves)::follow, conflicts, notes);
    }

    private void carry(CellAddress cell, CellEntry entry) {
        String change = "Your change of " + before.describe(cell) + " to " + Names.quote(ChangedCells.text(entry));
        Optional<CellAddress> moved = moves.of(cell);
        if (moved.isEmpty()) {
            notes.add(change + " was dropped, because that cell is gone");
            return;
        }
        String mine = ChangedCells.text(moved(entry, cell));
        String theirs = ChangedCells.text(after.workbook().entry(moved.get()));
        Merge merge = Merge.of(ChangedCells.text(moved(before.workbook().entry(cell), cell)), mine, theirs);
        // Sorting puts another row in this one's place, so a change is never put beside a new label unasked.
        boolean relabelled = !before.labels()
                .of(cell)
                .row()
                .equals(after.labels().of(moved.get()).row());
        if (merge == Merge.CONFLICT || (merge == Merge.MINE && relabelled)) {
            String place = before.describe(cell)
                    + (relabelled ? ", where the file now has " + after.describe(moved.get()) : "");
            conflicts.add(Merge.describe(place, mine, theirs));
            merge = onConflict;
        }
        if (merge != Merge.MINE) {
            return;
        }
        try {
            after.calculator().checkCell(moved.get());
            values = changes.list.with(
                    values, after.workbook().name(moved.get()), Optional.of(ChangedCells.stored(moved(entry, cell))));
        } catch (BadInputException e) {
            notes.add(change + " was dropped: " + e.reason());
        }
    }

    /** A formula's references follow their cells, as a spreadsheet makes them. */
    CellEntry moved(CellEntry entry, CellAddress own) {
        return new CellEntry(entry.value(), FormulaText.of(entry.formula()).rewritten(token -> {
            Reference reference = token.reference();
            CellArea area = reference == null
                    ? null
                    : before.workbook().findArea(reference, own.sheet()).orElse(null);
            if (reference == null || area == null) {
                return token.text();
            }
            return moves.of(area)
                    .map(later -> MovedReferences.written(reference, later, after.workbook()))
                    .orElse(GONE);
        }));
    }

    /** An entry whose cells are gone stays, so that its name and range are not lost. A notice then names it. */
    private void carry(ListParameter list, List<TextParameter> places) {
        for (TextParameter place : places) {
            values = values.changed(list, entry -> entry.with(place, name(entry.text(place))));
        }
    }

    private String name(String cells) {
        return before.workbook()
                .findArea(cells)
                .map(area -> moves.of(area).map(after.workbook()::name).orElse(GONE))
                .orElse(cells);
    }

    /** A range whose rows or columns are gone is left broken, so that a check never tests other cells in silence. */
    private String range(String text) {
        Matcher range = RANGE.matcher(text);
        int sheet =
                range.matches() ? before.workbook().sheetIndex(range.group(1).strip()) : -1;
        OptionalInt later = sheet < 0 ? OptionalInt.empty() : moves.sheet(sheet);
        if (later.isEmpty()) {
            return text;
        }
        return after.workbook().sheet(later.getAsInt()).name() + "[" + lines(range.group(2), sheet, Direction.DOWN)
                + "," + lines(range.group(3), sheet, Direction.ACROSS) + "]";
    }

    /** The later form of rows such as {@code 5..9}, or columns such as {@code B..D}. */
    private String lines(String run, int sheet, Direction direction) {
        boolean rows = direction == Direction.DOWN;
        List<String> ends = Stream.of(run.split(Pattern.quote(CellRange.TO), -1))
                .map(String::strip)
                .toList();
        if (!ends.stream().allMatch(end -> end.matches(rows ? "\\d{1,7}" : "\\p{Alpha}{1,3}"))) {
            return run.strip();
        }
        IntSummaryStatistics places = ends.stream()
                .mapToInt(end -> rows ? Integer.parseInt(end) - 1 : CellAddress.columnOf(end))
                .summaryStatistics();
        return moves.lines(sheet, direction, places.getMin(), places.getMax())
                .map(moved -> IntStream.of(moved.first(), moved.last())
                        .limit(ends.size())
                        .mapToObj(place -> rows ? Integer.toString(place + 1) : CellAddress.letters(place))
                        .collect(joining(CellRange.TO)))
                .orElse(GONE);
    }
}
