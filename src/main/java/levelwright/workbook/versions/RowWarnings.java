package levelwright.workbook.versions;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.Reference;
import levelwright.workbook.SheetCell;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.rows.RowEdit;

/** What Excel's rules would leave wrong in silence after a row edit. Each is worded so that it stays true after Undo. */
public record RowWarnings(Calculation before, Calculation after, RowEdit edit, Moves moves) {
    private static final Pattern BY_TEXT = Pattern.compile("(?i)\\bINDIRECT\\(");

    /** At most one of each kind, about the first formula or chart that it concerns. */
    public List<String> all() {
        return Stream.of(
                        first(this::lostCell),
                        drawn().filter(area -> moves.of(area).isEmpty())
                                .findFirst()
                                .map(area -> "You deleted " + before.workbook().name(area) + ", which a chart drew"),
                        first(this::leftOut)
                                .or(() -> drawn().filter(this::leavesOut)
                                        .findFirst()
                                        .map(area -> outside(area, "a chart draws"))),
                        first(this::movedText))
                .flatMap(Optional::stream)
                .toList();
    }

    /** {@code warning} is given each formula that is still there, with its new address. */
    private Optional<String> first(BiFunction<SheetCell, CellAddress, Optional<String>> warning) {
        return before.workbook().cells().stream()
                .filter(cell -> cell.isFormula() && !cell.continuesArray())
                .flatMap(cell -> moves.of(cell.address()).flatMap(place -> warning.apply(cell, place)).stream())
                .findFirst();
    }

    private Stream<CellArea> reads(SheetCell cell) {
        return before.graph().reads(before.workbook().indexOf(cell.address())).stream();
    }

    private Stream<CellArea> drawn() {
        return before.workbook().info().charts().stream()
                .flatMap(chart -> chart.series().stream())
                .flatMap(series -> before.workbook().findArea(series.y()).stream());
    }

    private Optional<String> lostCell(SheetCell cell, CellAddress place) {
        boolean lost = edit.deletes()
                && after.entry(place).formula().contains(Reference.GONE)
                && reads(cell).anyMatch(read -> moves.of(read).isEmpty());
        return lost
                ? Optional.of("You deleted a cell that " + name(place) + " read, which put #REF! into its formula")
                : Optional.empty();
    }

    private Optional<String> leftOut(SheetCell cell, CellAddress place) {
        for (CellArea read : before.graph().reads(before.workbook().indexOf(cell.address()))) {
            // A running total ends at its own row, and is not meant to reach further.
            boolean beside = read.overlap(
                            CellArea.ofRow(place.sheet(), cell.address().row()))
                    .isPresent();
            if (leavesOut(read) && (!beside || cell.formula().contains("$" + (read.lastRow() + 1)))) {
                return Optional.of(outside(read, name(place) + " reads"));
            }
        }
        return Optional.empty();
    }

    private Optional<String> movedText(SheetCell cell, CellAddress place) {
        boolean changed = !before.value(cell.address()).equals(after.value(place))
                && BY_TEXT.matcher(cell.formula()).find();
        return changed
                ? Optional.of("Moving the rows changed the result of " + name(place)
                        + ". It uses INDIRECT, whose text does not follow them")
                : Optional.empty();
    }

    /** Whether the new rows lie right beside a range whose first or last row they were modelled on, and outside it. */
    private boolean leavesOut(CellArea range) {
        return range.height() > 1
                && !edit.stretched(range).equals(edit.moved(range))
                && moves.of(range).orElseThrow().height() == range.height();
    }

    private String outside(CellArea range, String reader) {
        return "You added a row just outside " + moves.of(range).orElseThrow().a1() + ", which " + reader
                + ". A range takes in only the rows that are added between its ends";
    }

    private String name(CellAddress cell) {
        return before.workbook().name(cell);
    }
}
