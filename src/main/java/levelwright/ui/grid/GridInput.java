package levelwright.ui.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import levelwright.table.Position;
import levelwright.table.SheetLayout;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;

/** A spreadsheet's mouse and keys. */
final class GridInput {
    private final TableGrid grid;
    private boolean draggingCells;
    /** The column whose header got the last press, -1 for the row keys, until a key or another press. */
    private OptionalInt pressedHeader = OptionalInt.empty();

    private GridInput(TableGrid grid) {
        this.grid = grid;
    }

    static void attach(TableGrid grid, Canvas canvas) {
        GridInput input = new GridInput(grid);
        canvas.setOnMousePressed(input::press);
        canvas.setOnMouseDragged(input::drag);
        canvas.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && input.draggingCells) {
                grid.editor().open("");
            } else if (event.getClickCount() == 2
                    && input.pressedHeader.isEmpty()
                    && event.getButton() == MouseButton.PRIMARY) {
                grid.selection()
                        .ifPresent(
                                block -> grid.rowNameDoubleClicked(block.focus().row()));
            }
        });
        grid.setOnScroll(input::scroll);
        grid.setOnKeyPressed(input::key);
        grid.setOnKeyTyped(event -> {
            if (grid.isFocused()
                    && (Controls.startsNumber(event)
                            || (Controls.startsText(event) && grid.editor().storesText()))) {
                grid.editor().open(event.getCharacter());
                event.consume();
            }
        });
        Controls.contextMenu(
                grid,
                () -> input.pressedHeader.isPresent() ? grid.headerMenu(input.pressedHeader.getAsInt()) : menu(grid));
    }

    /** What can be done with the selected cells. */
    static List<MenuItem> menu(TableGrid grid) {
        List<MenuItem> items = new ArrayList<>(grid.contextMenuItems());
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        grid.selection()
                .ifPresent(block -> items.add(new Menu(
                        "Sort, filter or hide",
                        null,
                        grid.headerMenu(block.focus().column()).toArray(MenuItem[]::new))));
        if (grid.table().sheet().filter(sheet -> hidesSome(sheet, grid.table())).isPresent()) {
            items.add(Controls.item(
                    grid.showsHidden() ? "Hide what your file hides" : "Show hidden rows and columns",
                    () -> grid.showHidden(!grid.showsHidden())));
        }
        items.addAll(List.of(
                Controls.item("Copy", () -> grid.copy(false)),
                Controls.item("Copy with headers", () -> grid.copy(true)),
                Controls.item("Select all", grid::selectAll)));
        return items;
    }

    private static boolean hidesSome(SheetLayout sheet, Table table) {
        return IntStream.range(0, table.rows().size()).anyMatch(sheet::isRowHidden)
                || IntStream.range(0, table.columns().size()).anyMatch(sheet::isColumnHidden);
    }

    private void press(MouseEvent event) {
        grid.requestFocus();
        Position cell = grid.cellAt(event.getX(), event.getY());
        boolean onKeys = event.getX() < grid.geometry().keyWidth;
        boolean onHeader = event.getY() < grid.geometry().headerHeight;
        draggingCells = !onKeys && !onHeader && event.isPrimaryButtonDown();
        pressedHeader = onHeader ? OptionalInt.of(onKeys ? -1 : cell.column()) : OptionalInt.empty();
        if (event.isSecondaryButtonDown()
                && grid.selection()
                        .filter(range -> range.contains(new Position(
                                onHeader ? range.first().row() : cell.row(),
                                onKeys ? range.first().column() : cell.column())))
                        .isPresent()) {
            return;
        }
        // A sheet has titles and several tables in one column, so it is sorted only from the menu.
        if (onHeader
                && event.isPrimaryButtonDown()
                && !event.isShiftDown()
                && !event.isShortcutDown()
                && grid.table().sheet().isEmpty()) {
            grid.headerClicked(pressedHeader.orElseThrow());
        }
        Position anchor = event.isShiftDown()
                ? grid.selection().map(CellSelection::anchor).orElse(cell)
                : cell;
        grid.select(grid.blockAt(event.getX(), event.getY(), anchor), draggingCells);
    }

    private void drag(MouseEvent event) {
        if (draggingCells) {
            grid.selection()
                    .ifPresent(range -> grid.select(
                            new CellSelection(range.anchor(), grid.cellAt(event.getX(), event.getY())), true));
        }
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown()) {
            grid.zoom((int) Math.signum(event.getDeltaY()));
        } else {
            grid.scrollBy(-event.getDeltaX(), -event.getDeltaY());
        }
        event.consume();
    }

    private void key(KeyEvent event) {
        if (grid.editor().isFocused()) {
            return;
        }
        pressedHeader = OptionalInt.empty();
        if (event.getCode() == KeyCode.F2 && grid.editor().storesText()) {
            grid.editor().open("");
            event.consume();
        } else if (grid.selection().isEmpty() && event.getCode().isArrowKey()) {
            grid.select(CellSelection.of(grid.shownCells().nearestShown(new Position(0, 0), 1)), true);
            event.consume();
        } else if (Controls.isShortcut(event) && event.getCode() == KeyCode.A) {
            grid.selectAll();
            event.consume();
        } else if (Controls.isShortcut(event) && event.getCode() == KeyCode.C) {
            grid.copy(event.isShiftDown());
            event.consume();
        } else {
            grid.selection()
                    .ifPresent(range -> moved(range.focus(), event)
                            .map(to -> shown(range.focus(), to))
                            .ifPresent(to -> {
                                grid.select(new CellSelection(event.isShiftDown() ? range.anchor() : to, to), true);
                                event.consume();
                            }));
        }
    }

    private Position shown(Position from, Position to) {
        return grid.shownCells().nearestShown(to, to.row() < from.row() || to.column() < from.column() ? -1 : 1);
    }

    private Optional<Position> moved(Position from, KeyEvent event) {
        boolean far = event.isShortcutDown();
        int page =
                Math.max(1, (int) ((grid.getHeight() - grid.geometry().headerHeight) / grid.geometry().rowHeight) - 1);
        return Optional.ofNullable(
                switch (event.getCode()) {
                    case UP -> new Position(far ? 0 : from.row() - 1, from.column());
                    case DOWN ->
                        new Position(
                                far
                                        ? Math.max(
                                                from.row(),
                                                grid.shownCells().end().row())
                                        : from.row() + 1,
                                from.column());
                    case LEFT -> new Position(from.row(), far ? 0 : from.column() - 1);
                    case RIGHT ->
                        new Position(
                                from.row(),
                                far
                                        ? Math.max(
                                                from.column(),
                                                grid.shownCells().end().column())
                                        : from.column() + 1);
                    case PAGE_UP -> event.isShortcutDown() ? null : new Position(from.row() - page, from.column());
                    case PAGE_DOWN -> event.isShortcutDown() ? null : new Position(from.row() + page, from.column());
                    case HOME -> new Position(event.isShortcutDown() ? 0 : from.row(), 0);
                    case END ->
                        far
                                ? grid.shownCells().end()
                                : new Position(
                                        from.row(), grid.shownCells().end().column());
                    default -> null;
                });
    }
}
