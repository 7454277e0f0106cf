package levelwright.rulesets;

import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Evaluator;
import levelwright.table.Explanation;
import levelwright.workbook.CellAddress;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.calc.FormulaGraph;
import levelwright.workbook.calc.ManyRuns;

/** The base is a workbook, whose cells the designer's formulas read as {@code Levelling!B19}. Hidden sheets count too. */
public interface WorkbookCells extends Capability {
    /** The workbook as its file has it. */
    FormulaGraph saved(Values values);

    Calculation calculation(Evaluator evaluator);

    Explanation explanation(Evaluator evaluator, CellAddress cell);

    /** What the sheet calls a cell. May be empty. */
    String label(Evaluator evaluator, CellAddress cell);

    /** Whether the file, or a formula that was typed into it, draws random numbers. It computes nothing. */
    boolean usesChance(Values values);

    /** A rough result has only the first runs. */
    ManyRuns runs(Evaluator evaluator, boolean rough);
}
