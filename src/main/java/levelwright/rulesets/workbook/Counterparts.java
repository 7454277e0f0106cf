package levelwright.rulesets.workbook;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.Values;
import levelwright.table.Column;
import levelwright.table.Table;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellEntry;
import levelwright.workbook.NumberFormats;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.structure.Direction;
import levelwright.workbook.structure.Labels;
import levelwright.workbook.versions.CellMoves;
import levelwright.workbook.versions.Moves;

/** Pairs the cells of two presets, whose workbooks may differ by inserted, removed or sorted rows and columns. */
final class Counterparts implements ChangeList.Counterparts {
    private static final int MAX_TOLD = 12;

    private final ChangedCells changes;
    private final Values own;
    private final Values other;
    private final LoadedWorkbook theirs;
    private final boolean sameFile;

    /** These two have the cells that were typed into empty places. */
    private final Workbook from;

    private final Workbook to;
    private final CellMoves moves;

    Counterparts(ChangedCells changes, Values own, Values other) {
        this.changes = changes;
        this.own = own;
        this.other = other;
        LoadedWorkbook mine = changes.cache.of(own);
        theirs = changes.cache.of(other);
        sameFile = mine.file().equals(theirs.file());
        from = mine.saved().workbook();
        to = theirs.saved().workbook();
        moves = mine.file().movesTo(theirs.file(), from, to);
    }

    @Override
    public Optional<Address.Keyed> of(String key) {
        return from.findArea(key).flatMap(moves::of).map(area -> changes.address(theirs, area.first(), other));
    }

    @Override
    public List<Address.Keyed> candidates() {
        LoadedWorkbook mine = changes.cache.of(own);
        Map<CellAddress, CellEntry> typed = changes.entries(own);
        Map<CellAddress, CellEntry> otherTyped = changes.entries(other);
        Set<CellArea> parts = new HashSet<>(partsOnlyHere());
        Stream<CellAddress> inFile = sameFile
                ? Stream.empty()
                : mine.workbook().cells().stream()
                        .filter(cell -> !cell.continuesArray())
                        .map(SheetCell::address);
        Predicate<CellAddress> differs = cell -> moves.of(cell)
                .filter(place -> {
                    CellEntry here = typed.getOrDefault(cell, mine.workbook().entry(cell));
                    CellEntry there =
                            otherTyped.getOrDefault(place, theirs.workbook().entry(place));
                    return !here.equals(there) && !moves.isSame(here, cell, there);
                })
                .isPresent();
        return Stream.concat(typed.keySet().stream(), inFile)
                .distinct()
                .filter(cell -> !parts.contains(CellArea.ofRow(cell.sheet(), cell.row()))
                        && !parts.contains(CellArea.ofColumn(cell.sheet(), cell.column())))
                .filter(differs)
                .sorted()
                .map(cell -> changes.address(mine, cell, own))
                .toList();
    }

    @Override
    public List<String> ownParts() {
        return partsOnlyHere().stream().map(part -> key(from, part)).toList();
    }

    /** Whole sheets, rows and columns. A lone text on a new row is a title or a note, and changes nothing. */
    private List<CellArea> partsOnlyHere() {
        List<CellArea> parts = new ArrayList<>();
        for (int sheet = 0; sheet < from.sheets().size() && !from.equals(to); sheet++) {
            CellArea used = from.usedArea(sheet);
            if (moves.sheet(sheet).isEmpty()) {
                parts.add(CellArea.ofRow(sheet, 0).spanning(CellArea.ofColumn(sheet, 0)));
                continue;
            }
            IntStream.range(0, used.height())
                    .mapToObj(row -> CellArea.ofRow(used.sheet(), row))
                    .filter(this::isOnlyHere)
                    .forEach(parts::add);
            IntStream.range(0, used.width())
                    .mapToObj(column -> CellArea.ofColumn(used.sheet(), column))
                    .filter(this::isOnlyHere)
                    .forEach(parts::add);
        }
        return parts;
    }

    /** A line that was typed into empty cells, as under the end of a list, is as new as one that was inserted. */
    private boolean isOnlyHere(CellArea line) {
        Optional<CellArea> later = counterpart(line);
        if (later.isPresent() && to.runs(later.get()).length > 0) {
            return false;
        }
        List<SheetCell> cells = from.indexesIn(line)
                .mapToObj(from::cell)
                .filter(cell -> !cell.continuesArray())
                .limit(2)
                .toList();
        return cells.size() > 1
                || (later.isEmpty() && cells.stream().anyMatch(cell -> cell.isFormula() || cell.isTypedNumber()));
    }

