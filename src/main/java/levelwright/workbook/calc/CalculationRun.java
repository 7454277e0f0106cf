package levelwright.workbook.calc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.ArrayRange;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellStyle;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.syntax.ParsedFormula;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.Grid;
import org.jspecify.annotations.Nullable;

/** Computes some of a workbook's formulas, and stores each result in an array of values. One thread may use it. */
final class CalculationRun {
    /** Keeps a calculation to a few seconds. */
    private static final long MAX_STEPS_IN_ALL = 200_000_000;

    private static final int CELLS_NAMED_IN_CYCLE = 4;
    private static final int[] NO_RUNS = {};

    /** Decides what each formula's cell gets. It is asked for every cell of an array formula. */
    interface Policy {
        /** A value to take in place of computing the formula. */
        Optional<CellValue> fixed(int index);

        default CellValue computed(int index, CellValue result) {
            return result;
        }

        /** {@code reason} can follow "because". */
        CellValue failed(int index, String reason);

        /** The formula reads a cell that is unknown. */
        default CellValue readUnknown(int index, CellValue.Unknown cause) {
            return cause;
        }
    }

    /** Stops a formula that needs a cell with no value. */
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Stop() {
            super(null, null, false, false);
        }
    }

    /** A formula that is being computed, and the cells that it is waiting for. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Waiting(int index, int[] runs) {}

    private final FormulaGraph graph;
    private final Workbook workbook;
    private final CellValue[] values;
    private final IndexSet pending;
    private final IndexSet unknown;
    private final Policy policy;
    private final Spills spills;
    private final ProgressMonitor monitor;
    private final FormulaEvaluator evaluator;

    /** Latest first. */
    private final Deque<Waiting> waiting = new ArrayDeque<>();

    private final IndexSet isWaiting;

    /** The cells that stopped the current formula. */
    private int[] stoppedBy = NO_RUNS;

    /** While {@link #addReaders} is at work: the cells found so far, and whether the current formula has read one. */
    private @Nullable IndexSet traced;

    private boolean readTraced;

    /** While {@link #cellsRead} is at work. */
    private @Nullable Set<Integer> recorded;

    /** {@code pending} holds the cells to compute, and is used up. {@code spills} is told what each spill needs. */
    CalculationRun(
            FormulaGraph graph,
            CellValue[] values,
            IndexSet pending,
            Policy policy,
            Spills spills,
            ProgressMonitor monitor) {
        this.graph = graph;
        this.values = values;
        this.pending = pending;
        this.policy = policy;
        this.spills = spills;
        this.monitor = monitor;
        workbook = graph.workbook();
        isWaiting = new IndexSet(values.length);
        unknown = new IndexSet(values.length);
        for (int index = 0; index < values.length; index++) {
            if (values[index] instanceof CellValue.Unknown && !pending.contains(index)) {
                unknown.add(index);
            }
        }
        evaluator = new FormulaEvaluator(graph, this);
    }

    /** False if it ran out of steps, and left some formulas uncomputed. */
    boolean run() {
        graph.order().filter(pending::contains).forEach(this::computeWithWhatItReads);
        return evaluator.allSteps() <= MAX_STEPS_IN_ALL;
    }

    /** Computes these formulas once more, in this order, with the random numbers of one of many runs. */
    void runAgain(int[] formulas, int run) {
        evaluator.beginRun(run);
        for (int index : formulas) {
            pending.add(index);
            unknown.remove(index);
        }
        for (int index : formulas) {
            if (pending.contains(index)) {
                computeWithWhatItReads(index);
            }
        }
    }

    /**
     * Computes these formulas once, and adds to {@code found} each that really reads one of its cells. Any other reads the same
     * cells in every run, and so gives the same result.
     */
    void addReaders(int[] formulas, IndexSet found) {
        traced = found;
        runAgain(formulas, 0);
        traced = null;
    }

    /** What the last run cost. */
    long steps() {
        return evaluator.allSteps();
    }

    /** A formula such as INDIRECT may read one that comes later in the order. It then waits, and is tried again. */
    private void computeWithWhatItReads(int first) {
        push(first, NO_RUNS);
        while (!waiting.isEmpty()) {
            monitor.checkCancelled();
            Waiting top = waiting.element();
            int needed = pending.firstIn(top.runs);
            if (needed >= 0 && isWaiting.contains(needed)) {
                failCycle(needed);
            } else if (needed >= 0) {
                push(needed, NO_RUNS);
            } else {
                boolean done = !pending.contains(top.index) || tryToCompute(top.index);
                pop();
                if (!done) {
                    push(top.index, stoppedBy);
                }
            }
        }
    }

    private void push(int index, int[] runs) {
        waiting.push(new Waiting(index, runs));
        isWaiting.add(index);
    }

    private int pop() {
        int index = waiting.pop().index;
        isWaiting.remove(index);
        return index;
    }

    /** False if it must wait for the cells that stopped it. */
    private boolean tryToCompute(int index) {
        SheetCell cell = workbook.cell(index);
        if (traced != null) {
            // What is not computed may have read anything, and a remembered result would hide what it read.
            readTraced = policy.fixed(index).isPresent();
            evaluator.forget();
        }
        if (cell.continuesArray()) {
            // The array's first cell fills the others. If that is not to be computed, this one keeps its value.
            int first = workbook.firstOfArray(index);
            stoppedBy = new int[] {first, first + 1};
            if (!pending.contains(first)) {
                store(index, values[index]);
            }
            return !pending.contains(first);
        }
        if (policy.fixed(index).isPresent()) {
            fill(index, each -> policy.fixed(each).orElseThrow());
            return true;
        }
        try {
            compute(index, cell);
        } catch (Stop stop) {
            if (pending.containsAny(stoppedBy)) {
                return false;
            }
            CellValue.Unknown cause = (CellValue.Unknown) values[unknown.firstIn(stoppedBy)];
            fill(index, each -> policy.readUnknown(each, cause));
        } catch (CannotComputeException e) {
            fill(index, each -> policy.failed(each, e.reason()));
        } catch (StackOverflowError e) {
            fill(index, each -> policy.failed(each, "it is nested too deeply"));
        } catch (IllegalArgumentException | IllegalStateException e) {
            // A library gave up on these values. That must not keep the rest of the workbook from opening.
            fill(index, each -> policy.failed(each, "one of its functions cannot handle these values"));
        }
        return true;
    }

    private void compute(int index, SheetCell cell) {
        ParsedFormula formula = graph.formula(index);
        if (!formula.problem().isEmpty()) {
            throw new CannotComputeException(formula.problem());
        }
        if (evaluator.allSteps() > MAX_STEPS_IN_ALL) {
            throw new CannotComputeException(Numbers.fill(
                    "the workbook's formulas together read or compute more than the limit of {} values",
                    MAX_STEPS_IN_ALL));
        }
        Operand result = evaluator.evaluate(cell, formula.root());
        if (cell.array() == null) {
            store(index, policy.computed(index, shown((CellValue) result)));
            return;
        }
        Grid array = cell.spills() ? spills.place(cell, Grid.of(result), values) : Grid.of(result);
        fill(index, each -> {
            int row = workbook.address(each).row() - cell.address().row();
            int column = workbook.address(each).column() - cell.address().column();
            boolean past = cell.spills() && (row >= array.height() || column >= array.width());
            return policy.computed(each, past ? CellValue.Blank.VALUE : shown(array.stretched(row, column)));
        });
    }

    /** A formula that is in no cell, as an array formula's first value. Nothing is stored. */
    CellValue computeAside(ParsedFormula formula, CellAddress own, long maxSteps) {
        ArrayRange array = new ArrayRange(CellArea.of(own), false);
        return aside(new SheetCell(own, CellValue.Blank.VALUE, "", array, CellStyle.PLAIN), formula, maxSteps);
    }

    private CellValue aside(SheetCell cell, ParsedFormula formula, long maxSteps) {
        if (formula.problem().isEmpty() && evaluator.allSteps() <= maxSteps) {
            try {
                return Grid.of(evaluator.evaluate(cell, formula.root())).stretched(0, 0);
            } catch (Stop
                    | CannotComputeException
                    | StackOverflowError
                    | IllegalArgumentException
                    | IllegalStateException e) {
                // The same causes leave a cell's formula unknown.
            }
        }
        return new CellValue.Unknown("it cannot be computed here");
    }

    /** The cells that a formula reads now, in the order of reading. Empty if it cannot be computed. Nothing is stored. */
    Optional<Set<Integer>> cellsRead(int index, long maxSteps) {
        Set<Integer> read = new LinkedHashSet<>();
        recorded = read;
        evaluator.forget();
        boolean computed = !(aside(workbook.cell(index), graph.formula(index), maxSteps) instanceof CellValue.Unknown);
        recorded = null;
        return computed ? Optional.of(read) : Optional.empty();
    }

    /** A formula that gives an empty cell shows 0 in Excel, and stays empty in Google Sheets. */
    private CellValue shown(CellValue result) {
        return result instanceof CellValue.Blank && !graph.compiler().isGoogle() ? CellValue.of(0) : result;
    }

    /** Stores a value for a formula's cell, or for each cell of its array. */
    private void fill(int index, IntFunction<CellValue> value) {
        SheetCell cell = workbook.cell(index);
        workbook.indexesIn(cell.filled()).forEach(each -> store(each, value.apply(each)));
        if (cell.spills() && values[index] instanceof CellValue.Unknown) {
            spills.placeUnknown(cell, graph.formula(index).is(SheetFunction.Trait.GIVES_ROWS), values);
        }
    }

    private void store(int index, CellValue value) {
        values[index] = value;
        pending.remove(index);
        if (traced != null && (readTraced || value instanceof CellValue.Unknown)) {
            traced.add(index);
        }
        if (value instanceof CellValue.Unknown) {
            unknown.add(index);
        }
    }

    /** Stops the formula unless the cell has its value. */
    CellValue read(int index) {
        if (recorded != null) {
            recorded.add(index);
        }
        readTraced |= traced != null && traced.contains(index);
        if (pending.contains(index) || values[index] instanceof CellValue.Unknown) {
            require(new int[] {index, index + 1});
        }
        return values[index];
    }

    /** The same for runs of cells, as {@link Workbook#runs} gives them. */
    void require(int[] runs) {
        readTraced |= traced != null && traced.containsAny(runs);
        if (pending.containsAny(runs) || unknown.containsAny(runs)) {
            stoppedBy = runs;
            throw new Stop();
        }
    }

    private void failCycle(int start) {
        List<Integer> cycle = new ArrayList<>();
        do {
            cycle.add(pop());
        } while (cycle.get(cycle.size() - 1) != start);
        Collections.sort(cycle);
        List<String> names = new Lists.OnDemand<>(cycle.size(), at -> workbook.name(workbook.address(cycle.get(at))));
        String reason = "it is in a circular reference, through " + Names.brief(names, CELLS_NAMED_IN_CYCLE);
        cycle.stream()
                .filter(pending::contains)
                .forEach(index -> fill(workbook.firstOfArray(index), each -> policy.failed(each, reason)));
    }
}
