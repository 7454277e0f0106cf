package levelwright.ui.grid;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import levelwright.chart.render.Palette;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.SheetLayout;
import levelwright.table.Table;

/** Draws the cells of a workbook's sheet as a spreadsheet would: with grid lines, merged cells, and text that runs on over empty neighbours. */
record SheetPainter(GridPainter grid, SheetLayout layout, Optional<Table> litAgainst) {
    /** Text this far to the left of what is in sight may still run into it. */
    private static final int LONGEST_RUN_ON = 12;

    void paint(Position first, Position last) {
        for (int row = first.row(); row <= last.row(); row++) {
            grid.fill(
                    grid.palette().gridLine(),
                    grid.x(0),
                    grid.y(row + 1) - 1,
                    grid.geometry().width(),
                    1);
        }
        for (int column = first.column(); column <= last.column(); column++) {
            grid.fill(
                    grid.palette().gridLine(),
                    grid.x(column + 1) - 1,
                    grid.y(first.row()),
                    1,
                    grid.y(last.row() + 1) - grid.y(first.row()));
        }
        List<SheetLayout.Merged> merged = layout.merged().stream()
                .filter(area -> area.last().row() >= first.row() && area.first().row() <= last.row())
                .toList();
        for (int row = first.row(); row <= last.row(); row++) {
            for (int column = Math.max(0, first.column() - LONGEST_RUN_ON); column <= last.column(); column++) {
                Position at = new Position(row, column);
                if (!isMerged(at, merged)) {
                    cell(at, at, merged);
                }
            }
        }
        merged.forEach(area -> {
            fill(grid.palette().background(), area.first(), area.last());
            cell(area.first(), area.last(), merged);
        });
    }

    private static boolean isMerged(Position at, List<SheetLayout.Merged> merged) {
        for (SheetLayout.Merged area : merged) {
            if (new CellSelection(area.first(), area.last()).contains(at)) {
                return true;
            }
        }
        return false;
    }

    private void cell(Position at, Position last, List<SheetLayout.Merged> merged) {
        Table table = grid.table();
        Cell cell = table.cell(at);
        String text = grid.metrics().showsNumbers() ? table.show(at.row(), at.column()) : "";
        boolean number = cell.content() instanceof Content.Quantity;
        SheetLayout.Style style = layout.style(at);
        MeasuredFont font = style.bold() ? grid.metrics().boldCells : grid.metrics().cells;
        double padding = grid.metrics().sheetPadding();
        double left = grid.x(at.column());
        Position end = last;
        while (cell.content() instanceof Content.Text
                && at.equals(last)
                && font.width(text) > grid.x(end.column() + 1) - left - 2 * padding
                && isFree(new Position(at.row(), end.column() + 1), merged)) {
            end = new Position(at.row(), end.column() + 1);
        }
        if (!end.equals(last)) {
            fill(grid.palette().background(), at, end);
        }
        background(cell, at, last);
        // Past the sheet's last column there is nothing to cover.
        double room = (end.column() == table.columns().size() - 1 && !number && at.equals(last)
                        ? Math.max(
                                grid.x(end.column() + 1),
                                grid.canvas().getCanvas().getWidth())
                        : grid.x(end.column() + 1))
                - left
                - 2 * padding;
        text = !number ? font.fitted(text, room) : font.width(text) <= room + padding ? text : "###";
        double spare = grid.x(end.column() + 1) - left - 2 * padding - font.width(text);
        double start = Math.rint(left
                + padding
                + (number ? spare : Math.max(0, spare))
                        * switch (style.alignment()) {
                            case LEFT -> 0;
                            case CENTRE -> 0.5;
                            case RIGHT -> 1;
                            case AUTOMATIC -> cell.content() instanceof Content.Text ? 0 : 1;
                        });
        int colour = cell.content() instanceof Content.Empty
                ? grid.palette().curve(1)
                : style.input() && number && table.shading() == Shading.NONE
                        ? grid.palette().accent()
                        : grid.palette().text();
        grid.cellText(
                text,
                number,
                font,
                colour,
                start,
                GridPainter.baseline(grid.y(at.row()), grid.y(last.row() + 1) - grid.y(at.row()), font));
    }

    private boolean isFree(Position at, List<SheetLayout.Merged> merged) {
        return at.column() < grid.table().columns().size()
                && grid.table().cell(at).content().equals(new Content.Empty(""))
                && !isMerged(at, merged);
    }

    private void background(Cell cell, Position at, Position last) {
        Palette palette = grid.palette();
        Shading shading = grid.table().shading();
        OptionalDouble heat = OptionalDouble.empty();
        if (cell.content() instanceof Content.Quantity quantity) {
            heat = shading.isChange()
                    ? OptionalDouble.of(grid.scale().place(at.column(), quantity.value()))
                    : layout.heat(at, quantity.value());
        }
        double x = grid.x(at.column());
        double y = grid.y(at.row());
        double width = grid.x(last.column() + 1) - x - 1;
        double height = grid.y(last.row() + 1) - y - 1;
        boolean lit =
                litAgainst.isPresent() && !litAgainst.get().cell(at).content().equals(cell.content());
        if (heat.isPresent() || lit) {
            fill(
                    heat.isPresent()
                            ? palette.heat(shading.isChange() ? shading : Shading.AMOUNT, heat.getAsDouble())
                            : palette.lit(),
                    at,
                    last);
        }
        if (lit) {
            grid.fill(palette.curve(4), x, y, 3, height);
        }
        for (Mark mark : grid.metrics().showsNumbers() ? cell.marks() : List.<Mark>of()) {
            GridPainter.mark(grid.canvas(), mark.shape(), palette, x, y, width, height);
        }
    }

    private void fill(int colour, Position first, Position last) {
        grid.fill(
                colour,
                grid.x(first.column()),
                grid.y(first.row()),
                grid.x(last.column() + 1) - grid.x(first.column()) - 1,
                grid.y(last.row() + 1) - grid.y(first.row()) - 1);
    }
}
