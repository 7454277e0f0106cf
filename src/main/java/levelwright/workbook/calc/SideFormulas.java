package levelwright.workbook.calc;

import java.util.Optional;
import java.util.Set;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellValue;
import levelwright.workbook.syntax.ParsedFormula;

/** Computes formulas that stand in no cell, such as a conditional format's, against a finished calculation. One thread may use it. */
public final class SideFormulas {
    /** They are computed while a sheet is drawn, so all of them together get a fraction of a second. */
    private static final long MAX_STEPS = 20_000_000;

    private final CalculationRun run;

    public SideFormulas(Calculation calculation) {
        CellValue[] values = calculation.copyOfValues();
        run = new CalculationRun(
                calculation.graph(),
                values,
                new IndexSet(values.length),
                new CalculationRun.Policy() {
                    @Override
                    public Optional<CellValue> fixed(int index) {
                        return Optional.empty();
                    }

                    @Override
                    public CellValue failed(int index, String reason) {
                        return new CellValue.Unknown(reason);
                    }
                },
                new Spills(calculation.graph(), calculation.workbook(), true),
                ProgressMonitor.NONE);
    }

    /** It can be computed against any calculation of the same workbook. */
    public static ParsedFormula parse(Calculation calculation, String formula, CellAddress own) {
        return calculation.graph().compiler().compile(formula, own, false);
    }

    /** Unknown if it cannot be computed here, or reads a cell that is unknown. */
    public CellValue value(ParsedFormula formula, CellAddress own) {
        return run.computeAside(formula, own, MAX_STEPS);
    }

    /** The cells that a cell's own formula really reads, such as the one that a lookup finds. Empty if that cannot be learnt. */
    public Optional<Set<Integer>> cellsRead(int index) {
        return run.cellsRead(index, MAX_STEPS);
    }
}
