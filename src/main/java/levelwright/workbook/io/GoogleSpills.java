package levelwright.workbook.io;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.SheetCell;
import levelwright.workbook.WorkbookLimits;

/** Joins each formula that Google Sheets exported as text to the cells that it spills into, which the file lists apart. */
final class GoogleSpills {
    private GoogleSpills() {}

    /** The cells of each such formula, by its first. A spill's empty cells are not in the file. */
    static Map<CellAddress, CellArea> find(List<SheetCell> cells) {
        if (cells.stream().noneMatch(cell -> GoogleFormula.of(cell.formula()).isPresent())) {
            return Map.of();
        }
        Map<CellAddress, CellArea> spills = new HashMap<>();
        // For each column, the formula whose spill may go on in the next row.
        Map<Integer, CellAddress> above = new HashMap<>();
        Map<Integer, Integer> lastFilledRow = new HashMap<>();
        CellAddress previous = null;
        CellAddress toTheLeft = null;
        for (SheetCell cell :
                cells.stream().sorted(Comparator.comparing(SheetCell::address)).toList()) {
            CellAddress address = cell.address();
            toTheLeft = previous != null && previous.row() == address.row() ? toTheLeft : null;
            CellAddress owner = GoogleFormula.of(cell.formula()).isPresent() ? address : null;
            if (GoogleFormula.isSpilled(cell.formula())) {
                boolean leftIsLater =
                        toTheLeft != null && toTheLeft.row() > lastFilledRow.getOrDefault(address.column(), -1);
                owner = leftIsLater || above.get(address.column()) == null ? toTheLeft : above.get(address.column());
            }
            if (owner != null) {
                spills.merge(owner, CellArea.of(address), CellArea::spanning);
            }
            above.put(address.column(), owner);
            lastFilledRow.put(address.column(), address.row());
            toTheLeft = owner;
            previous = address;
        }
        dropThoseOverOtherCells(spills, cells);
        return spills;
    }

    /** Where the guess covers a cell that is no part of a spill, the formula keeps only its own cell. */
    private static void dropThoseOverOtherCells(Map<CellAddress, CellArea> spills, List<SheetCell> cells) {
        Set<CellAddress> taken = cells.stream()
                .filter(cell -> !GoogleFormula.isSpilled(cell.formula()))
                .map(SheetCell::address)
                .collect(Collectors.toCollection(HashSet::new));
        for (CellAddress first : new TreeSet<>(spills.keySet())) {
            CellArea area = requireNonNull(spills.get(first));
            WorkbookLimits.check(area.size(), WorkbookLimits.FORMULAS, "formulas");
            if (!area.cells().skip(1).allMatch(taken::add)) {
                spills.put(first, CellArea.of(first));
            }
        }
    }
}
