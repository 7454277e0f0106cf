package levelwright.workbook.calc;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.WorkbookLimits;
import org.apache.poi.ss.formula.EvaluationCell;
import org.apache.poi.ss.formula.EvaluationSheet;
import org.apache.poi.ss.formula.EvaluationWorkbook;
import org.apache.poi.ss.formula.IStabilityClassifier;
import org.apache.poi.ss.formula.OperationEvaluationContext;
import org.apache.poi.ss.formula.WorkbookEvaluator;
import org.apache.poi.ss.formula.eval.BoolEval;
import org.apache.poi.ss.formula.eval.ErrorEval;
import org.apache.poi.ss.formula.eval.MissingArgEval;
import org.apache.poi.ss.formula.eval.NumberEval;
import org.apache.poi.ss.formula.eval.StringEval;
import org.apache.poi.ss.formula.eval.ValueEval;
import org.apache.poi.ss.formula.ptg.FuncVarPtg;
import org.apache.poi.ss.formula.ptg.IntPtg;
import org.apache.poi.ss.formula.ptg.NameXPtg;
import org.apache.poi.ss.formula.ptg.NumberPtg;
import org.apache.poi.ss.formula.ptg.Ptg;
import org.apache.poi.ss.formula.udf.UDFFinder;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/**
 * Has POI compute one formula at a time. POI sees every other cell as a plain value, so it never recurses and keeps
 * no results. One thread may use it.
 */
final class PoiEvaluator extends PoiNames implements EvaluationWorkbook {
    private final FormulaGraph graph;
    private final IntFunction<CellValue> values;
    private final Runnable onRead;
    private final List<PoiSheet> sheets;
    private final WorkbookEvaluator evaluator;
    private int current;
    private @Nullable SplittableRandom random;

    /**
     * @param values a cell's value by its index. It may throw to stop the formula
     * @param onRead is told of each visit to a cell, even an empty one
     */
    PoiEvaluator(FormulaGraph graph, IntFunction<CellValue> values, Runnable onRead) {
        super(graph.names());
        this.graph = graph;
        this.values = values;
        this.onRead = onRead;
        sheets = IntStream.range(0, workbook.sheets().size())
                .mapToObj(PoiSheet::new)
                .toList();
        evaluator = new WorkbookEvaluator(this, IStabilityClassifier.TOTALLY_IMMUTABLE, null);
    }

    static PoiEvaluator of(OperationEvaluationContext context) {
        return (PoiEvaluator) context.getWorkbook();
    }

    /** The current formula's next random number. The seed is its place, so that results repeat. */
    double random() {
        if (random == null) {
            CellAddress cell = workbook.cell(current).address();
            random = new SplittableRandom(
                    ((long) cell.sheet() * CellArea.MOST_ROWS + cell.row()) * CellArea.MOST_COLUMNS + cell.column());
        }
        return random.nextDouble();
    }

    /** When the file was saved, as a spreadsheet's number. */
    double now() {
        return DateUtil.getExcelDate(workbook.info().saved(), workbook.info().from1904());
    }

    CellValue evaluate(int index) {
        CellAddress cell = workbook.cell(index).address();
        CompiledFormula formula = graph.formula(index);
        current = index;
        random = null;
        ValueEval result = evaluator.evaluateFormula(
                new OperationEvaluationContext(evaluator, this, cell.sheet(), cell.row(), cell.column()),
                formula.tokens().toArray(Ptg[]::new));
        if (result instanceof NumberEval number) {
            return CellValue.of(number.getNumberValue());
        }
        if (result instanceof BoolEval logical) {
            return new CellValue.Logical(logical.getBooleanValue());
        }
        if (result instanceof StringEval text) {
            return text.getStringValue().length() > WorkbookLimits.CELL_TEXT
                    ? new CellValue.ErrorValue("#VALUE!")
                    : new CellValue.Text(text.getStringValue());
        }
        // POI's own error codes are negative.
        if (result instanceof ErrorEval error && error.getErrorCode() >= 0) {
            return new CellValue.ErrorValue(error.getErrorString());
        }
        if (result instanceof MissingArgEval) {
            return CellValue.of(0);
        }
        throw new CannotComputeException("it uses a function in a way that Levelwright lacks");
    }

    @Override
    public String getSheetName(int sheet) {
        return workbook.sheet(sheet).name();
    }

    @Override
    public int getSheetIndex(EvaluationSheet sheet) {
        return ((PoiSheet) sheet).sheet;
    }

