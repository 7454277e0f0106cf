package levelwright.formula.evaluation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import levelwright.core.Lazy;
import levelwright.core.Names;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.BoundSimulation;
import levelwright.formula.binding.DataColumn;
import levelwright.formula.binding.Symbol;
import levelwright.formula.dice.Distribution;
import levelwright.formula.dice.Roll;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.results.Playing;
import levelwright.formula.results.Results;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Estimate;
import levelwright.formula.value.Failure;
import levelwright.formula.value.Outcome;
import levelwright.formula.value.Packed;
import levelwright.formula.value.ValuePool;
import levelwright.formula.value.ViewCells;
import levelwright.workbook.CellAddress;
import levelwright.workbook.calc.ManyRuns;
import org.jspecify.annotations.Nullable;

/**
 * The values of one program. A value is computed when it is first read, so tables may read each other, and their own
 * later rows, as long as no cell depends on itself. Any thread may use it, and computing takes turns.
 */
public final class Computation {
    /** How deep brackets may nest, over all the cells that wait for each other on Java's stack. */
    private static final int DEEPEST = 100;

    private static final int LONGEST_CYCLE_SHOWN = 6;

    /** Unwinds Java's stack. The cells that were on it are taken up again from {@link #running}, the last first. */
    private static final class StackFull extends RuntimeException {
        private static final long serialVersionUID = 1L;

        StackFull() {
            super(null, null, false, false);
        }
    }

    private record Reading(Symbol table, Map<DataColumn, Integer> replacements, boolean overRuns) {}

    final Program program;
    final ValuePool pool = new ValuePool();
    final WorkBudget work = WorkBudget.ofPreset();
    final ViewCells views;
    final Playing playing;

    /** Stands for this computation where keeping it would keep its values. It is also the lock of {@link #exclusively}. */
    final Object identity = new Object();

    /** The ways in which simulations end, for as long as some roll depends on them. */
    final Map<Object, WeakReference<Roll>> ways = new HashMap<>();

    /** By their numbers, the values that rest on sampled runs. */
    final Map<Integer, Estimate> estimates = new ConcurrentHashMap<>();

    int estimatesRead;
    private final Set<Object> played = new HashSet<>();
    private long simulatedSteps;
    private volatile boolean rough;
    private @Nullable RuntimeException unwinding;
    private final Runnable checkCancelled;
    private final Map<Integer, TableValues> tables = new HashMap<>();
    private final Map<Integer, TableValues> tablesOverRuns = new HashMap<>();

    /** It has its own lock, since a simulation's threads may need it while the computing thread waits for them. */
    private final Lazy<ManyRuns> workbookRuns = new Lazy<>(this::runWorkbook);

    /** By the number of their first value, since a fault records only the number of the value at which it began. */
    private final NavigableMap<Integer, TableValues> byOffset = new ConcurrentSkipListMap<>();

    private final Map<Reading, ReadableTable> readable = new HashMap<>();
    private final List<TableValues.CellFrame> running = new ArrayList<>();
    private int valueCount;
    private int depth;
    private int computed;

    /** {@code checkCancelled} is called often, and may throw. What was computed until then is kept. */
    public Computation(Program program, ViewCells views, Runnable checkCancelled) {
        this(program, views, checkCancelled, Playing.alone());
    }

    public Computation(Program program, ViewCells views, Runnable checkCancelled, Playing playing) {
        this.playing = playing;
        this.program = program;
        this.views = views;
        this.checkCancelled = checkCancelled;
    }

    /** The column that a formula adds to a view, as a table of its own. Empty past the limit on such columns. */
    public Optional<ComputedTable> addedColumn(int formula) {
        return Optional.ofNullable(program.bound().addedColumns().get(formula)).map(this::table);
    }

    /** One of the designer's tables, with every cell computed. */
    public synchronized ComputedTable table(int index) {
        TableValues values = valuesOf(index, false);
        if (values != null) {
            values.fill();
        }
        return unfilled(index);
    }

    /** A table whose cells are computed only as they are traced or read. */
    public synchronized ComputedTable unfilled(int index) {
        TableLimitCheck.Result checked = program.checked(index);
        return new ComputedTable(checked.blockers(), checked.shape(), valuesOf(index, false));
    }

    /** A simulation's own table, which has a row for each stage. Its cells hold nothing: see {@link #result}. */
    public ComputedTable stagesOf(int simulation) {
        return unfilled(program.bound().tableOf(simulation));
    }

