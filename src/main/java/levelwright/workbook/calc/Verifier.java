package levelwright.workbook.calc;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellValue;
import levelwright.workbook.FormulaText;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import org.jspecify.annotations.Nullable;

/** Computes every formula of a file as it was saved, and compares each with its saved result. */
final class Verifier implements CalculationRun.Policy {
    /** Programs differ in the last digits of a long sum, and some save only 15 or even 10. */
    private static final double RELATIVE_TOLERANCE = 1e-9;

    private static final double NEAR_ZERO = 1e-12;
    /** Keeps opening to a few seconds. */
    private static final long MOST_READS_IN_ALL = 200_000_000;

    private final FormulaGraph graph;
    private final Workbook workbook;
    private final CellValue[] values;
    private final SortedMap<CellAddress, Verification.NotLive> notLive = new TreeMap<>();
    private final Set<CellAddress> random = new HashSet<>();
    private final Map<String, Verification.NotLive> reasons = new HashMap<>();
    private final ProgressMonitor monitor;
    private @Nullable CalculationRun run;
    private int done;

    Verifier(FormulaGraph graph, ProgressMonitor monitor) {
        this.graph = graph;
        this.monitor = monitor;
        workbook = graph.workbook();
        values = workbook.cells().stream().map(SheetCell::value).toArray(CellValue[]::new);
    }

    Verification verify() {
        IndexSet all = new IndexSet(values.length);
        graph.order().forEach(all::add);
        run = new CalculationRun(graph, values, all, this, monitor);
        run.run();
        distrustCopies();
        int unchecked = (int) graph.order()
                .mapToObj(workbook::cell)
                .filter(cell -> !hasSavedResult(cell) && !notLive.containsKey(cell.address()))
                .count();
        return new Verification(
                graph.formulaCount(), unchecked, Collections.unmodifiableSortedMap(notLive), Set.copyOf(random));
    }

    CellValue[] values() {
        return values;
    }

    @Override
    public Optional<CellValue> fixed(int index) {
        monitor.progress((double) done++ / graph.formulaCount());
        return requireNonNull(run).allReads() > MOST_READS_IN_ALL
                ? Optional.of(failed(
                        index,
                        Numbers.fill(
                                "the workbook's formulas together read more than the limit of {} cells",
                                MOST_READS_IN_ALL)))
                : Optional.empty();
    }

    @Override
    public CellValue computed(int index, CellValue result) {
        SheetCell cell = workbook.cell(index);
        if (!hasSavedResult(cell)) {
            return result;
        }
        if (graph.formula(index).is(CompiledFormula.Trait.VOLATILE)) {
            random.add(cell.address());
            return cell.value();
        }
        if (agree(result, cell.value())) {
            return result;
        }
        boolean decimalComma = result instanceof CellValue.Text
                && result.plain().replace('.', ',').equals(cell.value().plain().replace('.', ','));
        return setAside(
                index,
                Verification.Cause.DISAGREES,
                decimalComma
                        ? "it joins numbers into text, and your file wrote them with a decimal comma"
                        : "it gives " + Names.quote(result.plain()) + " here, but your file saved "
                                + Names.quote(cell.value().plain()));
    }

    @Override
    public CellValue failed(int index, String reason) {
        return setAside(index, Verification.Cause.CANNOT_COMPUTE, reason);
    }

    @Override
    public CellValue readUnknown(int index, CellValue.Unknown cause) {
        return hasSavedResult(workbook.cell(index)) ? failed(index, "it reads a cell that is unknown") : cause;
    }

    private CellValue setAside(int index, Verification.Cause cause, String reason) {
        SheetCell cell = workbook.cell(index);
        notLive.put(cell.address(), reasons.computeIfAbsent(reason, first -> new Verification.NotLive(cause, reason)));
        return hasSavedResult(cell) ? cell.value() : WorkbookCalculator.unknown(workbook, index, reason);
    }

    private static boolean hasSavedResult(SheetCell cell) {
        return !cell.value().equals(CellValue.Blank.VALUE);
    }

    private static boolean agree(CellValue result, CellValue saved) {
        if (asNumber(result) instanceof CellValue.Numeric ours && asNumber(saved) instanceof CellValue.Numeric theirs) {
            return Math.abs(ours.number() - theirs.number())
                    <= Math.max(NEAR_ZERO, RELATIVE_TOLERANCE * Math.abs(theirs.number()));
        }
        // LibreOffice saves other error codes than Excel for the same mistake.
        return result.equals(saved)
                || (result instanceof CellValue.ErrorValue && saved instanceof CellValue.ErrorValue);
    }

    /** LibreOffice saves TRUE as 1 unless the cell has the logical format. */
    private static CellValue asNumber(CellValue value) {
        return value instanceof CellValue.Logical logical ? CellValue.of(logical.on() ? 1 : 0) : value;
    }

    /** If an intricate formula differs in one cell, then its copies may agree only by luck, with today's inputs. */
    private void distrustCopies() {
        Map<String, CellAddress> differing = new HashMap<>();
        int[] intricate = graph.order()
                .filter(index -> graph.formula(index).is(CompiledFormula.Trait.INTRICATE))
                .toArray();
        for (int index : intricate) {
            Verification.NotLive known = notLive.get(workbook.cell(index).address());
            if (known != null && known.cause() == Verification.Cause.DISAGREES) {
                differing.putIfAbsent(pattern(index), workbook.cell(index).address());
            }
        }
        for (int index : differing.isEmpty() ? new int[0] : intricate) {
            SheetCell cell = workbook.cell(index);
            CellAddress copy = differing.get(pattern(index));
            if (copy != null && hasSavedResult(cell) && !notLive.containsKey(cell.address())) {
                setAside(
                        index,
                        Verification.Cause.CANNOT_COMPUTE,
                        "the same formula differs from your file in " + workbook.name(copy));
            }
        }
    }

    private String pattern(int index) {
        return FormulaText.of(workbook.cell(index).formula())
                .pattern(workbook.cell(index).address());
    }
}
