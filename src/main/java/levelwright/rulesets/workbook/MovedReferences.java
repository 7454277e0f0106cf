package levelwright.rulesets.workbook;

import static java.util.stream.Collectors.joining;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.parameter.ListParameter;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.source.LinkedSource;
import levelwright.table.CellRange;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.Reference;
import levelwright.workbook.structure.Direction;
import levelwright.workbook.structure.Labels;
import levelwright.workbook.versions.CellMoves;
import levelwright.workbook.versions.KnownMoves;
import levelwright.workbook.versions.Moves;

/** Finds the cells that a preset's sliders, views, headlines, checks and formulas name, in a later version of the workbook. */
record MovedReferences(LoadedWorkbook before, LoadedWorkbook after, Moves moves) {
    private static final Pattern RANGE = Pattern.compile("(?s)\\s*([^\\[]+)\\[([^,]*),([^,]*)]\\s*");

    /** {@code later} holds the later workbook and its changed cells, and all else as it was. */
    LinkedSource.Reloaded followed(Values later, List<String> conflicts, List<String> notes) {
        Values values = followed(later, WorkbookParameters.SLIDERS, WorkbookParameters.CELL);
        values = followed(values, WorkbookParameters.VIEWS, WorkbookParameters.VIEW_CELLS);
        values = followed(values, WorkbookParameters.VIEWS, WorkbookParameters.VIEW_KEYS);
        values = followed(values, WorkbookParameters.FIGURES, WorkbookParameters.FIGURE_CELL);
        return new LinkedSource.Reloaded(values, this::range, this::name, this::follow, conflicts, notes);
    }

    /** An entry whose cells are gone stays, so that its name and range are not lost. A notice then names it. */
    private Values followed(Values values, ListParameter list, TextParameter place) {
        return values.changed(list, entry -> entry.with(place, name(entry.text(place))));
    }

    private String name(String cells) {
        return before.workbook()
                .findArea(cells)
                .map(area -> moves.of(area).map(after.workbook()::name).orElse(Reference.GONE))
                .orElse(cells);
    }

    /** A range whose rows or columns are gone is left broken, so that a check never tests other cells in silence. */
    private String range(String text) {
        Matcher range = RANGE.matcher(text);
        int sheet =
                range.matches() ? before.workbook().sheetIndex(range.group(1).strip()) : -1;
        OptionalInt later = sheet < 0 ? OptionalInt.empty() : moves.sheet(sheet);
        if (sheet < 0 && range.matches() && range.group(2).contains("!")) {
            // The rows of the view of many runs are named by their cells.
            String rows = Stream.of(range.group(2).split(Pattern.quote(CellRange.TO), -1))
                    .map(end -> name(end.strip()))
                    .collect(joining(CellRange.TO));
            return range.group(1) + "[" + rows + "," + range.group(3) + "]";
        }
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
                .orElse(Reference.GONE);
    }

    private LinkedSource.Moved follow(String text) {
        Optional<Reference> parsed = Reference.parse(text);
        CellArea area =
                parsed.flatMap(cells -> before.workbook().findArea(cells, -1)).orElse(null);
        if (area == null) {
            return new LinkedSource.Moved(text, "");
        }
        Reference reference = parsed.orElseThrow();
        String was = area.size() == 1 ? before.describe(area.first()) : text;
        Optional<CellArea> moved = follow(area);
        if (moved.isEmpty()) {
            return new LinkedSource.Moved(
                    reference.prefix() + Reference.GONE,
                    "read " + was + ", which cannot be found any more, and has no result until you name other cells");
        }
        CellAddress now = moved.get().first();
        boolean relabelled = area.size() == 1 && moves instanceof CellMoves && isRelabelled(area.first(), now);
        String warning = relabelled ? "read " + was + ", and now reads " + after.describe(now) : "";
        return new LinkedSource.Moved(reference.movedTo(moved.get(), after.workbook()), warning);
    }

    /** Whole columns outlast the loss of their first row, and whole rows that of their first column. */
    private Optional<CellArea> follow(CellArea area) {
        if (moves instanceof KnownMoves) {
            return moves.of(area);
        }
        int top = area.height() == CellArea.MAX_ROWS ? area.lastRow() : area.firstRow();
        int left = area.width() == CellArea.MAX_COLUMNS ? area.lastColumn() : area.firstColumn();
        return moves.of(new CellArea(area.sheet(), top, left, area.lastRow(), area.lastColumn()));
    }

    /** A header or a row's name that the cell has only gained does not count. */
    private boolean isRelabelled(CellAddress earlier, CellAddress later) {
        Labels.Label was = before.labels().of(earlier);
        Labels.Label now = after.labels().of(later);
        return (!was.row().isEmpty() && !was.row().equals(now.row()))
                || (!was.column().isEmpty() && !was.column().equals(now.column()));
    }
}
