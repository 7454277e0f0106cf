package levelwright.formula.evaluation;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.LongStream;
import levelwright.formula.SourceLocation;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.BoundSimulation;
import levelwright.formula.binding.EvaluationPlan;
import levelwright.formula.binding.LookupPoints;
import levelwright.formula.binding.Symbol;
import levelwright.formula.dice.Roll;
import levelwright.formula.function.Calculation;
import levelwright.formula.function.Frame;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.results.PlayLog;
import levelwright.formula.simulation.Player;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Estimate;
import levelwright.formula.value.Estimates;
import levelwright.formula.value.Outcome;
import levelwright.formula.value.Packed;
import levelwright.formula.value.ValuePool;
import levelwright.simulation.RandomStreams;
import org.jspecify.annotations.Nullable;

/**
 * The values of every name in one table, each computed once. {@link #fill} goes down the rows, and within a row in the
 * plan's order, so what a formula reads is nearly always there already.
 */
final class TableValues {
    final Computation computation;

    /** Its place among the program's tables. */
    final int index;

    /** Whether a workbook's cells that rest on chance are rolls in it. Such a twin of a table is read only by MEAN, CHANCE and PERCENTILE. */
    final boolean overRuns;

    final EvaluationPlan plan;
    private final EvaluationPlan.Slot[] slots;

    final TableShape shape;
    final StorageLayout storage;
    /** The number, among the whole computation's values, of its first. */
    private final int offset;

    private final double[] values;
    private final @Nullable WorkBudget[] budgets;
    private boolean hasEstimates;

    /** By the names of their simulations. */
    final Map<String, PlayLog> logs = new ConcurrentSkipListMap<>();

    /** By their slots, the simulations that are compiled once for a quick first result in every cell. */
    final Map<Integer, Optional<Player>> sharedPlayers = new HashMap<>();

    TableValues(
            Computation computation,
            int index,
            boolean overRuns,
            EvaluationPlan plan,
            TableShape shape,
            StorageLayout storage,
            int offset) {
        this.computation = computation;
        this.index = index;
        this.overRuns = overRuns;
        this.plan = plan;
        this.shape = shape;
        this.storage = storage;
        this.offset = offset;
        slots = plan.slots().toArray(EvaluationPlan.Slot[]::new);

        values = new double[Math.toIntExact(storage.values())];
        Arrays.fill(values, Packed.PENDING);
        budgets = new WorkBudget[plan.slots().size()];
    }

    void fill() {
        int[] all = plan.order().stream()
                .filter(slot -> !(slots[slot].symbol instanceof Symbol.Lookup))
                .mapToInt(slot -> slot)
                .toArray();
        int[] changing = Arrays.stream(all).filter(storage::byRow).toArray();
        for (int row = 0; row < shape.rows().size(); row++) {
            for (int slot : row == 0 ? all : changing) {
                for (int column = 0; column < storage.columns(slot); column++) {
                    value(slot, row, column);
                }
            }
        }
    }

    /** A packed value, computed now if need be. */
    double value(int slot, int row, int column) {
        int place = storage.index(slot, row, column);
        if (Packed.is(values[place], Packed.PENDING)) {
            computation.compute(new CellFrame(slot, row, column));
        }
        double value = values[place];
        if (Packed.is(value, Packed.RUNNING)) {
            return computation.cycleThrough(offset + place);
        }
        Estimate estimate = hasEstimates ? computation.estimates.get(offset + place) : null;
        return estimate == null ? value : computation.readEstimate(offset + place, value, estimate);
    }

    /** Present if the value is a sampled roll, or rests on one. */
    Optional<Estimate> estimate(int slot, int row, int column) {
        int place = storage.index(slot, row, column);
        Estimate estimate = hasEstimates ? computation.estimates.get(offset + place) : null;
        if (estimate == null
                && Packed.isRoll(values[place])
                && computation.pool.rollOf(values[place]).isSampled()) {
            Roll roll = computation.pool.rollOf(values[place]);
            return Optional.of(new Estimate(roll.marginOfMean(), roll.runs().count()));
        }
        return Optional.ofNullable(estimate);
    }

    Outcome outcome(int slot, int row, int column) {
        int place = storage.index(slot, row, column);
        return computation.outcome(
                Packed.is(values[place], Packed.PENDING) ? value(slot, row, column) : values[place], offset + place);
    }

    /** The slot behind a column of the table. */
    int output(int column) {
        return plan.outputs().get(shape.table().hasAcross() ? 0 : column);
    }

    LookupPoints points(int slot) {
        return computation.program.bound().declarations().points((Symbol.Lookup) slots[slot].symbol);
    }

    /** As declared, whatever the letter case in which it was used. */
    String name(int number) {
        EvaluationPlan.Slot slot = slots[number];
        if (slot.definition != null) {
            return slot.definition.name();
        }
        return slot.symbol instanceof Symbol.Input input
                ? computation.program.source().inputs().get(input.index()).name()
                : slot.name;
    }

    /** One name at one row and column. */
    class CellFrame extends Frame {
        final EvaluationPlan.Slot slot;
        final int number;
        final int row;
        final int column;
        private final int place;
        private @Nullable Estimates estimates;
        /** Where names are read: this table, or for a while its twin. */
        private TableValues source = TableValues.this;

