package levelwright.workbook.calc;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellValue;
import org.apache.poi.util.LocaleUtil;

/** Computes some of a workbook's formulas, and stores each result in an array of values. One thread may use it. */
final class CalculationRun {
    static final int MOST_READS = 5_000_000;
    private static final int CELLS_NAMED_IN_CYCLE = 4;

    /** Decides what each formula's cell gets. */
    interface Policy {
        /** A value to take in place of computing the formula. */
        Optional<CellValue> fixed(int index);

        CellValue computed(int index, CellValue result);

        /** {@code reason} can follow "because". */
        CellValue failed(int index, String reason);

        /** The formula reads a cell that is unknown. */
        CellValue readUnknown(int index, CellValue.Unknown cause);
    }

    private final FormulaGraph graph;
    private final CellValue[] values;
    private final IndexSet pending;
    private final Policy policy;
    private final ProgressMonitor monitor;
    private final PoiEvaluator evaluator;
    /** The formulas that wait for another, latest first. */
    private final Deque<Integer> waiting = new ArrayDeque<>();

    private final IndexSet isWaiting;
    private long allReads;
    private int reads;
    /** The cell that stopped the current formula. It is noted here because POI's functions may swallow an exception. */
    private int stoppedBy = -1;

    /** {@code pending} holds the cells to compute, and is used up. */
    CalculationRun(FormulaGraph graph, CellValue[] values, IndexSet pending, Policy policy, ProgressMonitor monitor) {
        this.graph = graph;
        this.values = values;
        this.pending = pending;
        this.policy = policy;
        this.monitor = monitor;
        isWaiting = new IndexSet(values.length);
        evaluator = new PoiEvaluator(graph, this::read, this::countRead);
    }

    long allReads() {
        return allReads;
    }

    void run() {
        // POI keeps these for each thread. Results must not depend on the machine's language.
        LocaleUtil.setUserLocale(Locale.US);
        LocaleUtil.setUserTimeZone(LocaleUtil.TIMEZONE_UTC);
        try {
            graph.order().filter(pending::contains).forEach(this::computeWithWhatItReads);
        } finally {
            LocaleUtil.resetUserLocale();
            LocaleUtil.resetUserTimeZone();
        }
    }

    /** A formula such as INDIRECT may read one that comes later in the order. It then waits, and is tried again. */
    private void computeWithWhatItReads(int first) {
        push(first);
        while (!waiting.isEmpty()) {
            monitor.checkCancelled();
            int index = waiting.element();
            Optional<CellValue> result = policy.fixed(index).or(() -> tryToCompute(index));
            if (result.isPresent()) {
                pop(result.get());
            } else if (isWaiting.contains(stoppedBy)) {
                failCycle(stoppedBy);
            } else {
                push(stoppedBy);
            }
        }
    }

    private void push(int index) {
        waiting.push(index);
        isWaiting.add(index);
    }

    private void pop(CellValue value) {
        int index = waiting.pop();
        values[index] = value;
        isWaiting.remove(index);
        pending.remove(index);
    }

    /** Empty if it must wait for the cell that stopped it. */
    private Optional<CellValue> tryToCompute(int index) {
        CellValue result = CellValue.Blank.VALUE;
        String problem = graph.formula(index).problem();
        stoppedBy = -1;
        reads = 0;
        try {
            result = problem.isEmpty() ? evaluator.evaluate(index) : result;
        } catch (CannotComputeException e) {
            problem = e.reason();
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // POI sets aside the memory for a whole array at once, so nothing else is harmed when that fails.
            problem = e instanceof RuntimeException
                    ? "it uses a function or a value in a way that Levelwright lacks"
                    : "it is too large or too deeply nested";
        }
        allReads += reads;
        if (reads > MOST_READS) {
            return Optional.of(
                    policy.failed(index, Numbers.fill("it reads more than the limit of {} cells", MOST_READS)));
        }
        if (stoppedBy >= 0) {
            return pending.contains(stoppedBy)
                    ? Optional.empty()
                    : Optional.of(policy.readUnknown(index, (CellValue.Unknown) values[stoppedBy]));
        }
        return Optional.of(problem.isEmpty() ? policy.computed(index, result) : policy.failed(index, problem));
    }

    private CellValue read(int index) {
        if (pending.contains(index) || values[index] instanceof CellValue.Unknown) {
            stoppedBy = stoppedBy < 0 ? index : stoppedBy;
            throw new CannotComputeException("it reads a cell that has no value");
        }
        return values[index];
    }

    private void countRead() {
        if (++reads > MOST_READS) {
            throw new CannotComputeException("it reads too many cells");
        }
    }

    private void failCycle(int start) {
        List<Integer> cycle = Stream.concat(waiting.stream().takeWhile(index -> index != start), Stream.of(start))
                .sorted()
                .toList();
        String reason = "it is in a circular reference, through "
                + cycle.stream()
                        .limit(CELLS_NAMED_IN_CYCLE)
                        .map(index -> graph.workbook()
                                .name(graph.workbook().cell(index).address()))
                        .collect(joining(", "))
                + (cycle.size() > CELLS_NAMED_IN_CYCLE
                        ? Numbers.fill(" and {} more", cycle.size() - CELLS_NAMED_IN_CYCLE)
                        : "");
        for (int left = cycle.size(); left > 0; left--) {
            pop(policy.failed(waiting.element(), reason));
        }
    }
}
