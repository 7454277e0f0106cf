package levelwright.workbook.structure;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellValue;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;

/** Finds the header over a text. The text above it is mostly the entry before it, so that says nothing. */
final class TextHeaders {
    private final Calculation saved;
    private final Workbook workbook;
    private final Function<CellAddress, Optional<CellAddress>> headerOfNumber;

    /** For each text in a table of texts, the index of the header that starts its column, and otherwise −1. */
    private final int[] tops;

    TextHeaders(Calculation saved, Function<CellAddress, Optional<CellAddress>> headerOfNumber) {
        this.saved = saved;
        this.headerOfNumber = headerOfNumber;
        workbook = saved.workbook();
        tops = new int[workbook.cells().size()];
        // The cells above have lower indexes, so their headers are known by then.
        for (int index = 0; index < tops.length; index++) {
            CellAddress cell = workbook.address(index);
            int above = workbook.indexOf(cell.plus(-1, 0));
            if (above < 0 && !workbook.style(cell).bold()) {
                above = workbook.indexOf(cell.plus(-2, 0));
            }
            boolean text = saved.value(index) instanceof CellValue.Text;
            tops[index] = !text ? -1 : above >= 0 && tops[above] >= 0 ? tops[above] : isAmongHeaders(cell) ? index : -1;
        }
    }

    /** One of three labels side by side. */
    private boolean isAmongHeaders(CellAddress cell) {
        return IntStream.rangeClosed(-2, 0)
                .anyMatch(from -> IntStream.range(from, from + 3)
                        .allMatch(side -> Words.isLabel(saved.value(cell.plus(0, side)))));
    }

    /** If its row has numbers, their headers show where its own is. Empty for a header itself. */
    Optional<CellAddress> over(CellAddress cell) {
        for (int step = 1; step <= Labels.MAX_DISTANCE; step++) {
            for (CellAddress beside : List.of(cell.plus(0, step), cell.plus(0, -step))) {
                if (saved.isNumber(workbook.indexOf(beside))) {
                    return headerOfNumber
                            .apply(beside)
                            .map(header -> new CellAddress(cell.sheet(), header.row(), cell.column()))
                            .filter(header -> Words.isLabel(saved.value(header)));
                }
            }
        }
        int index = workbook.indexOf(cell);
        return tops[index] < 0 || tops[index] == index ? Optional.empty() : Optional.of(workbook.address(tops[index]));
    }
}
