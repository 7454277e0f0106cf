package levelwright.ui.grid;

import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ScrollBar;
import levelwright.table.Position;
import levelwright.table.Table;

/** A grid's scroll bars, and the scrolling that has to wait until the grid has a size. */
final class GridScrolling {
    static final double BAR_SIZE = 10;

    /** As a share of the scroll bar, so that a long table's thumb can still be seen and dragged. */
    private static final double SMALLEST_THUMB = 0.08;

    final ScrollBar horizontal = new ScrollBar();
    final ScrollBar vertical = new ScrollBar();

    /** Whether a sheet is still to be scrolled to where it was saved. */
    boolean opening;

    boolean revealFocus;
    Optional<TableGrid.Viewport> toRestore = Optional.empty();
    boolean revealsAfterRestore;

    private final TableGrid grid;
    private final Canvas canvas;
    private double revealedAt = -1;
    private double revealedIn;
    private double revealedFrom;

    GridScrolling(TableGrid grid, Canvas canvas) {
        this.grid = grid;
        this.canvas = canvas;
        vertical.setOrientation(Orientation.VERTICAL);
    }

    void selected(boolean reveal) {
        revealFocus = reveal;
        revealedAt = -1;
    }

    void scrollTo(double x, double y) {
        scroll(horizontal, x);
        scroll(vertical, y);
    }

    /** Places the bars and the canvas, and scrolls as was asked since the last time. */
    GridPanes layOut(double width, double height) {
        Table table = grid.table();
        GridGeometry geometry = grid.geometry();
        double roomX = width - BAR_SIZE - geometry.keyWidth;
        fit(horizontal, geometry.width(), roomX);
        double roomY = height - (horizontal.isVisible() ? BAR_SIZE : 0) - geometry.headerHeight;
        // The top row is always whole, so only whole rows count as room.
        double wholeRows = table.sheet().isPresent()
                ? roomY
                : Math.max(1, Math.floor(roomY / geometry.rowHeight)) * geometry.rowHeight;
        fit(vertical, geometry.height(), wholeRows);
        horizontal.resizeRelocate(geometry.keyWidth, height - BAR_SIZE, roomX, BAR_SIZE);
        vertical.resizeRelocate(width - BAR_SIZE, geometry.headerHeight, BAR_SIZE, roomY);
        if (revealedAt == vertical.getValue() && revealedIn != wholeRows) {
            // It was scrolled only to show the focus, in a room that has since changed.
            vertical.setValue(revealedFrom);
            revealFocus = true;
        }
        canvas.setWidth(Math.max(0, vertical.isVisible() ? width - BAR_SIZE : width));
        canvas.setHeight(Math.max(0, height - (horizontal.isVisible() ? BAR_SIZE : 0)));
        if (opening && roomX > 0 && roomY > 0) {
            opening = false;
            table.sheet()
                    .ifPresent(sheet -> scrollToStart(
                            grid.shownCells().nearestShown(sheet.window().corner(), 1), true));
        }
        if (toRestore.isPresent() && !table.rows().isEmpty() && roomX > 0 && roomY > 0) {
            scroll(horizontal, toRestore.get().x());
            scroll(vertical, toRestore.get().y());
            toRestore = Optional.empty();
            revealFocus = revealsAfterRestore;
            revealsAfterRestore = false;
        }
        if (revealFocus && roomX > 0 && roomY > 0) {
            revealFocus = false;
            revealedFrom = table.sheet().isPresent() ? vertical.getValue() : 0;
            grid.selection().ifPresent(range -> reveal(range.focus(), roomX, wholeRows));
            revealedAt = vertical.getValue();
            revealedIn = wholeRows;
        }
        return panes();
    }

    private GridPanes panes() {
        GridGeometry geometry = grid.geometry();
        return GridPanes.of(
                grid.table(),
                geometry,
                horizontal.getValue(),
                vertical.getValue(),
                canvas.getWidth() - geometry.keyWidth,
                canvas.getHeight() - geometry.headerHeight);
    }

    private void reveal(Position cell, double roomX, double roomY) {
        GridGeometry geometry = grid.geometry();
        GridPanes now = panes();
        if (!GridPanes.isPinned(now.columns(), cell.column())) {
            scroll(horizontal, Math.max(horizontal.getValue(), geometry.left(cell.column() + 1) - roomX));
        }
        if (!GridPanes.isPinned(now.rows(), cell.row())
                && geometry.top(cell.row() + 1) > now.scrollingRows().scroll() + roomY) {
            scroll(vertical, geometry.top(cell.row() + 1) - roomY);
        }
        scrollToStart(cell, false);
    }

    /** Scrolls back until the cell is clear of the pinned rows and columns. With {@code always}, it also scrolls on to the cell. */
    private void scrollToStart(Position cell, boolean always) {
        GridGeometry geometry = grid.geometry();
        if (always) {
            // A sheet that cannot scroll so far starts at a whole column.
            scroll(
                    horizontal,
                    geometry.left(Math.min(
                            cell.column(),
                            geometry.columnAt(horizontal.getMax()
                                    + panes().scrollingColumns().from()))));
            scroll(vertical, geometry.top(cell.row()));
        }
        // What is pinned depends on what is in sight, so each move is checked again.
        for (int round = 0; round < 4; round++) {
            GridPanes now = panes();
            GridPanes.Band rows = now.scrollingRows();
            GridPanes.Band columns = now.scrollingColumns();
            if (!GridPanes.isPinned(now.columns(), cell.column())) {
                scroll(horizontal, Math.min(horizontal.getValue(), geometry.left(cell.column()) - columns.from()));
            }
            if (!GridPanes.isPinned(now.rows(), cell.row()) && cell.row() < rows.first()) {
                scroll(
                        vertical,
                        Math.min(
                                vertical.getValue() - round * geometry.rowHeight,
                                geometry.top(cell.row()) - rows.from()));
            }
        }
    }

    private static void fit(ScrollBar bar, double content, double room) {
        bar.setVisible(content > room + 0.5);
        bar.setMax(Math.max(0, content - room));
        bar.setVisibleAmount(content > 0 ? bar.getMax() * Math.max(SMALLEST_THUMB, room / content) : 0);
        bar.setUnitIncrement(40);
        bar.setBlockIncrement(room);
        scroll(bar, bar.getValue());
    }

    private static void scroll(ScrollBar bar, double to) {
        bar.setValue(Math.max(0, Math.min(bar.getMax(), to)));
    }
}
