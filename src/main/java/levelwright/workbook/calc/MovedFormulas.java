package levelwright.workbook.calc;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.rows.RowEdit;
import levelwright.workbook.rows.RowEdits;
import levelwright.workbook.syntax.ArrayUse;
import levelwright.workbook.syntax.FormulaCompiler;

/**
 * Carries what is known of a file's formulas over to a copy in which rows were added or deleted. The saved results may no
 * longer hold there, so they cannot be checked again. It also finds the formulas that the edits disturb.
 */
final class MovedFormulas implements CalculationRun.Policy {
    private static final Pattern ASKS_PLACE = Pattern.compile("(?i)\\b(ROW|CELL)\\(");

    private final FormulaGraph graph;
    private final Workbook workbook;
    private final RowEdits edits;
    private final CellValue[] saved;
    private final SortedMap<CellAddress, Verification.NotLive> notLive = new TreeMap<>();
    private final Set<CellAddress> random = new HashSet<>();
    private final Set<CellAddress> disturbed = new HashSet<>();
    private int unchecked;

    MovedFormulas(Calculation file, Verification checked, Workbook moved, RowEdits edits, ProgressMonitor monitor) {
        this.edits = edits;
        workbook = moved;
        graph = new FormulaGraph(
                moved, new FormulaCompiler(moved, file.graph().compiler().isGoogle()), null, monitor);
        checked.notLive().forEach((cell, why) -> edits.later(cell).ifPresent(later -> notLive.put(later, why)));
        checked.random().forEach(cell -> edits.later(cell).ifPresent(random::add));
        saved = moved.cells().stream().map(SheetCell::value).toArray(CellValue[]::new);
        IndexSet all = new IndexSet(saved.length);
        graph.order().forEach(index -> {
            all.add(index);
            int earlier = edits.earlier(moved.address(index))
                    .map(file.workbook()::indexOf)
                    .orElse(-1);
            if (earlier >= 0) {
                saved[index] = file.value(earlier);
            }
            if (earlier < 0 || (isFixed(index) && mayDiffer(file.graph(), earlier, index))) {
                disturb(index);
            }
            boolean unsaved = moved.cell(index).value() instanceof CellValue.Blank;
            unchecked += checked.unchecked() > 0 && unsaved && !notLive.containsKey(moved.address(index)) ? 1 : 0;
        });
        // For a live formula the surest way to tell is to compute it.
        Spills spills = new Spills(graph, moved, true);
        new CalculationRun(graph, saved.clone(), all, this, spills, monitor).run();
        disturbed.addAll(spills.resized().keySet());
    }

    /** Each formula has the result that it had in the file. */
    Calculation asInFile() {
        return new Calculation(graph, Map.of(), saved);
    }

    Verification verification() {
        return new Verification(
                graph.formulaCount(), unchecked, Collections.unmodifiableSortedMap(notLive), Set.copyOf(random));
    }

    /** The formulas whose results in the file may no longer hold. */
    Set<CellAddress> disturbed() {
        return Set.copyOf(disturbed);
    }

    private void disturb(int index) {
        disturbed.add(workbook.cell(index).filled().first());
    }

    private boolean isFixed(int index) {
        CellAddress first = workbook.cell(index).filled().first();
        return notLive.containsKey(first) || random.contains(first);
    }

    /** False only if the formula reads the very cells that it read, and cannot tell where they are. */
    private boolean mayDiffer(FormulaGraph file, int earlier, int index) {
        List<CellArea> before = file.reads(earlier);
        List<CellArea> after = graph.reads(index);
        SheetCell cell = workbook.cell(index);
        return before.size() != after.size()
                || cell.filled().size()
                        != file.workbook().cell(earlier).filled().size()
                || graph.formula(index).is(SheetFunction.Trait.READS_ANYTHING)
                || ASKS_PLACE.matcher(cell.formula()).find()
                || (cell.array() == null
                        && ArrayUse.takesOwnRow(graph.formula(index).root()))
                || IntStream.range(0, before.size())
                        .anyMatch(at -> before.get(at).size() != after.get(at).size() || isCut(before.get(at)));
    }

    private boolean isCut(CellArea read) {
        CellArea area = read;
        for (RowEdit edit : edits.edits()) {
            if (edit.cuts(area)) {
                return true;
            }
            area = edit.moved(area).orElse(area);
        }
        return false;
    }

    @Override
    public Optional<CellValue> fixed(int index) {
        return isFixed(index) ? Optional.of(saved[index]) : Optional.empty();
    }

    @Override
    public CellValue computed(int index, CellValue result) {
        if (!result.equals(saved[index])) {
            disturb(index);
        }
        return result;
    }

    @Override
    public CellValue failed(int index, String reason) {
        return computed(index, Recalculation.unknown(workbook, index, reason));
    }
}
