package levelwright.formula.value;

import levelwright.formula.WorkBudget;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.calc.ManyRuns;

/** The cells of the built-in views that a program names, by their places in its source. */
@FunctionalInterface
public interface ViewCells {
    /** For a program that names none. */
    ViewCells NONE = (view, row, column, pool, work) -> {
        throw new IndexOutOfBoundsException(view);
    };

    /** A packed value, which is no roll. */
    double cell(int view, int row, int column, ValuePool pool, WorkBudget work);

    /** The workbook's values. Only a program whose source lists sheets asks for them. */
    default Calculation workbook() {
        throw new IllegalStateException("the base is no workbook");
    }

    /** Whether the base is a workbook that draws random numbers. */
    default boolean usesChance() {
        return false;
    }

    /** That workbook, run many times. A rough result has only the first runs. */
    default ManyRuns runs(boolean rough) {
        throw new IllegalStateException("the base is no workbook");
    }
}