        CellFrame(int number, int row, int column) {
            this.number = number;
            this.row = row;
            this.column = column;
            slot = slots[number];
            place = storage.index(number, row, column);
        }

        int valueNumber() {
            return offset + place;
        }

        int nesting() {
            return slot.definition == null ? 0 : slot.definition.traits().nesting();
        }

        void store(double value) {
            values[place] = value;
        }

        double compute() {
            double value;
            try {
                LocatedOverrides.LocatedOverride override = storage.override(number, row, column);
                if (override != null) {
                    value = override.conflicting()
                            ? ErrorCause.CONFLICTING_OVERRIDES.fault()
                            : SourceTable.given(override.resolved().value());
                } else {
                    value = calculated();
                }
                value = kept(value);
                if (estimates != null && !Packed.isFault(value)) {
                    keepEstimate(estimates, value);
                }
            } catch (WorkBudget.Exceeded e) {
                value = computation.faultOf(e);
            }
            return Packed.isFault(value) ? Packed.beginningAt(value, valueNumber()) : value;
        }

        private double calculated() {
            return slot.definition == null
                    ? given()
                    : slot.definition.calculation().at(this, row);
        }

        private void keepEstimate(Estimates read, double value) {
            boolean isBare = slot.definition == null || slot.definition.isBare();
            Estimate estimate = read.sole(value)
                    .filter(sole -> isBare)
                    .orElseGet(() -> read.of(value, () -> {
                        CellFrame again = new CellFrame(number, row, column) {
                            private final WorkBudget spare =
                                    WorkBudget.ofPreset().forFormula();

                            @Override
                            protected WorkBudget work() {
                                return spare;
                            }
                        };
                        again.estimates = read;
                        return again.calculated();
                    }));
            computation.estimates.put(valueNumber(), estimate);
            hasEstimates = true;
        }

        Estimates estimates() {
            estimates = estimates == null ? new Estimates() : estimates;
            return estimates;
        }

        @Override
        protected double estimate(double value, double margin, int runs) {
            return estimates().ofSummary(value, new Estimate(margin, runs));
        }

        @Override
        protected boolean hasEstimates() {
            return estimates != null || !computation.estimates.isEmpty();
        }

        @Override
        protected long seed() {
            SourceLocation written = requireNonNull(slot.definition).location();
            return LongStream.of(written.index(), written.field().hashCode(), row, column)
                    .reduce(index, RandomStreams::seedOf);
        }

        /** The row that this name reads in its data table or its view, or its place along its axis. */
        int dataRow() {
            if (slot.symbol instanceof Symbol.Datum datum) {
                return datum.row();
            }
            return slot.axis == 0 ? row : column;
        }

        private double given() {
            if (slot.replacement >= 0) {
                return computation.addedValue(slot.replacement, dataRow(), overRuns);
            }
            if (slot.dataColumn != null) {
                return SourceTable.given(computation.program.source(), slot.dataColumn, dataRow(), pool(), work());
            }
            if (slot.symbol instanceof Symbol.ViewColumn view) {
                return computation.views.cell(view.view(), dataRow(), view.column(), pool(), work());
            }
            return slot.axis < 0
                    ? SourceTable.input(slot.symbol, computation.program.source(), pool(), work())
                    : shape.axes().get(slot.axis).packedKey(dataRow(), pool(), work());
        }

        @Override
        protected double read(int reference, int at) {
            int read = slot.reads[reference];
            double value = source.values[storage.index(read, at, column)];
            return Packed.isNumber(value) && !source.hasEstimates ? value : source.value(read, at, column);
        }

        @Override
        protected double summarised(Calculation operand, int at) {
            if (source.overRuns || !computation.views.usesChance()) {
                return operand.at(this, at);
            }
            source = requireNonNull(computation.valuesOf(index, true));
            try {
                return operand.at(this, at);
            } finally {
                source = TableValues.this;
            }
        }

        /** The table whose values the formula is reading now. */
        TableValues source() {
            return source;
        }

        @Override
        protected double lookUp(int reference, Builtin function, double x) {
            return points(slot.reads[reference]).at(function, x);
        }

        @Override
        protected ReadableTable table(int reference, int at) {
            Symbol symbol = requireNonNull(slot.definition).symbols().get(reference);
            BoundSimulation simulation =
                    computation.program.bound().simulations().of(symbol);
            return simulation == null
                    ? computation.readable(symbol, slot.replacements, source.overRuns)
                    : new ResultTable(
                            new SimulatedCell(
                                    simulation,
                                    overRuns ? requireNonNull(computation.valuesOf(index, false)) : TableValues.this,
                                    slot.reads[reference],
                                    at,
                                    column),
                            this,
                            computation);
        }

        @Override
        protected ValuePool pool() {
            return computation.pool;
        }

        @Override
        protected WorkBudget work() {
            WorkBudget budget = budgets[number];
            if (budget == null) {
                budget = computation.work.forFormula();
                budgets[number] = budget;
            }
            return budget;
        }
    }
}