    /** For a simulation whose own table has no mistake. The turns come after the values. */
    public synchronized SimulationResult result(int simulation, int stage, int value) {
        TableValues values = requireNonNull(valuesOf(program.bound().tableOf(simulation), false));
        BoundSimulation bound = program.bound().simulations().all().get(simulation);
        SimulatedCell cell = new SimulatedCell(bound, values, values.output(0), 0, 0);
        return new ResultTable(cell, values.new CellFrame(values.output(0), 0, 0), this).result(stage, value + 1);
    }

    /** The workbook, run many times. Only for a base that uses chance. */
    public ManyRuns workbookRuns() {
        return workbookRuns.get();
    }

    private ManyRuns runWorkbook() {
        ManyRuns runs = views.runs(playing.rough());
        if (runs.isRough()) {
            rough = true;
        }
        return runs;
    }

    /** A workbook's cell that rests on chance, as a roll. If it always gives a number, its mean and these percentiles follow. */
    public synchronized List<SimulationResult.Figure> figures(CellAddress cell, double... shares) {
        return new SheetTable(this, views.workbook(), cell.sheet(), true).figures(cell, shares);
    }

    /** Whether a simulation has given a quick first result, which playing it in full would improve. */
    public boolean isRough() {
        return rough;
    }

    /** On ranges, dice, text and simulations. */
    public synchronized long stepsSpent() {
        return work.spent() + simulatedSteps;
    }

    void played(Object key, Results results) {
        if (results.rough()) {
            rough = true;
        }
        simulatedSteps += played.add(key) ? results.work() : 0;
    }

    /** For the threads that play a simulation's runs, while the one that is computing waits for them. */
    <T> T exclusively(Supplier<T> reading) {
        synchronized (identity) {
            // The cells that were being computed are left half done until the failure has reached the computing thread.
            if (unwinding != null) {
                throw unwinding;
            }
            try {
                return reading.get();
            } catch (StackFull e) {
                unwinding = e;
                throw e;
            }
        }
    }

    /** Tells the cell that is being computed of a sampled figure, and gives the value to go on with. */
    double readEstimate(int valueNumber, double value, Estimate estimate) {
        estimatesRead++;
        return running.isEmpty()
                ? value
                : running.get(running.size() - 1).estimates().ofStored(valueNumber, value, estimate);
    }

    /** Whether the cell in hand is being computed again with a sampled figure moved, so that what it reads is not the true value. */
    boolean isFindingMargin() {
        return !running.isEmpty() && running.get(running.size() - 1).estimates().isMoving();
    }

    double faultOf(WorkBudget.Exceeded limit) {
        return pool.fault(new Failure(ErrorCause.TOO_MUCH, String.valueOf(limit.getMessage())));
    }

    /** Null if the table has a mistake. */
    @Nullable
    TableValues valuesOf(int index, boolean overRuns) {
        TableLimitCheck.Result checked = program.checked(index);
        TableShape shape = checked.shape();
        StorageLayout storage = checked.storage();
        if (shape == null || storage == null) {
            return null;
        }
        return (overRuns ? tablesOverRuns : tables).computeIfAbsent(index, absent -> {
            TableValues values = new TableValues(
                    this, index, overRuns, program.bound().plans().get(index), shape, storage, valueCount);
            byOffset.put(valueCount, values);
            valueCount += (int) storage.values();
            return values;
        });
    }

    /** A table or a sheet. */
    ReadableTable readable(Symbol table, Map<DataColumn, Integer> replacements, boolean overRuns) {
        return readable.computeIfAbsent(
                new Reading(table, replacements, overRuns),
                absent -> table instanceof Symbol.Sheet sheet
                        ? new SheetTable(this, views.workbook(), sheet.index(), overRuns)
                        : new SourceTable(this, (Symbol.Table) table, replacements, overRuns));
    }

    /** The column that a formula adds. Null if it has a mistake. */
    @Nullable
    TableValues addedBy(int formula, boolean overRuns) {
        Integer table = program.bound().addedColumns().get(formula);
        return table == null ? null : valuesOf(table, overRuns);
    }

    /** One packed value of that column. */
    double addedValue(int formula, int row, boolean overRuns) {
        TableValues values = addedBy(formula, overRuns);
        return values == null
                ? mistakeIn(program.source().formulas().get(formula).name())
                : values.value(values.output(0), row, 0);
    }

