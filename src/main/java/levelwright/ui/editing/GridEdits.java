package levelwright.ui.editing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.files.sheets.DelimitedText;
import levelwright.table.ArrangedTable;
import levelwright.table.CellRange;
import levelwright.table.Position;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.grid.CellEditHandler;
import levelwright.ui.grid.CellSelection;
import levelwright.ui.grid.TableGrid;
import org.jspecify.annotations.Nullable;

/** A spreadsheet's edits on the grid's selection. They act on the rows in sight, and each is one undo step. */
public record GridEdits(Dialogs dialogs, TableGrid grid, EditableTable table) {
    private static final String NOT_CHANGED = "Nothing was changed";
    private static final Pattern THOUSANDS_WITH_POINT = Pattern.compile("[-+]?[1-9]\\d{0,2}\\.\\d{3}");

    /** Handles the keys for whichever table is editable when one is pressed, and says so if none is. */
    public static void listenTo(Dialogs dialogs, TableGrid grid, Supplier<Optional<GridEdits>> edits) {
        grid.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            Consumer<GridEdits> action = actionFor(event);
            if (action == null || !grid.isFocused()) {
                return;
            }
            event.consume();
            Optional<GridEdits> present = edits.get();
            if (present.isEmpty()) {
                dialogs.showStatus("These cells are computed, so they cannot be pasted over or cleared");
            } else if (!present.get().isDrawn()) {
                dialogs.showStatus("The table is still being drawn; press the key again");
            } else {
                action.accept(present.get());
            }
        });
    }

    private static @Nullable Consumer<GridEdits> actionFor(KeyEvent event) {
        boolean shortcut = Controls.isShortcut(event) && !event.isShiftDown();
        return switch (event.getCode()) {
            case V -> shortcut ? edits -> edits.paste(true) : null;
            case X -> shortcut ? GridEdits::cut : null;
            case D -> shortcut ? edits -> edits.fill(true) : null;
            case R -> shortcut ? edits -> edits.fill(false) : null;
            case J -> shortcut ? GridEdits::duplicateRows : null;
            case P -> Controls.isShortcut(event) && event.isShiftDown() ? GridEdits::scale : null;
            case DELETE, BACK_SPACE -> shortcut ? GridEdits::removeRows : GridEdits::clear;
            case INSERT -> event.isShiftDown() || shortcut ? null : edits -> edits.addRows(event.isAltDown());
            default -> null;
        };
    }

    /** The button over the table that offers these edits. */
    public static MenuButton button(Supplier<List<MenuItem>> items) {
        MenuButton menu = Controls.fullWidth(Controls.menu(items));
        menu.setId("edit-cells");
        menu.setText("Edit");
        return menu;
    }

    /** Empty for a computed column. */
    public Optional<CellEditHandler> editHandler() {
        return focus().filter(cell -> cell.column() < table.typedColumns())
                .map(cell -> CellEditHandler.storing(
                        table.entry(cell),
                        text -> dialogs.attempt(
                                NOT_CHANGED, () -> table.setCells("type into a cell", Map.of(cell, text)))));
    }

    public List<MenuItem> items() {
        int rows = grid.selection()
                .map(block -> block.last().row() - block.first().row() + 1)
                .orElse(0);
        List<MenuItem> items = new ArrayList<>(List.of(item("Paste", "Shortcut+V", () -> paste(true))));
        if (copiedFormulas().isPresent()) {
            items.add(Controls.item("Paste only the results", () -> paste(false)));
        }
        if (rows > 0) {
            items.addAll(List.of(
                    item("Fill down", "Shortcut+D", () -> fill(true)),
                    item("Fill right", "Shortcut+R", () -> fill(false)),
                    item("Scale by a percentage…", "Shortcut+Shift+P", this::scale),
                    item("Clear", "Delete", this::clear)));
        }
        if (table.canResize()) {
            items.addAll(List.of(
                    new SeparatorMenuItem(),
                    item(rows == 0 ? "Add a row" : "Add a row below", "Insert", () -> addRows(false))));
        }
        if (table.canResize() && rows > 0) {
            String these = rows == 1 ? "this row" : Numbers.fill("these {} rows", rows);
            items.addAll(List.of(
                    item("Add a row above", "Alt+Insert", () -> addRows(true)),
                    item("Duplicate " + these, "Shortcut+J", this::duplicateRows),
                    item("Remove " + these, "Shortcut+Delete", this::removeRows)));
        }
        items.addAll(table.items(focus()));
        return items;
    }

    /** The keys are only named. As a menu's own they would act while another control has the focus. */
    private MenuItem item(String text, String keys, Runnable action) {
        return Controls.item(text + "  (" + KeyCombination.keyCombination(keys).getDisplayText() + ")", () -> {
            // The next key is meant for the cells, and not for the button that opened the menu.
            grid.requestFocus();
            action.run();
        });
    }

    /** False while a long table's removed or added rows wait to be drawn, when the selection would point at others. */
    boolean isDrawn() {
        return grid.arranged().source().rows().size() == table.rowCount();
    }

    private Optional<Position> focus() {
        return grid.selection()
                .filter(block -> isDrawn())
                .map(block -> grid.arranged().inSource(block.focus()));
    }

    /** One copied cell fills the selection. A block starts at the selection's corner, and adds the rows that it needs. */
    private void paste(boolean formulas) {
        dialogs.attempt("Nothing was pasted", () -> {
            Optional<CellSelection> copied = formulas ? copiedFormulas() : Optional.empty();
            if (copied.isPresent()) {
                pasteFormulas(copied.get());
                return;
            }
            if (grid.arranged().source().rows().isEmpty()) {
                table.fill(Clipboards.text());
                return;
            }
            List<List<String>> block = DelimitedText.block(Clipboards.text());
            if (block.isEmpty()) {
                throw new BadInputException("the clipboard holds no cells; copy them in your spreadsheet first");
            }
            List<String> texts = block.stream().flatMap(List::stream).toList();
            for (String text : TableGrid.usesDecimalComma() ? texts : List.<String>of()) {
                if (THOUSANDS_WITH_POINT.matcher(text).matches()) {
                    throw new BadInputException(Names.quote(text)
                            + " could be a thousand or a decimal; copy it without thousands separators");
                }
            }
            setCells("paste", texts.size() == 1 ? forSelection(at -> Optional.of(texts.get(0))) : placed(block));
        });
    }

    /** The cells on the clipboard, if they are this sheet's and one holds a formula. */
    private Optional<CellSelection> copiedFormulas() {
        if (!(table instanceof EditableSheet sheet)) {
            return Optional.empty();
        }
        return grid.copiedCells()
                .filter(cells -> grid.arranged().inSource(cells.last()).column() < table.typedColumns())
                .filter(cells -> positions(cells).map(grid.arranged()::inSource).anyMatch(sheet::isFormula));
    }

    private void pasteFormulas(CellSelection copied) {
        Position first = grid.arranged().inSource(copied.first());
        if (copied.first().equals(copied.last())) {
            setCells("paste", forSelection(at -> Optional.of(table.entryCopied(first, at))));
            return;
        }
        List<List<Position>> block = List.copyOf(positions(copied)
                .map(grid.arranged()::inSource)
                .collect(Collectors.groupingBy(Position::row, LinkedHashMap::new, Collectors.toList()))
                .values());
        Map<Position, String> typed = new LinkedHashMap<>();
        placed(block).forEach((to, from) -> typed.put(to, table.entryCopied(from, to)));
        setCells("paste", typed);
    }

    Stream<Position> positions(CellSelection block) {
        return new CellRange("", grid.table(), block.first(), block.last()).positions();
    }

    private <T> Map<Position, T> placed(List<List<T>> block) {
        Position corner = grid.selection()
                .orElseThrow(() -> new BadInputException("select the cell where the block starts"))
                .first();
        ArrangedTable arranged = grid.arranged();
        int shownRows = arranged.shown().rows().size();
        int shownColumns = arranged.shown().columns().size();
        Map<Position, T> typed = new LinkedHashMap<>();
        for (int line = 0; line < block.size(); line++) {
            int row = corner.row() + line;
            int sourceRow = row < shownRows ? arranged.sourceRow(row) : table.rowCount() + row - shownRows;
            for (int index = 0; index < block.get(line).size(); index++) {
                int column = corner.column() + index;
                int sourceColumn = column < shownColumns
                        ? arranged.sourceColumn(column)
                        : arranged.source().columns().size() + column - shownColumns;
                if (sourceColumn >= table.typedColumns()) {
                    throw new BadInputException(Numbers.fill(
                            "the block is {} columns wide, and there is room for {} from the selected cell on; copy fewer columns, or paste it further left",
                            block.get(line).size(),
                            index));
                }
                if (grid.shownCells()
                        .isHidden(new Position(Math.min(row, shownRows - 1), Math.min(column, shownColumns - 1)))) {
                    throw new BadInputException(
                            "the block would cover cells that your file hides; choose Show hidden rows and columns under the sheet first, or paste it in parts");
                }
                typed.put(new Position(sourceRow, sourceColumn), block.get(line).get(index));
            }
        }
        return typed;
    }

    private void cut() {
        grid.copy(false);
        clear();
    }

    private void clear() {
        dialogs.attempt(NOT_CHANGED, () -> setCells("clear", forSelection(at -> Optional.of(""))));
    }

    /** The selection's top row is copied down, or its first column to the right. A single one takes the one before it. */
    private void fill(boolean down) {
        grid.selection().ifPresent(block -> {
            Position first = block.first();
            Position before = down
                    ? new Position(first.row() - 1, first.column())
                    : new Position(first.row(), first.column() - 1);
            boolean single = down
                    ? first.row() == block.last().row()
                    : first.column() == block.last().column();
            Position from = single
                    ? grid.shownCells().nearestShown(before, -1)
                    : grid.shownCells().nearestShown(first, 1);
            Function<Position, Optional<String>> copy = at -> Optional.of(table.entryCopied(
                    down
                            ? new Position(grid.arranged().sourceRow(from.row()), at.column())
                            : new Position(at.row(), typedColumn(from.column())),
                    at));
            dialogs.attempt(NOT_CHANGED, () -> setCells(down ? "fill down" : "fill right", forSelection(copy)));
        });
    }

    private int typedColumn(int shown) {
        int column = grid.arranged().sourceColumn(shown);
        if (column >= table.typedColumns()) {
            throw new BadInputException(
                    Names.quote(grid.table().columns().get(shown).label())
                            + " is a computed column; copy its cells, and paste them");
        }
        return column;
    }

    private void scale() {
        dialogs.attempt(NOT_CHANGED, () -> {
            List<Rational> numbers = forSelection(at -> Optional.of("")).keySet().stream()
                    .flatMap(at -> table.number(at).stream())
                    .toList();
            if (numbers.isEmpty()) {
                throw new BadInputException("the selection holds no numbers");
            }
            ScaleForm.ask(dialogs, numbers).ifPresent(scaled -> {
                table.setCells(
                        "scale", forSelection(at -> table.number(at).map(scaled).map(Rational::toString)));
                dialogs.showStatus("Scaled " + Numbers.count(numbers.size(), "number", "numbers"));
            });
        });
    }

    private void setCells(String edit, Map<Position, String> typed) {
        boolean same = typed.entrySet().stream()
                .allMatch(cell -> cell.getKey().row() < table.rowCount()
                        && cell.getValue().equals(table.entry(cell.getKey())));
        if (same) {
            dialogs.showStatus(
                    typed.isEmpty() ? "Select some cells first" : NOT_CHANGED + ": the cells are like that already");
        } else {
            table.setCells(edit, typed);
        }
    }

    private void addRows(boolean above) {
        Set<Integer> rows = selectedRows();
        dialogs.attempt("No row was added", () -> {
            if (rows.isEmpty()) {
                table.addRow(table.rowCount() - 1);
            } else {
                table.addRows(rows, above);
            }
        });
    }

    private void duplicateRows() {
        withSelectedRows("No row was added", table::duplicateRows);
    }

    public void removeRows() {
        withSelectedRows("No row was removed", table::removeRows);
    }

    private void withSelectedRows(String failure, Consumer<Set<Integer>> edit) {
        Set<Integer> rows = selectedRows();
        if (rows.isEmpty()) {
            dialogs.showStatus("Select some rows first");
        } else {
            dialogs.attempt(failure, () -> edit.accept(rows));
        }
    }

    private Set<Integer> selectedRows() {
        return selected().stream().map(Position::row).collect(Collectors.toSet());
    }

    /** The selected cells, at their places in the table itself. */
    private List<Position> selected() {
        return grid.selection().stream()
                .flatMap(this::positions)
                .filter(cell -> !grid.shownCells().isHidden(cell))
                .map(grid.arranged()::inSource)
                .toList();
    }

    /** New text for the selected cells. It refuses a selection that reaches into a computed column. */
    private Map<Position, String> forSelection(Function<Position, Optional<String>> text) {
        Map<Position, String> typed = new LinkedHashMap<>();

        for (Position at : selected()) {
            if (at.column() >= table.typedColumns()) {
                String column = grid.arranged().source().columnAt(at).label();
                throw new BadInputException(Names.quote(column)
                        + " is a computed column; change what it is computed from, or leave it out of the selection");
            }
            text.apply(at).ifPresent(value -> typed.put(at, value));
        }
        return typed;
    }
}
