package levelwright.workbook.structure;

import java.util.HashMap;
import java.util.Map;
import levelwright.workbook.CellAddress;
import levelwright.workbook.Workbook;

/** Says which formulas are copies of each other, as filling down or across makes them. */
final class FormulaPatterns {
    private final Workbook workbook;
    private final int[] patterns;

    FormulaPatterns(Workbook workbook) {
        this.workbook = workbook;
        Map<String, Integer> numbers = new HashMap<>();
        patterns = workbook.cells().stream()
                .mapToInt(cell ->
                        cell.isFormula() ? numbers.computeIfAbsent(cell.pattern(), first -> numbers.size()) : -1)
                .toArray();
    }

    /** The same number for all copies of a formula; −1 for a cell without one. */
    int of(int index) {
        return index < 0 ? -1 : patterns[index];
    }

    int of(CellAddress cell) {
        return of(workbook.indexOf(cell));
    }
}
