package levelwright.files.sheets;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellStyle;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Worksheet;
import levelwright.workbook.calc.WorkbookCalculator;
import levelwright.workbook.io.WorkbookFile;
import org.apache.poi.ss.usermodel.DateUtil;

/** Turns a workbook's cells into sheets to import. A formula gives its saved result, and is calculated only if it has none. */
public final class WorkbookSheets implements WorkbookFile.Listener {
    /** A time format on a larger number of days shows only the time of some date. */
    private static final int MAX_DURATION_DAYS = 20_000;

    private final Function<CellAddress, CellValue> missingResults;
    private final List<Sheet> sheets = new ArrayList<>();
    private final Map<CellStyle, CellStyle.Meaning> meanings = new HashMap<>();
    private final SortedMap<Integer, List<Sheet.Field>> rows = new TreeMap<>();
    private final SortedMap<CellAddress, String> calculated = new TreeMap<>();
    private final Map<CellArea, Sheet.Field> unknownArrays = new HashMap<>();
    private boolean from1904;
    private int fields;

    /** Ends the first reading of a file, at a formula with no saved result. */
    private static final class NeedsCalculation extends CancellationException {
        private static final long serialVersionUID = 1L;
    }

    private WorkbookSheets(Function<CellAddress, CellValue> missingResults) {
        this.missingResults = missingResults;
    }

    /** Calculating needs the whole workbook in memory, so the file is first streamed in the hope that nothing needs it. */
    public static List<Sheet> read(Path file) {
        try {
            return Sheet.filled(streamed(file, cell -> {
                throw new NeedsCalculation();
            }));
        } catch (NeedsCalculation e) {
            return Sheet.filled(calculated(file));
        }
    }

    private static List<Sheet> streamed(Path file, Function<CellAddress, CellValue> missingResults) {
        WorkbookSheets reader = new WorkbookSheets(missingResults);
        WorkbookFile.stream(file, reader);
        return reader.sheets;
    }

    private static List<Sheet> calculated(Path file) {
        WorkbookCalculator calculator;
        try {
            calculator = new WorkbookCalculator(WorkbookFile.readForImport(file), ProgressMonitor.NONE);
        } catch (BadInputException tooLarge) {
            // The columns that need no calculation can still be imported.
            CellValue unknown = new CellValue.Unknown("it cannot be computed here, because " + tooLarge.reason());
            return streamed(file, cell -> unknown);
        }
        WorkbookSheets reader = new WorkbookSheets(calculator.asSaved()::value);
        WorkbookFile.stream(calculator.workbook(), reader);
        return reader.sheets;
    }

    @Override
    public void start(boolean datesFrom1904) {
        from1904 = datesFrom1904;
    }

    @Override
    public void cell(SheetCell cell) {
        CellAddress address = cell.address();
        boolean missing = cell.isFormula() && cell.value() instanceof CellValue.Blank;
        CellValue value = missing ? missingResults.apply(address) : cell.value();
        Sheet.Field field = field(cell, value);
        if (field.text().isEmpty()) {
            return;
        }
        if (value instanceof CellValue.Unknown && cell.filled().size() > 1) {
            unknownArrays.put(cell.filled(), field);
        }
        if (missing && !(value instanceof CellValue.Unknown)) {
            calculated.put(address, field.text());
        }
        put(address, field);
    }

    private void put(CellAddress address, Sheet.Field field) {
        List<Sheet.Field> row = rows.computeIfAbsent(address.row(), number -> new ArrayList<>());
        while (row.size() <= address.column()) {
            row.add(Sheet.Field.EMPTY);
            fields++;
        }
        row.set(address.column(), field);
        if (fields > Limits.TABLE_CELLS) {
            throw new BadInputException(Numbers.fill(
                    "the workbook is past the limit of {} cells; save the one table by itself", Limits.TABLE_CELLS));
        }
    }

    @Override
    public void endSheet(Worksheet.Layout layout) {
        // The further cells of a streamed array formula look like constants, though they may hold only placeholders.
        unknownArrays.forEach((area, field) -> {
            for (int index = 0; index < area.size(); index++) {
                put(area.cell(index), field);
            }
        });
        Sheet.Builder builder = new Sheet.Builder(Sheet.Naming.USUAL);
        rows.forEach(
                (row, cells) -> builder.add(row + 1, cells, layout.hiddenRows().contains(row)));
        Sheet sheet = builder.build(layout.name(), Sheet.Origin.OTHER, layout.hidden());
        if (!calculated.isEmpty()) {
            List<String> results = new ArrayList<>();
            calculated.forEach((cell, text) -> results.add(cell.a1() + " is " + Names.quote(text)));
            sheet = sheet.withNotes(List.of(
                    "Formulas with no saved result were calculated here, so check them: " + Names.brief(results)));
        }
        sheets.add(sheet);
        rows.clear();
        calculated.clear();
        unknownArrays.clear();
    }

    private Sheet.Field field(SheetCell cell, CellValue value) {
        if (value instanceof CellValue.Numeric number) {
            return number(number, meanings.computeIfAbsent(cell.style(), CellStyle::meaning));
        }
        if (value instanceof CellValue.Unknown unknown) {
            return new Sheet.Field("=" + cell.formula(), Sheet.Kind.ERROR, unknown.reason());
        }
        if (value instanceof CellValue.Logical logical) {
            return Sheet.Field.of(Boolean.toString(logical.on()), Sheet.Kind.TEXT);
        }
        return Sheet.Field.of(
                value.plain(), value instanceof CellValue.ErrorValue ? Sheet.Kind.ERROR : Sheet.Kind.TEXT);
    }

    private Sheet.Field number(CellValue.Numeric value, CellStyle.Meaning meaning) {
        return switch (meaning) {
            case NUMBER -> Sheet.Field.of(value.decimal().toPlainString(), Sheet.Kind.NUMBER);
            case PERCENT -> Sheet.Field.of(value.decimal().movePointRight(2).toPlainString() + "%", Sheet.Kind.NUMBER);
            case DURATION ->
                Math.abs(value.number()) < MAX_DURATION_DAYS
                        ? Sheet.Field.of(Durations.ofDays(value.number()), Sheet.Kind.DURATION)
                        : date(value.number());
            case DATE -> date(value.number());
        };
    }

    private Sheet.Field date(double days) {
        if (days < 0 || days > Integer.MAX_VALUE) {
            return Sheet.Field.of(Numbers.plain(days), Sheet.Kind.DATE);
        }
        LocalDateTime time = DateUtil.getLocalDateTime(days, from1904, true);
        return Sheet.Field.of(
                days < 1 ? time.toLocalTime().toString() : time.toLocalDate().toString(), Sheet.Kind.DATE);
    }
}
