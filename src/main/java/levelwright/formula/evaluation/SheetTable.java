package levelwright.formula.evaluation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import levelwright.formula.WorkBudget;
import levelwright.formula.dice.Roll;
import levelwright.formula.dice.Runs;
import levelwright.formula.function.CellBlock;
import levelwright.formula.function.Frame;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.value.Estimate;
import levelwright.formula.value.Failure;
import levelwright.formula.value.Outcome;
import levelwright.formula.value.Packed;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;

/** Gives formulas the cells of one sheet of the workbook. Its keys are numbers from 1, and past its last cell it is blank. */
final class SheetTable extends ReadableTable {
    private final Computation computation;
    private final Calculation values;
    private final Workbook workbook;
    private final int sheet;

    private final boolean overRuns;
    /** The packed rolls that were made, by their cell and whether they are for a sum. */
    private final Map<List<Object>, Double> rolls = new HashMap<>();

    /** With {@code overRuns}, a cell that rests on chance is a roll, which falls as that cell does in each of many runs. */
    SheetTable(Computation computation, Calculation values, int sheet, boolean overRuns) {
        this.overRuns = overRuns;
        this.computation = computation;
        this.values = values;
        this.sheet = sheet;
        workbook = values.graph().workbook();
    }

    @Override
    public int rows() {
        return workbook.sheet(sheet).rows();
    }

    @Override
    protected int ownColumns() {
        return workbook.sheet(sheet).columns();
    }

    @Override
    protected double find(Frame frame, double key, boolean ofRows) {
        return ofRows ? key - 1 : key;
    }

    @Override
    public String written(CellBlock cells) {
        CellAddress first = address(cells.top(), cells.left());
        return workbook.name(CellArea.between(first, first.plus(cells.height() - 1, cells.width() - 1)));
    }

    @Override
    public double value(int row, int column, WorkBudget work) {
        return read(address(row, column), false, work);
    }

    private double read(CellAddress cell, boolean forSum, WorkBudget work) {
        if (!overRuns || !mayRestOnChance(cell) || !computation.workbookRuns().restsOnChance(cell)) {
            return packed(values.value(cell), cell, forSum, work);
        }
        // The runs have a limit of their own, which is lower than a formula's.
        return rolls.computeIfAbsent(
                List.of(cell, forSum),
                absent -> computation.pool.named(
                        roll(cell, value -> packed(value, cell, forSum, work)), WorkBudget.ofPreset()));
    }

    private boolean mayRestOnChance(CellAddress cell) {
        return values.graph().hasUnknownReads() || values.graph().restsOnChance(workbook.indexOf(cell));
    }

    private Roll roll(CellAddress cell, ToDoubleFunction<CellValue> packed) {
        // A fault is made once, and not in every run.
        Map<CellValue, Double> known = new HashMap<>();
        double[] outcomes = computation.workbookRuns().values(cell).stream()
                .mapToDouble(value -> value instanceof CellValue.Numeric numeric
                        ? numeric.number() + 0.0
                        : known.computeIfAbsent(value, packed::applyAsDouble))
                .toArray();
        return Roll.sampled(Runs.played(outcomes.length, 0, () -> outcomes));
    }

    /** The roll itself. If it always gives a number, its mean and these percentiles follow. An empty cell counts as 0. */
    List<SimulationResult.Figure> figures(CellAddress cell, double... shares) {
        WorkBudget work = WorkBudget.ofPreset();
        Roll roll = roll(cell, value -> value instanceof CellValue.Blank ? 0 : packed(value, cell, false, work));
        BiFunction<Outcome, Double, SimulationResult.Figure> figure = (outcome, margin) -> new SimulationResult.Figure(
                outcome, Optional.of(new Estimate(margin, roll.runs().count())));
        Outcome whole = computation.rolled(roll.distribution(), -1);
        List<SimulationResult.Figure> figures = new ArrayList<>(List.of(figure.apply(whole, Double.POSITIVE_INFINITY)));
        if (whole instanceof Outcome.Rolled rolled && rolled.mean().isPresent()) {
            figures.add(figure.apply(new Outcome.Value(rolled.mean().getAsDouble()), roll.marginOfMean()));
            for (double share : shares) {
                figures.add(figure.apply(
                        new Outcome.Value(roll.distribution().percentile(share)), roll.marginOfPercentile(share)));
            }
        }
        return figures;
    }

    /** As in Excel, a sum leaves TRUE and FALSE out. */
    private double packed(CellValue value, CellAddress address, boolean forSum, WorkBudget work) {
        if (value instanceof CellValue.Numeric numeric) {
            return numeric.number();
        }
        if (value instanceof CellValue.Logical logical) {
            return forSum ? Packed.BLANK : logical.on() ? 1 : 0;
        }
        if (value instanceof CellValue.Text text) {
            return computation.pool.text(text.text(), work);
        }
        if (value instanceof CellValue.Blank) {
            return Packed.BLANK;
        }
        String cell = workbook.name(address);
        return computation.pool.fault(
                value instanceof CellValue.Unknown unknown
                        ? Failure.ofUnknownCell(cell, unknown.reason())
                        : Failure.ofErrorCell(cell, value.plain()));
    }

    @Override
    protected double summand(int row, int column, WorkBudget work) {
        return read(address(row, column), true, work);
    }

    Trace trace(int row, int column) {
        Outcome outcome = computation.outcome(value(row, column, WorkBudget.ofPreset()), -1);
        return Trace.ofBaseCell(
                workbook.name(address(row, column)), outcome, new Trace.ViewCell(true, sheet, row, column - 1));
    }

    private CellAddress address(int row, int column) {
        return new CellAddress(sheet, row, column - 1);
    }
}
