package levelwright.formula.evaluation;

import static levelwright.core.Names.quote;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.core.Decimals;
import levelwright.core.Limits;
import levelwright.core.Numbers;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.Axis;
import levelwright.formula.binding.BoundAxis;
import levelwright.formula.binding.BoundTable;
import levelwright.formula.binding.DataColumn;
import levelwright.formula.binding.Declarations;
import levelwright.formula.binding.Symbol;
import levelwright.formula.function.ExpressionCompiler;
import levelwright.formula.function.Frame;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.SyntaxException;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;
import levelwright.formula.value.ValuePool;

/** Works out the axes of tables from their texts and the present values of the inputs. */
final class AxisBuilder extends Frame {
    /** A row key has twelve digits, and neighbours must differ within them. */
    private static final double FINEST_STEP = 1e-10;

    /** Lets a range reach an end that it misses only by binary noise. */
    private static final double SLACK = 1e-9;

    private final ProgramSource source;
    private final Declarations declarations;
    private final DataOverrides overrides;
    private final ValuePool pool = new ValuePool();
    private final WorkBudget work = WorkBudget.ofPreset().forFormula();

    /** What the names in the present axis stand for. */
    private List<Symbol> symbols = List.of();

    AxisBuilder(ProgramSource source, Declarations declarations, DataOverrides overrides) {
        this.source = source;
        this.declarations = declarations;
        this.overrides = overrides;
    }

    TableShape shapeOf(BoundTable table) {
        List<Axis> axes = new ArrayList<>();
        List<FormulaProblem> problems = new ArrayList<>();
        for (int i = 0; i < table.axes().size(); i++) {
            try {
                if (table.axisSymbols().get(i).isPresent()) {
                    symbols = table.axisSymbols().get(i).orElseThrow();
                    build(table.axes().get(i)).ifPresent(axes::add);
                }
            } catch (SyntaxException e) {
                problems.add(e.at(table.axes().get(i).location()));
            }
        }
        return new TableShape(table, axes, problems);
    }

    /** Empty if the text could not be read, which has been reported already. */
    private Optional<Axis> build(BoundAxis axis) throws SyntaxException {
        if (axis.form() instanceof BoundAxis.Range range) {
            return Optional.of(range(axis, range));
        }
        if (axis.form() instanceof BoundAxis.Listed listed) {
            return Optional.of(listed(axis, listed));
        }
        if (axis.form() instanceof BoundAxis.OverData over) {
            String data = source.data().get(over.data()).name();
            Axis rows =
                    new Axis.Named(axis.name(), declarations.data(over.data()).rows(), data, false);
            if (rows.size() == 0) {
                throw refuse(axis, quote(data) + " has no rows; add one to it");
            }
            return declarations.blocker(data).isEmpty() ? Optional.of(rows) : Optional.empty();
        }
        return axis.form() instanceof BoundAxis.OverView over
                ? Optional.of(Axis.Named.of(source.views().get(over.view())))
                : Optional.empty();
    }

    private Axis range(BoundAxis axis, BoundAxis.Range range) throws SyntaxException {
        double from = value(range.from());
        double to = value(range.to());
        double step = value(range.step());
        if (step == 0) {
            throw refuse(axis, "a step of 0 never reaches the end; use another step");
        }
        double steps = Math.floor(
                BigDecimal.valueOf(to).subtract(BigDecimal.valueOf(from)).doubleValue() / step + SLACK);
        if (steps < 0) {
            throw refuse(
                    axis,
                    "steps of " + Numbers.plain(step) + " never lead from " + Numbers.plain(from) + " to "
                            + Numbers.plain(to) + "; swap the ends, or use a " + (step > 0 ? "negative" : "positive")
                            + " `step`");
        }
        if (steps >= Limits.TABLE_CELLS) {
            throw refuse(
                    axis,
                    "the axis has more values than the " + Numbers.fixed(Limits.TABLE_CELLS, 0)
                            + " cells that a table may have; shorten it or use a larger `step`");
        }
        if (!Double.isFinite(from + steps * step * (1 + SLACK))) {
            throw refuse(axis, "the axis reaches " + ErrorCause.OVERFLOW.message() + "; use smaller numbers");
        }
        boolean whole = Decimals.isWhole(from) && Decimals.isWhole(step) && Decimals.isWhole(to);
        if (steps > 0 && !whole && Math.abs(step) < Math.max(Math.abs(from), Math.abs(to)) * FINEST_STEP) {
            throw refuse(axis, "the step is too small to tell the values apart; use a larger `step`");
        }
        return new Axis.Range(axis.name(), from, step, (int) steps + 1);
    }

    private Axis listed(BoundAxis axis, BoundAxis.Listed listed) throws SyntaxException {
        List<Double> values = new ArrayList<>();
        Map<String, Integer> positions = new HashMap<>();
        for (BoundAxis.Term term : listed.values()) {
            double value = value(term);
            if (positions.putIfAbsent(Numbers.plain(value), values.size()) != null) {
                throw term.mistake("the axis has the value " + Numbers.plain(value) + " twice; remove one");
            }
            values.add(value);
        }
        return new Axis.Listed(axis.name(), values, positions);
    }

    private double value(BoundAxis.Term term) throws SyntaxException {
        String cause;
        try {
            double value = ExpressionCompiler.compile(term.expression()).at(this, 0);
            if (Packed.isNumber(value)) {
                return Decimals.withoutNoise(value) + 0.0;
            }
            if (Packed.isText(value)) {
                throw term.mistake(
                        "an axis cannot list text; for named rows, add a data table and write its name here");
            }
            cause = Packed.isFault(value)
                    ? pool.failureOf(value).message()
                    : (Packed.isRoll(value) ? ErrorCause.ROLL_AS_KEY : ErrorCause.NO_NUMBER).message();
        } catch (WorkBudget.Exceeded e) {
            cause = String.valueOf(e.getMessage());
        }
        throw term.mistake("this part of the axis runs into " + cause + "; change it or the inputs that it uses");
    }

    private static SyntaxException refuse(BoundAxis axis, String message) {
        return new SyntaxException(0, axis.text().length(), message);
    }

    @Override
    protected double read(int reference, int row) {
        return symbols.get(reference) instanceof Symbol.Datum datum
                ? overrides.value(source, new DataColumn(datum.data(), datum.column()), datum.row(), pool, work)
                : SourceTable.input(symbols.get(reference), source, pool, work);
    }

    @Override
    protected double lookUp(int reference, Builtin function, double x) {
        return declarations.points((Symbol.Lookup) symbols.get(reference)).at(function, x);
    }

    @Override
    protected ReadableTable table(int reference, int row) {
        throw new IllegalStateException("an axis that reads a table is refused when it is bound");
    }

    @Override
    protected ValuePool pool() {
        return pool;
    }

    @Override
    protected WorkBudget work() {
        return work;
    }
}
