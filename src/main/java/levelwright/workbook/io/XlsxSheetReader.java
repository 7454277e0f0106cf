package levelwright.workbook.io;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import levelwright.core.Limits;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.ArrayRange;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellStyle;
import levelwright.workbook.CellValue;
import levelwright.workbook.FormulaText;
import levelwright.workbook.SheetCell;
import levelwright.workbook.WorkbookLimits;
import levelwright.workbook.Worksheet;
import org.apache.poi.ss.usermodel.DateUtil;

/** Streams one worksheet's XML into its cells, formulas and layout. */
final class XlsxSheetReader {
    /** What all the sheets of a file share. */
    record Shared(List<CellValue> strings, XlsxStyles styles, CellCounter counter, XlsxIndex index) {}

    /** A formula that the file writes once, for its first cell. */
    private record SharedFormula(CellAddress first, FormulaText text) {}

    private record ArrayFormula(ArrayRange range, String formula) {}

    private final int sheet;
    private final Shared shared;

    private final Map<String, SharedFormula> sharedFormulas = new HashMap<>();
    private final List<ArrayFormula> arrays = new ArrayList<>();
    private final Map<Integer, Double> widths = new HashMap<>();
    private final List<CellArea> merged = new ArrayList<>();
    private final Set<Integer> hiddenRows = new HashSet<>();
    private final XlsxAppearance appearance;

    /** A list that is streamed may have millions of rows, and their look is not needed. */
    private boolean keepsRowStyles;

    private double usualWidth = Worksheet.USUAL_WIDTH;
    private int row = -1;
    private int lastColumn;

    XlsxSheetReader(int sheet, Shared shared) {
        this.sheet = sheet;
        this.shared = shared;
        appearance = new XlsxAppearance(sheet, shared.styles());
    }

    /** The whole sheet, in which each cell of an array formula knows that formula. */
    Worksheet read(XlsxPackage parts, XlsxIndex.SheetPart part, ProgressMonitor monitor) throws IOException {
        List<SheetCell> cells = new ArrayList<>();
        keepsRowStyles = true;
        Worksheet.Layout layout =
                stream(parts, part, monitor, cell -> cells.add(shared.counter().count(cell)));
        addGoogleSpills(cells);
        return new Worksheet(layout, arrays.isEmpty() ? cells : withArrays(cells));
    }

    /** Hands on each filled cell, and keeps none. The further cells of an array formula come as constants. */
    Worksheet.Layout stream(
            XlsxPackage parts, XlsxIndex.SheetPart part, ProgressMonitor monitor, Consumer<SheetCell> cells)
            throws IOException {
        parts.forEachElement(part.part(), xml -> {
            monitor.checkCancelled();
            // Drawings inside a sheet have rows and columns too.
            if (xml.namespace("").endsWith("/main")) {
                readElement(xml, cells);
            }
        });
        for (String table : keepsRowStyles ? parts.related(part.part(), "table") : List.<String>of()) {
            parts.forEachElement(table, appearance::readTable);
        }
        return new Worksheet.Layout(
                part.name(), part.hidden(), usualWidth, widths, merged, hiddenRows, appearance.result());
    }

    /** The last row and column that the sheet has mentioned, even if only for their look. */
    CellAddress end() {
        return new CellAddress(sheet, row, widths.keySet().stream().reduce(lastColumn, Math::max));
    }

    private void readElement(SpreadsheetXml xml, Consumer<SheetCell> cells) throws IOException {
        appearance.read(xml);
        switch (xml.name()) {
            case "row" -> readRow(xml, cells);
            case "mergeCell" -> {
                WorkbookLimits.check(merged.size(), Limits.LIST_ENTRIES, "merged cells on a sheet");
                CellArea.parse(sheet, xml.attribute("ref")).ifPresent(merged::add);
            }
            case "sheetFormatPr" -> usualWidth = width(xml.attribute("defaultColWidth"));
            case "col" -> {
                double width = width(xml.attribute("width"));
                int last = Math.min(CellArea.MAX_COLUMNS, xml.whole("max", 0));
                // Columns are listed in order, so a file that repeats them gains nothing.
                for (int column = Math.max(widths.size(), xml.whole("min", 1) - 1); column < last; column++) {
                    widths.put(column, width);
                }
            }
            default -> {}
        }
    }

    private double width(String text) {
        double width = text.isEmpty() ? 0 : Double.parseDouble(text);
        return width > 0 ? width : usualWidth;
    }

    private void readRow(SpreadsheetXml xml, Consumer<SheetCell> cells) throws IOException {
        row = xml.whole("r", row + 2) - 1;
        if (row < 0 || row >= CellArea.MAX_ROWS) {
            throw new IOException("a row is out of place");
        }
        if (xml.isOn("hidden")) {
            hiddenRows.add(row);
        }
        if (keepsRowStyles) {
            appearance.startRow(row, xml);
        }
        int column = -1;
        while (xml.nextTagWithin("row")) {
            if (xml.name().equals("c")) {
                column = CellAddress.columnOf(xml.attribute("r"), column);
                if (column < 0 || column >= CellArea.MAX_COLUMNS) {
                    throw new IOException("a cell is out of place");
                }
                lastColumn = Math.max(lastColumn, column);
                SheetCell cell = readCell(xml, new CellAddress(sheet, row, column));
                if (cell.isFormula() || !(cell.value() instanceof CellValue.Blank)) {
                    cells.accept(cell);
                } else if (keepsRowStyles) {
                    appearance.addEmpty(cell);
                }
            }
        }
    }

