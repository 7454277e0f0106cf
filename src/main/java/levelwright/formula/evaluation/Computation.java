package levelwright.formula.evaluation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentSkipListMap;
import levelwright.core.Names;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.DataColumn;
import levelwright.formula.binding.Symbol;
import levelwright.formula.dice.Distribution;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Failure;
import levelwright.formula.value.Packed;
import levelwright.formula.value.ValuePool;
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

    private record Reading(Symbol table, Map<DataColumn, Integer> replacements) {}

    final Program program;
    final ValuePool pool = new ValuePool();
    final WorkBudget work = WorkBudget.ofPreset();
    final ViewCells views;
    private final Runnable checkCancelled;
    private final Map<Integer, TableValues> tables = new HashMap<>();
    /** By the number of their first value, since a fault records only the number of the value at which it began. */
    private final NavigableMap<Integer, TableValues> byOffset = new ConcurrentSkipListMap<>();

    private final Map<Reading, ReadableTable> readable = new HashMap<>();
    private final List<TableValues.CellFrame> running = new ArrayList<>();
    private int valueCount;
    private int depth;
    private int computed;

    /** {@code checkCancelled} is called often, and may throw. What was computed until then is kept. */
    public Computation(Program program, ViewCells views, Runnable checkCancelled) {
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
        TableValues values = valuesOf(index);
        if (values != null) {
            values.fill();
        }
        return unfilled(index);
    }

    /** A table whose cells are computed only as they are traced. Trace a cell before reading it. */
    public synchronized ComputedTable unfilled(int index) {
        TableLimitCheck.Result checked = program.checked(index);
        return new ComputedTable(checked.blockers(), checked.shape(), valuesOf(index));
    }

    /** On ranges, dice and text. */
    public synchronized long stepsSpent() {
        return work.spent();
    }

    /** Null if the table has a mistake. */
    @Nullable
    TableValues valuesOf(int index) {
        TableLimitCheck.Result checked = program.checked(index);
        TableShape shape = checked.shape();
        StorageLayout storage = checked.storage();
        if (shape == null || storage == null) {
            return null;
        }
        return tables.computeIfAbsent(index, absent -> {
            TableValues values = new TableValues(this, program.bound().plans().get(index), shape, storage, valueCount);
            byOffset.put(valueCount, values);
            valueCount += (int) storage.values();
            return values;
        });
    }

    /** A table or a sheet. */
    ReadableTable readable(Symbol table, Map<DataColumn, Integer> replacements) {
        return readable.computeIfAbsent(
                new Reading(table, replacements),
                absent -> table instanceof Symbol.Sheet sheet
                        ? new SheetTable(this, views.workbook(), sheet.index())
                        : new SourceTable(this, (Symbol.Table) table, replacements));
    }

    /** The column that a formula adds. Null if it has a mistake. */
    @Nullable
    TableValues addedBy(int formula) {
        Integer table = program.bound().addedColumns().get(formula);
        return table == null ? null : valuesOf(table);
    }

    /** One packed value of that column. */
    double addedValue(int formula, int row) {
        TableValues values = addedBy(formula);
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
                    checkCancelled.run();
                }
            }
        } finally {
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

    private Outcome rolled(Distribution distribution, int valueNumber) {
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
                () -> Arrays.stream(distribution.rising())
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
