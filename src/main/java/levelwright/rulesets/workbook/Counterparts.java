package levelwright.rulesets.workbook;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.core.Merge;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.Values;
import levelwright.table.Column;
import levelwright.table.Table;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellEntry;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.structure.CellMoves;
import levelwright.workbook.structure.Direction;

/** Pairs the cells of two presets, whose workbooks may differ by inserted, removed or sorted rows and columns. */
final class Counterparts implements ChangeList.Counterparts {
    private final ChangedCells changes;
    private final Values own;
    private final Values other;
    private final Workbook from;
    private final Workbook to;
    private final CellMoves moves;

    Counterparts(ChangedCells changes, Values own, Values other) {
        this.changes = changes;
        this.own = own;
        this.other = other;
        from = changes.cache.of(own).workbook();
        to = changes.cache.of(other).workbook();
        moves = new CellMoves(from, to);
    }

    @Override
    public Optional<Address.Keyed> of(String key) {
        if (from.equals(to)) {
            return changes.find(key, other);
        }
        return from.findArea(key).flatMap(moves::of).flatMap(area -> changes.find(to.name(area), other));
    }

    @Override
    public List<Address.Keyed> candidates() {
        List<Address.Keyed> found = new ArrayList<>(changes.list.changed(own));
        if (!from.equals(to)) {
            WorkbookReload reload = new WorkbookReload(changes, own, other, Merge.MINE);
            from.cells().stream()
                    .filter(cell -> !cell.continuesArray() && differs(cell, reload))
                    .forEach(
                            cell -> changes.find(from.name(cell.address()), own).ifPresent(found::add));
        }
        return found;
    }

    /** A formula whose references have only followed their cells is the same. A new row's name is told with its numbers. */
    private boolean differs(SheetCell cell, WorkbookReload reload) {
        Optional<CellAddress> place = moves.of(cell.address());
        if (place.isEmpty()) {
            return cell.isFormula() || cell.value() instanceof CellValue.Numeric;
        }
        CellEntry theirs = to.entry(place.get());
        return !theirs.equals(cell.entry())
                && !ChangedCells.text(theirs).equals(ChangedCells.text(reload.moved(cell.entry(), cell.address())));
    }

    /** One of this preset's sheets, with the row numbers and column letters that its cells have in the other. */
    Table renumbered(Table table, int sheet) {
        if (from.equals(to)) {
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
        return moves.lines(sheet, direction, place, place).map(CellMoves.Lines::first);
    }
}
