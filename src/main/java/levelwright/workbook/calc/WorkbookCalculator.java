package levelwright.workbook.calc;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellEntry;
import levelwright.workbook.CellStyle;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;

/** Calculates one workbook under any typed entries. Any thread may use it, since all that it hands out is immutable. */
public final class WorkbookCalculator {
    private final Workbook workbook;
    private final Verification verification;
    private final Calculation saved;
    /** The next calculation starts from this one, so that a slider costs only what depends on it. */
    private volatile Calculation latest;

    public WorkbookCalculator(Workbook workbook, ProgressMonitor monitor) {
        this.workbook = workbook;
        FormulaGraph graph = new FormulaGraph(workbook, null, monitor.part(0, 0.7));
        Verifier verifier = new Verifier(graph, monitor.part(0.7, 1));
        verification = verifier.verify();
        saved = new Calculation(graph, Map.of(), verifier.values());
        latest = saved;
    }

    public Workbook workbook() {
        return workbook;
    }

    public Verification verification() {
        return verification;
    }

    /** With nothing changed. */
    public Calculation asSaved() {
        return saved;
    }

    /** Refuses an entry that the cell cannot take. */
    public void check(CellAddress cell, CellEntry entry) {
        CellArea used = workbook.usedArea(cell.sheet());
        if (!used.contains(cell)) {
            throw new BadInputException(
                    "this sheet ends at " + used.last().a1() + "; add rows and columns in your spreadsheet");
        }
        CellArea array = workbook.at(cell).map(SheetCell::array).orElse(null);
        if (array != null) {
            throw new BadInputException(
                    "this cell belongs to the array formula in " + array.a1() + "; change that in your spreadsheet");
        }
        if (workbook.info().tables().stream()
                .anyMatch(table ->
                        table.area().contains(cell) && cell.row() < table.area().firstRow() + table.headerRows())) {
            throw new BadInputException("this cell names a column of an Excel table; rename it in your spreadsheet");
        }
        String problem = entry.isFormula()
                ? new FormulaCompiler(workbook, saved.graph().names())
                        .compile(new SheetCell(cell, CellValue.Blank.VALUE, entry.formula(), null, CellStyle.PLAIN))
                        .problem()
                : "";
        if (!problem.isEmpty()) {
            throw new BadInputException("this formula cannot be used, because " + problem);
        }
    }

    /** The result is the same whatever was calculated before. Each entry must differ from the file's. */
    public Calculation calculate(Map<CellAddress, CellEntry> entries, ProgressMonitor monitor) {
        Calculation start = entries.isEmpty() ? saved : latest;
        if (start.entries().equals(entries)) {
            return start;
        }
        Map<CellAddress, CellEntry> structure = structural(entries);
        if (!structure.equals(structural(start.entries()))) {
            start = structure.isEmpty()
                    ? saved
                    : moved(new FormulaGraph(workbook.with(structure), saved.graph(), monitor));
        }
        FormulaGraph graph = start.graph();
        Map<CellAddress, CellEntry> before = start.entries();
        int[] changed = Stream.concat(entries.keySet().stream(), before.keySet().stream())
                .filter(cell -> !Objects.equals(entries.get(cell), before.get(cell)))
                .mapToInt(graph.workbook()::indexOf)
                .toArray();
        CellValue[] values = start.copyOfValues();
        IndexSet pending = graph.affectedBy(changed);
        for (int index : changed) {
            SheetCell cell = graph.workbook().cell(index);
            if (!cell.isFormula()) {
                values[index] =
                        entries.getOrDefault(cell.address(), cell.entry()).value();
                pending.remove(index);
            }
        }
        new CalculationRun(graph, values, pending, new Recalculation(graph, entries), monitor).run();
        Calculation result = new Calculation(graph, entries, values);
        latest = result;
        return result;
    }

    /** The entries that change which cells are filled, or what a formula reads. */
    private Map<CellAddress, CellEntry> structural(Map<CellAddress, CellEntry> entries) {
        Map<CellAddress, CellEntry> found = new HashMap<>(entries);
        found.entrySet()
                .removeIf(entry -> !entry.getValue().isFormula()
                        && workbook.at(entry.getKey())
                                .filter(cell -> !cell.isFormula())
                                .isPresent());
        // A constant's value is no part of the structure, so dragging it needs no new graph.
        found.replaceAll((cell, entry) -> entry.isFormula() ? entry : CellEntry.of(CellValue.Blank.VALUE));
        return found;
    }

    /** The file's own values, at their indexes in another graph. */
    private Calculation moved(FormulaGraph graph) {
        return new Calculation(
                graph,
                Map.of(),
                graph.workbook().cells().stream()
                        .map(cell -> saved.value(cell.address()))
                        .toArray(CellValue[]::new));
    }

    static CellValue unknown(Workbook workbook, int index, String reason) {
        return new CellValue.Unknown(
                workbook.name(workbook.cell(index).address()) + " cannot be computed here, because " + reason);
    }

    /** A cell that is not live keeps its saved value only while no entry can reach it. */
    private final class Recalculation implements CalculationRun.Policy {
        private final FormulaGraph graph;
        private final Map<CellAddress, CellEntry> entries;
        private final IndexSet reached;

        Recalculation(FormulaGraph graph, Map<CellAddress, CellEntry> entries) {
            this.graph = graph;
            this.entries = entries;
            reached = verification.allAgree()
                    ? new IndexSet(0)
                    : graph.affectedBy(entries.keySet().stream()
                            .mapToInt(graph.workbook()::indexOf)
                            .toArray());
        }

        @Override
        public Optional<CellValue> fixed(int index) {
            CellAddress cell = graph.workbook().cell(index).address();
            if (verification.allAgree() || entries.containsKey(cell)) {
                return Optional.empty();
            }
            if (!reached.contains(index)) {
                return Optional.of(saved.value(cell));
            }
            return Optional.ofNullable(verification.notLive().get(cell))
                    .map(
                            notLive -> saved.value(cell) instanceof CellValue.Unknown
                                    ? saved.value(cell)
                                    : new CellValue.Unknown(
                                            workbook.name(cell) + " is not live, because " + notLive.reason()
                                                    + ". A cell that it may depend on has changed, so its saved value no longer holds"));
        }

        @Override
        public CellValue computed(int index, CellValue result) {
            return result;
        }

        @Override
        public CellValue failed(int index, String reason) {
            return unknown(graph.workbook(), index, reason);
        }

        @Override
        public CellValue readUnknown(int index, CellValue.Unknown cause) {
            return cause;
        }
    }
}