    private Optional<CellArea> counterpart(CellArea part) {
        OptionalInt sheet = moves.sheet(part.sheet());
        if (sheet.isEmpty()) {
            return Optional.empty();
        }
        int later = sheet.getAsInt();
        if (!part.isLine()) {
            return Optional.of(new CellArea(later, 0, 0, part.lastRow(), part.lastColumn()));
        }
        return part.height() == 1
                ? line(part.sheet(), Direction.DOWN, part.firstRow()).map(row -> CellArea.ofRow(later, row))
                : line(part.sheet(), Direction.ACROSS, part.firstColumn())
                        .map(column -> CellArea.ofColumn(later, column));
    }

    /** As a spreadsheet names whole rows and columns: {@code Foes!8:8}, or {@code Foes!D:D}. */
    private static String key(Workbook workbook, CellArea part) {
        return workbook.sheet(part.sheet()).prefix()
                + (part.height() == 1
                        ? (part.firstRow() + 1) + ":" + (part.firstRow() + 1)
                        : CellAddress.letters(part.firstColumn()) + ":" + CellAddress.letters(part.lastColumn()));
    }

    @Override
    public Optional<ChangeList.Part> part(String key) {
        return counterpart(from.area(key))
                .filter(part -> !part.isLine() || to.runs(part).length > 0)
                .map(this::described);
    }

    /** "Dragon (row 8 of Foes)", which holds "HP 120, Attack 35, 2 formulas". */
    private ChangeList.Part described(CellArea part) {
        Calculation now = theirs.calculator().calculate(changes.entries(other), ProgressMonitor.NONE);
        List<CellAddress> cells = to.indexesIn(part)
                .mapToObj(to::cell)
                .filter(cell -> !cell.continuesArray())
                .map(SheetCell::address)
                .toList();
        String sheet = to.sheet(part.sheet()).name();
        if (!part.isLine()) {
            return new ChangeList.Part(
                    key(to, part), "The sheet " + sheet, Numbers.count(cells.size(), "cell", "cells"));
        }
        Direction along = Direction.of(part);
        Labels labels = theirs.labels();
        String name = cells.stream()
                .map(cell -> labels.heading(cell, along))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        List<String> held = new ArrayList<>();
        int formulas = 0;
        for (CellAddress cell : cells) {
            CellEntry entry = now.entry(cell);
            String value =
                    NumberFormats.show(entry.value(), to.style(cell), to.info().from1904());
            String words = (labels.heading(cell, along.other()) + " " + value).strip();
            formulas += entry.isFormula() ? 1 : 0;
            if (!entry.isFormula() && !value.isEmpty() && !value.strip().equals(name) && !words.equals(name)) {
                held.add(words);
            }
        }
        List<String> content = new ArrayList<>(held.subList(0, Math.min(held.size(), MAX_TOLD)));
        if (held.size() > MAX_TOLD) {
            content.add(Numbers.count(held.size() - MAX_TOLD, "more value", "more values"));
        }
        if (formulas > 0) {
            content.add(Numbers.count(formulas, "formula", "formulas"));
        }
        String place = (along == Direction.ACROSS
                        ? "row " + (part.firstRow() + 1)
                        : "column " + CellAddress.letters(part.firstColumn()))
                + " of " + sheet;
        return new ChangeList.Part(
                key(to, part), Names.capitalised(Labels.withPlace(name, place)), String.join(", ", content));
    }

    /** One of this preset's sheets, with the row numbers and column letters that its cells have in the other. */
    Table renumbered(Table table, int sheet) {
        if (sameFile) {
            return table;
        }
        List<Column> columns = new ArrayList<>();
        for (Column column : table.columns()) {
            String id = line(sheet, Direction.ACROSS, columns.size())
                    .map(CellAddress::letters)
                    .orElse("was " + column.id());
            columns.add(new Column(id, id, column.caption(), column.format()));
        }
        List<Table.Row> rows = new ArrayList<>();
        for (Table.Row row : table.rows()) {
            // A row's key must be a number, so one that is gone takes its old number with a minus sign.
            Optional<String> key = line(sheet, Direction.DOWN, rows.size()).map(place -> Integer.toString(place + 1));
            rows.add(new Table.Row(key.orElse("-" + row.key()), key.orElse("was " + row.key()), row.cells()));
        }
        return new Table(table.key(), columns, rows, table.shading(), "", "", table.sheet());
    }

    private Optional<Integer> line(int sheet, Direction direction, int place) {
        return moves.lines(sheet, direction, place, place).map(Moves.Lines::first);
    }
}