    double mistakeIn(String name) {
        return pool.fault(
                new Failure(ErrorCause.MISTAKE, ErrorCause.MISTAKE.message() + " (" + Names.quote(name) + ")"));
    }

    /** Computes and stores a value that is pending. */
    void compute(TableValues.CellFrame cell) {
        if ((++computed & 0x3ff) == 0) {
            checkCancelled.run();
        }
        boolean outermost = running.isEmpty();
        running.add(cell);
        cell.store(Packed.RUNNING);
        if (!outermost) {
            if (depth > DEEPEST) {
                throw new StackFull();
            }
            finishLast();
            return;
        }
        try {
            while (!running.isEmpty()) {
                try {
                    depth = 0;
                    finishLast();
                } catch (StackFull e) {
                    unwinding = null;
                    checkCancelled.run();
                }
            }
        } finally {
            unwinding = null;
            // Cells are left only if the work was cancelled.
            while (!running.isEmpty()) {
                running.remove(running.size() - 1).store(Packed.PENDING);
            }
        }
    }

    private void finishLast() {
        TableValues.CellFrame cell = running.get(running.size() - 1);
        int before = depth;
        depth += 2 + cell.nesting();
        cell.store(cell.compute());
        depth = before;
        running.remove(running.size() - 1);
    }

    /** The fault for reading a value that is being computed. It names the cells on the way. */
    double cycleThrough(int valueNumber) {
        int start = running.size() - 1;
        int nearest = Math.max(0, running.size() - LONGEST_CYCLE_SHOWN);
        while (start >= nearest && running.get(start).valueNumber() != valueNumber) {
            start--;
        }
        String read = placeOf(valueNumber);
        String way = running.subList(Math.max(start + 1, nearest), running.size()).stream()
                .map(cell -> placeOf(cell.valueNumber()) + " → ")
                .collect(joining());
        return pool.fault(new Failure(
                ErrorCause.CYCLE, "a cycle (" + read + " → " + (start < nearest ? "… → " : "") + way + read + ")"));
    }

    private String placeOf(int valueNumber) {
        Outcome.Fault place = faultAt(new Failure(ErrorCause.CYCLE, ""), valueNumber);
        return place.origin() + (place.where().isEmpty() ? "" : " at " + place.where());
    }

    /** Unpacks a value. A fault that does not say where it began is put at {@code valueNumber}, unless that is -1. */
    Outcome outcome(double value, int valueNumber) {
        if (Packed.isNumber(value)) {
            return new Outcome.Value(value + 0.0);
        }
        if (Packed.isText(value)) {
            return new Outcome.Text(pool.textOf(value));
        }
        if (Packed.isRoll(value)) {
            return rolled(pool.rollOf(value).distribution(), valueNumber);
        }
        if (Packed.isBlank(value)) {
            return new Outcome.Empty("", false);
        }
        Failure failure = pool.failureOf(value);
        return failure.cause().isEmptyCell()
                ? new Outcome.Empty(failure.word(), failure.cause() == ErrorCause.UNREACHED)
                : faultAt(failure, Packed.origin(value) < 0 ? valueNumber : Packed.origin(value));
    }

    Outcome rolled(Distribution distribution, int valueNumber) {
        boolean numbers = true;
        for (int i = 0; i < distribution.size(); i++) {
            if (Packed.isFault(distribution.outcome(i))) {
                return outcome(distribution.outcome(i), valueNumber);
            }
            numbers &= Packed.isNumber(distribution.outcome(i));
        }
        double mean = numbers ? distribution.mean() : 0;
        if (!Double.isFinite(mean)) {
            return outcome(ErrorCause.OVERFLOW.fault(), valueNumber);
        }
        return new Outcome.Rolled(
                numbers ? OptionalDouble.of(mean) : OptionalDouble.empty(),
                distribution,
                () -> distribution
                        .rising()
                        .mapToObj(i -> new Outcome.Possibility(
                                outcome(distribution.outcome(i), valueNumber), distribution.chance(i)))
                        .toList());
    }

    private Outcome.Fault faultAt(Failure failure, int valueNumber) {
        Map.Entry<Integer, TableValues> table = byOffset.floorEntry(valueNumber);
        if (table == null) {
            return new Outcome.Fault(failure.cause(), failure.message(), "", "");
        }
        int index = valueNumber - table.getKey();
        StorageLayout storage = table.getValue().storage;
        return new Outcome.Fault(
                failure.cause(), failure.message(), table.getValue().name(storage.slotOf(index)), storage.where(index));
    }
}