    private SheetCell readCell(SpreadsheetXml xml, CellAddress address) throws IOException {
        String type = xml.attribute("t");
        CellStyle style = shared.styles().get(xml.whole("s", 0));
        // Excel marks a spill with `cm`. In Google Sheets every array formula spills.
        boolean spills = !xml.attribute("cm").isEmpty() || shared.index().unsigned;
        CellValue value = CellValue.Blank.VALUE;
        String formula = "";
        int arraysBefore = arrays.size();
        while (xml.nextTagWithin("c")) {
            if (xml.name().equals("f")) {
                formula = readFormula(xml, address, spills);
            } else if (xml.name().equals("v") || xml.name().equals("is")) {
                value = value(type, xml.text());
            }
        }
        // Google Sheets saves a formula's error value as text.
        if (type.equals("str") && CellValue.ErrorValue.CODES.contains(value.plain())) {
            value = new CellValue.ErrorValue(value.plain());
        }
        if (type.equals("d") && style.meaning() == CellStyle.Meaning.NUMBER) {
            style = new CellStyle(CellStyle.DATE, style.look());
        }
        ArrayRange array =
                arrays.size() > arraysBefore ? arrays.get(arraysBefore).range() : null;
        return new SheetCell(address, value, formula, array, style);
    }

    private String readFormula(SpreadsheetXml xml, CellAddress address, boolean spills) throws IOException {
        String type = xml.attribute("t");
        String group = xml.attribute("si");
        String range = xml.attribute("ref");
        String written = xml.text().strip();
        String text = type.equals("dataTable")
                ? SheetCell.DATA_TABLE
                : written.startsWith("=") ? written.substring(1) : written;
        WorkbookLimits.check(arrays.size() + sharedFormulas.size(), WorkbookLimits.FILLED_CELLS, "filled cells");
        if (type.equals("array") || type.equals("dataTable")) {
            CellArea area = CellArea.parse(sheet, range).orElse(CellArea.of(address));
            arrays.add(new ArrayFormula(new ArrayRange(area, spills && type.equals("array")), text));
        } else if (type.equals("shared") && !text.isEmpty()) {
            sharedFormulas.putIfAbsent(group, new SharedFormula(address, FormulaText.of(text)));
        } else if (type.equals("shared")) {
            SharedFormula origin = sharedFormulas.get(group);
            if (origin == null) {
                throw new IOException("a shared formula is missing");
            }
            CellAddress first = origin.first();
            return origin.text().copied(address.row() - first.row(), address.column() - first.column());
        }
        return text;
    }

    private CellValue value(String type, String text) {
        if (type.equals("str") || type.equals("inlineStr")) {
            return shared.counter().text(text);
        }
        String bare = text.strip();
        if (bare.isEmpty()) {
            return CellValue.Blank.VALUE;
        }
        return switch (type) {
            case "s" -> shared.strings().get(Integer.parseInt(bare));
            case "b" -> new CellValue.Logical(!bare.equals("0") && !bare.equals("false"));
            case "e" -> new CellValue.ErrorValue(bare);
            case "d" -> date(bare);
            default -> CellValue.of(Double.parseDouble(bare));
        };
    }

    /** An ISO 8601 date or time as a spreadsheet's number of days. One that has no such number, as in 1850, stays text. */
    private CellValue date(String text) {
        String local = text.replace("Z", "");
        try {
            if (local.contains(":") && !local.contains("-")) {
                return CellValue.of(LocalTime.parse(local.replace("T", "")).toNanoOfDay() / 86_400e9);
            }
            double days = DateUtil.getExcelDate(
                    LocalDateTime.parse(local.contains("T") ? local : local + "T00:00"), shared.index().from1904);
            return days < 0 ? shared.counter().text(text) : CellValue.of(days);
        } catch (DateTimeParseException e) {
            return shared.counter().text(text);
        }
    }

    private void addGoogleSpills(List<SheetCell> cells) {
        Map<CellAddress, CellArea> spills = new HashMap<>(GoogleSpills.find(cells));
        arrays.forEach(array -> spills.remove(array.range().area().first()));
        for (SheetCell cell : spills.isEmpty() ? List.<SheetCell>of() : cells) {
            CellArea area = spills.get(cell.address());
            if (area != null) {
                arrays.add(new ArrayFormula(new ArrayRange(area, true), cell.formula()));
            }
        }
    }

    /** A file writes an array formula in its first cell alone. The others look like constants, but are its results. */
    private List<SheetCell> withArrays(List<SheetCell> cells) throws IOException {
        Map<CellAddress, SheetCell> byAddress = new HashMap<>();
        cells.forEach(cell -> byAddress.put(cell.address(), cell));
        for (ArrayFormula array : arrays) {
            CellArea area = array.range().area();
            WorkbookLimits.check(area.size(), WorkbookLimits.FORMULAS, "formulas");
            for (int index = 0; index < area.size(); index++) {
                CellAddress address = area.cell(index);
                SheetCell saved = byAddress.getOrDefault(
                        address, new SheetCell(address, CellValue.Blank.VALUE, "", null, CellStyle.PLAIN));
                if (saved.array() != null && !saved.filled().first().equals(area.first())) {
                    throw new IOException("two array formulas share a cell");
                }
                SheetCell member = new SheetCell(address, saved.value(), array.formula(), array.range(), saved.style());
                byAddress.put(
                        address, saved.isFormula() ? member : shared.counter().count(member));
            }
        }
        return List.copyOf(byAddress.values());
    }
}
