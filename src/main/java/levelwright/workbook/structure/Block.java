package levelwright.workbook.structure;

import java.util.List;
import java.util.Optional;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;

/**
 * A table within a sheet: some lines of numbers that can be drawn as curves.
 *
 * @param drawnOn the sheet on which the workbook has its chart, and otherwise that of its numbers
 * @param title that of the workbook's own chart; mostly empty
 * @param keys the numbers or the names along which the lines run, if there are any
 */
public record Block(
        Kind kind, int drawnOn, String title, Direction direction, Optional<CellArea> keys, List<Series> series) {
    public enum Kind {
        /** The workbook has a chart of it. */
        CHART,
        TABLE,
        /** One formula over two axes. */
        GRID
    }

    /** {@code computed} is false for a line of typed numbers. */
    public record Series(String name, CellArea cells, boolean computed) {}

    public int sheet() {
        return series.get(0).cells().sheet();
    }

    public Optional<Series> seriesAt(CellAddress cell) {
        return series.stream().filter(line -> line.cells().contains(cell)).findFirst();
    }

    public boolean contains(CellAddress cell) {
        return seriesAt(cell).isPresent()
                || keys.filter(area -> area.contains(cell)).isPresent();
    }

    /** From its first line to its last. */
    public CellArea area() {
        return CellArea.between(
                series.get(0).cells().first(),
                series.get(series.size() - 1).cells().last());
    }
}