    @Override
    public int getSheetIndex(String name) {
        return workbook.sheetIndex(name);
    }

    @Override
    public EvaluationSheet getSheet(int sheet) {
        return sheets.get(sheet);
    }

    @Override
    public ExternalSheet getExternalSheet(@Nullable String first, @Nullable String last, int file) {
        return last == null ? new ExternalSheet(null, first) : new ExternalSheetRange(null, first, last);
    }

    @Override
    public ExternalSheet getExternalSheet(int sheet) {
        throw onlyForXls();
    }

    @Override
    public int convertFromExternSheetIndex(int sheet) {
        return sheet;
    }

    @Override
    public ExternalName getExternalName(int sheet, int name) {
        throw onlyForXls();
    }

    @Override
    public ExternalName getExternalName(String name, String sheet, int file) {
        throw onlyForXls();
    }

    @Override
    public String resolveNameXText(NameXPtg name) {
        throw onlyForXls();
    }

    /** Only asked of a subtotal that another reads. These tokens give its value, and still count as a subtotal. */
    @Override
    public Ptg[] getFormulaTokens(EvaluationCell cell) {
        return new Ptg[] {new IntPtg(9), new NumberPtg(cell.getNumericCellValue()), FuncVarPtg.create("SUBTOTAL", 2)};
    }

    @Override
    public UDFFinder getUDFFinder() {
        return FunctionNames.FINDER;
    }

    @Override
    public void clearAllCachedResultValues() {}

    private final class PoiSheet implements EvaluationSheet {
        private final int sheet;

        PoiSheet(int sheet) {
            this.sheet = sheet;
        }

        @Override
        public @Nullable EvaluationCell getCell(int row, int column) {
            onRead.run();
            int index = workbook.indexOf(sheet, row, column);
            return index < 0 ? null : new PoiCell(index);
        }

        /** POI ends a whole column here. It is the same for all sheets, so that their columns are equally long. */
        @Override
        public int getLastRowNum() {
            return lastRow();
        }

        @Override
        public boolean isRowHidden(int row) {
            return workbook.sheet(sheet).layout().hiddenRows().contains(row);
        }

        @Override
        public void clearAllCachedResultValues() {}
    }

    private final class PoiCell implements EvaluationCell {
        private final int index;

        PoiCell(int index) {
            this.index = index;
        }

        @Override
        public CellType getCellType() {
            CellValue value = values.apply(index);
            // SUBTOTAL leaves out other subtotals, which POI knows by their tokens.
            if (graph.formula(current).is(CompiledFormula.Trait.SUBTOTAL)
                    && workbook.cell(index).isFormula()
                    && graph.formula(index).is(CompiledFormula.Trait.SUBTOTAL)
                    && value instanceof CellValue.Numeric) {
                return CellType.FORMULA;
            }
            if (value instanceof CellValue.Numeric) {
                return CellType.NUMERIC;
            }
            return value instanceof CellValue.Text
                    ? CellType.STRING
                    : value instanceof CellValue.Logical
                            ? CellType.BOOLEAN
                            : value instanceof CellValue.ErrorValue ? CellType.ERROR : CellType.BLANK;
        }

        @Override
        public double getNumericCellValue() {
            return ((CellValue.Numeric) values.apply(index)).number();
        }

        @Override
        public String getStringCellValue() {
            return values.apply(index).plain();
        }

        @Override
        public boolean getBooleanCellValue() {
            return ((CellValue.Logical) values.apply(index)).on();
        }

        @Override
        public int getErrorCellValue() {
            return FormulaError.forString(values.apply(index).plain()).getCode();
        }

        @Override
        public CellRangeAddress getArrayFormulaRange() {
            CellArea array = requireNonNull(workbook.cell(index).array());
            return new CellRangeAddress(array.firstRow(), array.lastRow(), array.firstColumn(), array.lastColumn());
        }

        @Override
        public boolean isPartOfArrayFormulaGroup() {
            return workbook.cell(index).array() != null;
        }

        @Override
        public SheetCell getIdentityKey() {
            return workbook.cell(index);
        }

        @Override
        public EvaluationSheet getSheet() {
            return sheets.get(workbook.cell(index).address().sheet());
        }

        @Override
        public int getRowIndex() {
            return workbook.cell(index).address().row();
        }

        @Override
        public int getColumnIndex() {
            return workbook.cell(index).address().column();
        }

        @Override
        public CellType getCachedFormulaResultType() {
            return getCellType();
        }
    }
}
