package levelwright.formula.evaluation;

import levelwright.formula.WorkBudget;
import levelwright.formula.function.CellBlock;
import levelwright.formula.function.Frame;
import levelwright.formula.function.ReadableTable;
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

    SheetTable(Computation computation, Calculation values, int sheet) {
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
        CellValue value = values.value(address(row, column));
        if (value instanceof CellValue.Numeric numeric) {
            return numeric.number();
        }
        if (value instanceof CellValue.Logical logical) {
            return logical.on() ? 1 : 0;
        }
        if (value instanceof CellValue.Text text) {
            return computation.pool.text(text.text(), work);
        }
        if (value instanceof CellValue.Blank) {
            return Packed.BLANK;
        }
        String cell = workbook.name(address(row, column));
        return computation.pool.fault(
                value instanceof CellValue.Unknown unknown
                        ? Failure.ofUnknownCell(cell, unknown.reason())
                        : Failure.ofErrorCell(cell, value.plain()));
    }

    /** As in Excel, a sum leaves TRUE and FALSE out. */
    @Override
    protected double summand(int row, int column, WorkBudget work) {
        return values.value(address(row, column)) instanceof CellValue.Logical
                ? Packed.BLANK
                : value(row, column, work);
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
