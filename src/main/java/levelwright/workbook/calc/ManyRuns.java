package levelwright.workbook.calc;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.core.Lists;
import levelwright.core.Parallel;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellValue;

/**
 * A workbook computed again and again, each time with other random numbers. Only the cells that rest on chance are computed.
 * Each run has its own seed, so a changed input leaves the luck as it is. Any thread may read it.
 */
public final class ManyRuns {
    /** The largest of these whose results fit is taken. */
    private static final int[] COUNTS = {10_000, 5000, 2000, 1000, 500, 200, 100, 50, 20, 10};

    private static final long MAX_RESULTS = 2_000_000;
    /** So few keep up with a slider. */
    private static final long MAX_ROUGH_RESULTS = 20_000;

    /** A formula that reads many cells counts for one result in so many steps. */
    private static final int STEPS_IN_A_RESULT = 20;

    private static final int MAX_BATCHES = 40;

    private final Calculation now;
    private final CalculationRun.Policy policy;
    /** The indexes of the cells that are computed, in the order of computing. */
    private final int[] cells;

    private final Map<Integer, Integer> places = new HashMap<>();
    private final long workPerRun;
    private final int count;
    /** By place and run. NaN stands for what is no number, which {@link #others} then has. */
    private final double[][] numbers;

    private final Map<Integer, CellValue[]> others = new ConcurrentHashMap<>();

    /** {@code policy} is told which cells are computed. A rough result has only the first runs. */
    ManyRuns(
            Calculation now, Function<IndexSet, CalculationRun.Policy> policy, boolean rough, ProgressMonitor monitor) {
        this.now = now;
        FormulaGraph graph = now.graph();
        IndexSet reached = graph.affectedBy(graph.randomCells());
        this.policy = policy.apply(reached);
        IndexSet found = new IndexSet(now.workbook().cells().size());
        graph.order().filter(graph::restsOnChance).forEach(found::add);
        CalculationRun trial = calculation(now.copyOfValues(), new Spills(graph, now.workbook(), true), monitor);
        if (graph.hasUnknownReads()) {
            // A formula such as INDIRECT may read anything, so only computing it can tell whether it rests on chance.
            trial.addReaders(graph.order().filter(reached::contains).toArray(), found);
        }
        cells = graph.order().filter(found::contains).toArray();
        trial.runAgain(cells, 0);
        workPerRun = Math.max(cells.length, trial.steps() / STEPS_IN_A_RESULT);
        IntStream.range(0, cells.length).forEach(place -> places.put(cells[place], place));
        count = countWithin(rough ? MAX_ROUGH_RESULTS : MAX_RESULTS);
        numbers = new double[cells.length][count];

        int batches = cells.length == 0 ? 0 : Math.min(MAX_BATCHES, count / 10);
        AtomicInteger done = new AtomicInteger();
        Parallel.map(monitor.executor(), batches, batch -> {
            play(batch * count / batches, (batch + 1) * count / batches, monitor);
            monitor.progress((double) done.incrementAndGet() / batches);
            return batch;
        });
    }

    private CalculationRun calculation(CellValue[] values, Spills spills, ProgressMonitor monitor) {
        return new CalculationRun(now.graph(), values, new IndexSet(values.length), policy, spills, monitor);
    }

    private int countWithin(long results) {
        return Arrays.stream(COUNTS)
                .filter(runs -> runs * workPerRun <= results)
                .findFirst()
                .orElse(COUNTS[COUNTS.length - 1]);
    }

    private void play(int from, int to, ProgressMonitor monitor) {
        FormulaGraph graph = now.graph();
        CellValue[] values = now.copyOfValues();
        Spills spills = new Spills(graph, now.workbook(), true);
        CalculationRun calculation = calculation(values, spills, monitor);
        for (int run = from; run < to; run++) {
            calculation.runAgain(cells, run);
            if (!spills.resized().isEmpty()) {
                // The cells of a spill are fixed for all the runs, so what reads this one would be wrong.
                CellAddress first = spills.resized().keySet().iterator().next();
                CellValue unknown = Recalculation.unknown(
                        now.workbook(), now.workbook().indexOf(first), "the size of its spill changes from run to run");
                graph.affectedBy(spills.resized().keySet()).toBitSet().stream()
                        .forEach(index -> values[index] = unknown);
            }
            for (int place = 0; place < cells.length; place++) {
                if (values[cells[place]] instanceof CellValue.Numeric numeric) {
                    numbers[place][run] = numeric.number();
                } else {
                    numbers[place][run] = Double.NaN;
                    others.computeIfAbsent(place, absent -> new CellValue[count])[run] = values[cells[place]];
                }
            }
        }
    }

    public int count() {
        return count;
    }

    /** Whether a full result would have more runs. */
    public boolean isRough() {
        return count < countWithin(MAX_RESULTS);
    }

    public boolean restsOnChance(CellAddress cell) {
        return places.containsKey(now.workbook().indexOf(cell));
    }

    /** Those that rest on chance: first the results that no formula reads, and each part in reading order. */
    public List<CellAddress> cells() {
        return Arrays.stream(cells)
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                index -> now.graph().readerCount(index) > 0)
                        .thenComparing(now.workbook()::address))
                .map(now.workbook()::address)
                .toList();
    }

    /** What a cell that rests on chance holds in each run. */
    public List<CellValue> values(CellAddress cell) {
        int place = requireNonNull(places.get(now.workbook().indexOf(cell)));
        return new Lists.OnDemand<>(
                count,
                run -> Double.isNaN(numbers[place][run])
                        ? requireNonNull(others.get(place))[run]
                        : CellValue.of(numbers[place][run]));
    }
}
