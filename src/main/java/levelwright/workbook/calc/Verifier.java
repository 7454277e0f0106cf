package levelwright.workbook.calc;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.FormulaText;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.call.SheetFunction;

/**
 * Computes every formula of a file as it was saved, and compares each with its saved result. Agreeing shows only that a
 * formula is right at the saved inputs, so this is the second guard. The first is the live list, {@link Functions}.
 */
final class Verifier implements CalculationRun.Policy {
    /** Programs differ in the last digits of a long sum, and some save only 15 or even 10. */
    private static final double RELATIVE_TOLERANCE = 1e-9;

    private static final double NEAR_ZERO = 1e-12;

    private final FormulaGraph graph;
    private final Workbook workbook;
    private final CellValue[] values;
    private final SortedMap<CellAddress, Verification.NotLive> notLive = new TreeMap<>();
    private final Set<CellAddress> random = new HashSet<>();
    private final Map<String, Verification.NotLive> reasons = new HashMap<>();
    private final ProgressMonitor monitor;
    private final Spills spills;
    private boolean savedEmptyForZero;
    private int done;

    Verifier(FormulaGraph graph, ProgressMonitor monitor) {
        this.graph = graph;
        this.monitor = monitor;
        workbook = graph.workbook();
        values = workbook.cells().stream().map(SheetCell::value).toArray(CellValue[]::new);
        spills = new Spills(graph, workbook, false);
        IndexSet all = new IndexSet(values.length);
        graph.order().forEach(all::add);
        new CalculationRun(graph, values, all, this, spills, monitor).run();
        distrustCopies();
    }

    Verification verification() {
        int unchecked = (int) graph.order()
                .mapToObj(workbook::cell)
                .filter(cell -> !hasSavedResult(cell) && !notLive.containsKey(cell.address()))
                .count();
        return new Verification(
                graph.formulaCount(), unchecked, Collections.unmodifiableSortedMap(notLive), Set.copyOf(random));
    }

    Calculation calculation() {
        return new Calculation(graph, Map.of(), values);
    }

    /** The spills that need more cells than the file gives them, as in a file that a script wrote. */
    Map<CellAddress, CellArea> grown() {
        return spills.resized();
    }

    /** Whether the file has an empty result where Excel would give 0, as Google Sheets does. */
    boolean suggestsGoogle() {
        return savedEmptyForZero;
    }

    @Override
    public Optional<CellValue> fixed(int index) {
        monitor.progress(Math.min(1, (double) done++ / graph.formulaCount()));
        return Optional.empty();
    }

    @Override
    public CellValue computed(int index, CellValue result) {
        SheetCell cell = workbook.cell(index);
        if (!hasSavedResult(cell)) {
            return result;
        }
        if (graph.formula(workbook.firstOfArray(index)).is(SheetFunction.Trait.VOLATILE)) {
            random.add(cell.address());
            return cell.value();
        }
        if (agree(result, cell.value())) {
            return result;
        }
        savedEmptyForZero |= result.equals(CellValue.of(0)) && cell.value().equals(CellValue.Text.EMPTY);
        boolean decimalComma = result instanceof CellValue.Text
                && cell.value() instanceof CellValue.Text
                && result.plain().replace('.', ',').equals(cell.value().plain().replace('.', ','));
        String reason = decimalComma
                ? "it joins numbers into text, and your file wrote them with a decimal comma"
                : "it gives " + described(result) + " here, but your file saved " + described(cell.value());
        return setAside(index, Verification.Cause.DISAGREES, reason);
    }

    private static String described(CellValue value) {
        if (value.plain().isEmpty()) {
            return "nothing";
        }
        return (value instanceof CellValue.Text ? "the text " : "") + Names.quote(value.plain());
    }

    @Override
    public CellValue failed(int index, String reason) {
        return setAside(index, Verification.Cause.CANNOT_COMPUTE, reason);
    }

    @Override
    public CellValue readUnknown(int index, CellValue.Unknown cause) {
        return hasSavedResult(workbook.cell(index))
                ? failed(index, "it reads a cell that is unknown: " + cause.reason())
                : cause;
    }

    private CellValue setAside(int index, Verification.Cause cause, String reason) {
        SheetCell cell = workbook.cell(index);
        notLive.put(cell.address(), reasons.computeIfAbsent(reason, first -> new Verification.NotLive(cause, reason)));
        return hasSavedResult(cell) ? cell.value() : Recalculation.unknown(workbook, index, reason);
    }

    /** In an array that has a result, a cell with none is empty. */
    private boolean hasSavedResult(SheetCell cell) {
        return !(cell.value() instanceof CellValue.Blank)
                || (cell.continuesArray() && !(workbook.savedValue(cell.filled().first()) instanceof CellValue.Blank));
    }

    private static boolean agree(CellValue result, CellValue saved) {
        if (asNumber(result) instanceof CellValue.Numeric ours && asNumber(saved) instanceof CellValue.Numeric theirs) {
            return Math.abs(ours.number() - theirs.number())
                    <= Math.max(NEAR_ZERO, RELATIVE_TOLERANCE * Math.abs(theirs.number()));
        }
        // LibreOffice saves other error codes than Excel for the same mistake, and no file tells empty from "".
        return result.equals(saved)
                || (result instanceof CellValue.ErrorValue && saved instanceof CellValue.ErrorValue)
                || (result.plain().equals(saved.plain())
                        && (saved.plain().isEmpty() || saved instanceof CellValue.ErrorValue));
    }

    /** LibreOffice saves TRUE as 1 unless the cell has the logical format. */
    private static CellValue asNumber(CellValue value) {
        return value instanceof CellValue.Logical logical ? CellValue.of(logical.on() ? 1 : 0) : value;
    }

    /** If a formula differs in one cell, then its copies and the rest of its array may agree only by luck. */
    private void distrustCopies() {
        Map<Object, CellAddress> differing = new HashMap<>();
        notLive.forEach((cell, why) -> {
            if (why.cause() == Verification.Cause.DISAGREES) {
                differing.putIfAbsent(family(workbook.at(cell).orElseThrow()), cell);
            }
        });
        for (int index : differing.isEmpty() ? new int[0] : graph.order().toArray()) {
            SheetCell cell = workbook.cell(index);
            CellAddress copy = differing.get(family(cell));
            if (copy != null && hasSavedResult(cell) && !notLive.containsKey(cell.address())) {
                values[index] = failed(index, "the same formula differs from your file in " + workbook.name(copy));
                random.remove(cell.address());
            }
        }
    }

    /** Plain arithmetic has no family. Where it differs, the saved result is merely out of date. */
    private static Object family(SheetCell cell) {
        if (cell.filled().size() > 1) {
            return cell.filled();
        }
        FormulaText text = FormulaText.of(cell.formula());
        boolean plain = text.tokens().stream()
                .noneMatch(token -> token.kind() == FormulaText.Kind.FUNCTION
                        || token.text().equals("&"));
        return plain ? cell.address() : cell.pattern();
    }
}
