package levelwright.workbook.calc;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellEntry;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.Worksheet;

/** Every cell's value once some entries are typed into a workbook. Immutable. */
public final class Calculation {
    private final FormulaGraph graph;
    private final Map<CellAddress, CellEntry> entries;
    private final CellValue[] values;

    Calculation(FormulaGraph graph, Map<CellAddress, CellEntry> entries, CellValue[] values) {
        this.graph = graph;
        this.entries = Map.copyOf(entries);
        this.values = values;
    }

    /** With the typed formulas in place. A constant that was only changed keeps the file's value there. */
    public FormulaGraph graph() {
        return graph;
    }

    public Workbook workbook() {
        return graph.workbook();
    }

    public Map<CellAddress, CellEntry> entries() {
        return entries;
    }

    public CellValue value(CellAddress cell) {
        int index = graph.workbook().indexOf(cell);
        return index < 0 ? CellValue.Blank.VALUE : values[index];
    }

    /** By the cell's index in the workbook of {@link #graph}. */
    public CellValue value(int index) {
        return values[index];
    }

    /** False for −1, which stands for an empty cell. */
    public boolean isNumber(int index) {
        return index >= 0 && values[index] instanceof CellValue.Numeric;
    }

    /** What the cell holds now: its formula, or its constant. */
    public CellEntry entry(CellAddress cell) {
        CellEntry own = workbook().entry(cell);
        return own.isFormula() ? own : CellEntry.of(value(cell));
    }

    /** The workbook as its file would be read once it is handed back: with these values, and without the cleared cells. */
    public Workbook asWritten() {
        List<Worksheet> sheets = workbook().sheets().stream()
                .map(sheet -> new Worksheet(
                        sheet.layout(),
                        sheet.cells().stream()
                                .map(cell -> cell.withValue(value(cell.address())))
                                .filter(cell -> cell.isFormula() || !(cell.value() instanceof CellValue.Blank))
                                .toList()))
                .toList();
        return new Workbook(workbook().info(), sheets);
    }

    /** The same, with the typed constants in its workbook too, as if the file had them. */
    public Calculation withTypedConstants(ProgressMonitor monitor) {
        List<SheetCell> constants = entries.entrySet().stream()
                .filter(each -> !each.getValue().isFormula())
                .flatMap(each ->
                        workbook()
                                .at(each.getKey())
                                .map(cell -> cell.withValue(each.getValue().value()))
                                .stream())
                .toList();
        return constants.isEmpty()
                ? this
                : new Calculation(graph.of(workbook().with(constants), monitor), entries, values);
    }

    CellValue[] copyOfValues() {
        return values.clone();
    }

    /** The same values, at their indexes in the graph of a changed workbook. */
    Calculation movedTo(FormulaGraph other) {
        Stream<CellValue> moved = other.workbook().cells().stream().map(cell -> value(cell.address()));
        return new Calculation(other, entries, moved.toArray(CellValue[]::new));
    }

    /** The spills that have no room. They may have it after any change. */
    List<CellAddress> blockedSpills() {
        return graph.spills().stream()
                .map(SheetCell::address)
                .filter(cell -> value(cell).equals(CellValue.ErrorValue.SPILL))
                .toList();
    }

    /** From A1 to the last cell that a spill fills. */
    public CellArea spilledArea(int sheet) {
        return graph.spills().stream()
                .map(SheetCell::filled)
                .filter(area -> area.sheet() == sheet)
                .reduce(CellArea.of(new CellAddress(sheet, 0, 0)), CellArea::spanning);
    }
}
