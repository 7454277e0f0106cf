package levelwright.workbook.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import levelwright.style.Colours;
import levelwright.workbook.Appearance;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellStyle;
import levelwright.workbook.ConditionalFormat;
import levelwright.workbook.WorkbookLimits;

/** Packs a sheet's rows and columns into an {@link Appearance}, in either file format. They must come in order. */
final class AppearanceBuilder {
    private final NavigableMap<Integer, Appearance.Row> rows = new TreeMap<>();
    private final NavigableMap<Integer, Appearance.Column> columns = new TreeMap<>();
    private final List<Appearance.Run> runs = new ArrayList<>();
    private Optional<CellStyle> rowStyle = Optional.empty();
    private int row = -1;
    private double height;
    private int runsKept;

    void columns(int first, int last, Appearance.Column column) {
        if (0 <= first && first <= last && first < CellArea.MAX_COLUMNS) {
            columns.put(first, column);
            columns.put(Math.min(last, CellArea.MAX_COLUMNS) + 1, Appearance.Column.PLAIN);
        }
    }

    /** {@code style} is that of the cells that the row does not list. */
    void startRow(int next, double nextHeight, Optional<CellStyle> style) {
        endRow();
        row = next;
        height = Math.max(0, nextHeight);
        rowStyle = style;
    }

    void addEmpty(int column, CellStyle style) {
        Appearance.Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        if (last != null && last.lastColumn() == column - 1 && last.style().equals(style)) {
            runs.set(runs.size() - 1, new Appearance.Run(last.firstColumn(), column, style));
        } else {
            runs.add(new Appearance.Run(column, column, style));
        }
    }

    /** A row that is like the one above takes no memory, as in the thousand that Google Sheets pads a sheet with. */
    private void endRow() {
        rowStyle.ifPresent(style -> runs.add(new Appearance.Run(0, CellArea.MAX_COLUMNS - 1, style)));
        if (row >= 0 && runsKept < WorkbookLimits.STYLE_RUNS) {
            Appearance.Row own = new Appearance.Row(height, List.copyOf(runs));
            Map.Entry<Integer, Appearance.Row> above = rows.lowerEntry(row);
            rows.remove(row);
            if (!own.equals(above == null ? Appearance.Row.PLAIN : above.getValue())) {
                rows.put(row, own);
                runsKept += 1 + runs.size();
            }
            rows.put(row + 1, Appearance.Row.PLAIN);
        }
        runs.clear();
    }

    Appearance build(Appearance.Window window, List<Appearance.Banding> tables, List<ConditionalFormat> formats) {
        endRow();
        return new Appearance(rows, columns, window, tables, formats);
    }

    /** A data bar or a colour scale. Empty if it lacks a threshold or a colour. */
    static Optional<ConditionalFormat.Rule> scale(
            boolean isBar, List<ConditionalFormat.Threshold> thresholds, List<Integer> colours) {
        if (thresholds.size() < 2
                || colours.size() < (isBar ? 1 : thresholds.size())
                || colours.contains(Colours.NONE)) {
            return Optional.empty();
        }
        return Optional.of(
                isBar
                        ? new ConditionalFormat.DataBar(thresholds.get(0), thresholds.get(1), colours.get(0))
                        : new ConditionalFormat.ColourScale(thresholds, colours));
    }
}
