package levelwright.bench;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.Levelwright;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import org.apache.poi.ss.usermodel.BorderStyle;
import org.apache.poi.ss.usermodel.CellPropertyType;
import org.apache.poi.ss.usermodel.ComparisonOperator;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.usermodel.IndexedColors;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.xddf.usermodel.chart.AxisPosition;
import org.apache.poi.xddf.usermodel.chart.ChartTypes;
import org.apache.poi.xddf.usermodel.chart.XDDFChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSourcesFactory;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFChart;
import org.apache.poi.xssf.usermodel.XSSFColor;
import org.apache.poi.xssf.usermodel.XSSFConditionalFormattingRule;
import org.apache.poi.xssf.usermodel.XSSFDrawing;
import org.apache.poi.xssf.usermodel.XSSFFont;
import org.apache.poi.xssf.usermodel.XSSFFormulaEvaluator;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFSheetConditionalFormatting;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Writes the shipped preset {@code workbook-example}, with its workbook. The benchmarks use longer versions of it. */
public final class ExampleWorkbook {
    public static final int FORMULAS_PER_LEVEL = 5;
    private static final int HEADER = 12;
    private static final int AWARD_LEVELS = 12;

    private final XSSFWorkbook book;
    private final XSSFCellStyle bold;

    private ExampleWorkbook(XSSFWorkbook book) {
        this.book = book;
        bold = book.createCellStyle();
        XSSFFont font = book.createFont();
        font.setBold(true);
        bold.setFont(font);
    }

    public static void main(String[] args) throws IOException {
        Preset opened = new PresetLibrary(Levelwright.rulesets())
                .reader()
                .read(Path.of("example.xlsx"), bytes(30, true))
                .preset();
        Ruleset ruleset = opened.ruleset();
        Settings settings = opened.settings().assign(List.of("source="));
        settings = with(
                settings,
                Names.require("list", "kept-views", ruleset.lists(), ListParameter::id),
                List.of(List.of("Pacing", "Levelling!D13:F42", "Levelling!A13:A42")));
        settings = with(
                settings,
                Names.require("list", "kept-figures", ruleset.lists(), ListParameter::id),
                List.of(
                        List.of("Hours to finish level 10", "Levelling!F22"),
                        List.of("Hours to the top", "Levelling!F4"),
                        List.of("Weeks to the top", "Levelling!F5")));
        // The manual solves with its sliders, so they are unlocked.
        Preset preset = opened.with(settings)
                .withLocks(Map.of())
                .withName(
                        "A workbook, live",
                        "A small levelling workbook of ours, as it looks once it is dropped on the window. Its numbers are made up. Drop in your own to get the same for it.")
                .withChecks(List.of(
                        Check.bounds(
                                "The top takes 8 to 16 weeks",
                                "Levelling[5,F]",
                                Optional.of(Rational.of(8)),
                                Optional.of(Rational.of(16))),
                        Check.bounds(
                                "No level takes over 6 hours",
                                "Levelling[13..42,E]",
                                Optional.empty(),
                                Optional.of(Rational.of(6)))));
        Files.write(Path.of("presets/workbook-example.json"), PresetWriter.bytes(preset));
    }

    private static Settings with(Settings settings, ListParameter list, List<List<String>> entries) {
        return settings.with(
                list,
                new Value.Entries(entries.stream()
                        .map(texts -> {
                            Values entry = list.blank(1);
                            for (int field = 0; field < texts.size(); field++) {
                                entry = entry.with(list.fields().get(field), texts.get(field));
                            }
                            return entry;
                        })
                        .toList()));
    }

    /** A levelling table with a chart, and perhaps a grid of awards. */
    public static byte[] bytes(int levels, boolean withAwards) {
        try (XSSFWorkbook book = new XSSFWorkbook()) {
            ExampleWorkbook example = new ExampleWorkbook(book);
            book.getProperties().getCoreProperties().setCreator("Levelwright");
            example.levelling(levels);
            if (withAwards) {
                example.awards();
            }
            // From the top down, so that POI never has to follow a long chain.
            XSSFFormulaEvaluator evaluator = new XSSFFormulaEvaluator(book);
            for (int row = HEADER; row < HEADER + levels; row++) {
                book.getSheetAt(0).getRow(row).forEach(evaluator::evaluateFormulaCell);
            }
            evaluator.evaluateAll();
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            book.write(out);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The levelling table with a fill and borders in every cell, frozen headers, and one conditional format of each kind. */
    public static byte[] coloured(int levels) {
        try (XSSFWorkbook book = new XSSFWorkbook(new ByteArrayInputStream(bytes(levels, false)))) {
            XSSFSheet sheet = book.getSheetAt(0);
            Map<CellPropertyType, Object> look = Map.of(
                    CellPropertyType.FILL_PATTERN,
                    FillPatternType.SOLID_FOREGROUND,
                    CellPropertyType.FILL_FOREGROUND_COLOR,
                    IndexedColors.LEMON_CHIFFON.getIndex(),
                    CellPropertyType.BORDER_BOTTOM,
                    BorderStyle.THIN,
                    CellPropertyType.BORDER_RIGHT,
                    BorderStyle.THIN);
            sheet.forEach(row -> row.forEach(cell -> CellUtil.setCellStylePropertiesEnum(cell, look)));
            sheet.createFreezePane(1, 1);
            sheet.getCTWorksheet()
                    .getSheetViews()
                    .getSheetViewArray(0)
                    .getPane()
                    .setTopLeftCell("B" + (HEADER + 5));

            XSSFSheetConditionalFormatting formats = sheet.getSheetConditionalFormatting();
            XSSFConditionalFormattingRule scale = formats.createConditionalFormattingColorScaleRule();
            scale.getColorScaleFormatting()
                    .setColors(new XSSFColor[] {colour(0xF8696B), colour(0xFFEB84), colour(0x63BE7B)});
            XSSFConditionalFormattingRule bar = formats.createConditionalFormattingRule(colour(0x638EC6));
            XSSFConditionalFormattingRule value =
                    formats.createConditionalFormattingRule(ComparisonOperator.GT, "$B$10/2");
            value.createFontFormatting().setFontColorIndex(IndexedColors.RED.getIndex());
            XSSFConditionalFormattingRule formula =
                    formats.createConditionalFormattingRule("MOD($D" + (HEADER + 1) + ",2)=0");
            formula.createPatternFormatting().setFillBackgroundColor(IndexedColors.PALE_BLUE.getIndex());
            List<String> columns = List.of("B:B", "F:F", "E:E", "A:E");
            List<XSSFConditionalFormattingRule> rules = List.of(scale, bar, value, formula);
            for (int at = 0; at < rules.size(); at++) {
                String cells = columns.get(at).replace(":", HEADER + 1 + ":") + (HEADER + levels);
                formats.addConditionalFormatting(
                        new CellRangeAddress[] {CellRangeAddress.valueOf(cells)}, rules.get(at));
            }
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            book.write(out);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static XSSFColor colour(int rgb) {
        return new XSSFColor(new byte[] {(byte) (rgb >> 16), (byte) (rgb >> 8), (byte) rgb});
    }

    private void levelling(int levels) {
        XSSFSheet sheet = book.createSheet("Levelling");
        heading(sheet, "A1", "How long does it take to reach the top?");
        sheet.addMergedRegion(CellRangeAddress.valueOf("A1:F1"));
        heading(sheet, "A3", "Inputs");
        List<String> inputs = List.of(
                "Base XP",
                "Growth",
                "XP for a first kill",
                "Award growth",
                "Minutes per fight",
                "Time spent fighting",
                "Hours per week");
        double[] numbers = {120, 1.4, 10, 0.9, 2.5, 0.6, 6};
        for (int at = 0; at < numbers.length; at++) {
            cell(sheet, "A" + (4 + at)).setCellValue(inputs.get(at));
            cell(sheet, "B" + (4 + at)).setCellValue(numbers[at]);
        }
        cell(sheet, "B9").setCellStyle(format("0%"));
        XSSFCellStyle whole = format("#,##0");
        XSSFCellStyle tenths = format("#,##0.0");
        heading(sheet, "E3", "Results");
        cell(sheet, "E4").setCellValue("Hours to the top");
        formula(sheet, "F4", "F" + (HEADER + levels), tenths);
        cell(sheet, "E5").setCellValue("Weeks to the top");
        formula(sheet, "F5", "F4/B10", tenths);

        XSSFCellStyle header = book.createCellStyle();
        header.cloneStyleFrom(bold);
        header.setAlignment(HorizontalAlignment.RIGHT);
        List<String> headers = List.of("Level", "XP needed", "XP per kill", "Kills", "Hours", "Total hours");
        for (int column = 0; column < headers.size(); column++) {
            heading(sheet, CellAddress.letters(column) + HEADER, headers.get(column))
                    .setCellStyle(header);
            sheet.setColumnWidth(column, (column == 0 ? 20 : 16) * 256);
        }
        for (int row = HEADER + 1; row <= HEADER + levels; row++) {
            cell(sheet, "A" + row).setCellValue(row - HEADER);
            formula(sheet, "B" + row, "$B$4*A" + row + "^$B$5", whole);
            formula(sheet, "C" + row, "ROUND($B$6*A" + row + "^$B$7,0)", whole);
            formula(sheet, "D" + row, "ROUNDUP(B" + row + "/C" + row + ",0)", whole);
            formula(sheet, "E" + row, "D" + row + "*$B$8/60/$B$9", tenths);
            formula(sheet, "F" + row, (row == HEADER + 1 ? "" : "F" + (row - 1) + "+") + "E" + row, tenths);
        }
        chart(sheet, HEADER + levels - 1);
    }

    private static void chart(XSSFSheet sheet, int lastRow) {
        XSSFDrawing drawing = sheet.createDrawingPatriarch();
        XSSFChart chart = drawing.createChart(drawing.createAnchor(0, 0, 0, 0, 6, 1, 13, 20));
        chart.setTitleText("Hours played, by level");
        chart.setTitleOverlay(false);
        XDDFChartData data = chart.createData(
                ChartTypes.LINE,
                chart.createCategoryAxis(AxisPosition.BOTTOM),
                chart.createValueAxis(AxisPosition.LEFT));
        data.setVaryColors(false);
        data.addSeries(
                XDDFDataSourcesFactory.fromNumericCellRange(sheet, new CellRangeAddress(HEADER, lastRow, 0, 0)),
                XDDFDataSourcesFactory.fromNumericCellRange(sheet, new CellRangeAddress(HEADER, lastRow, 5, 5)));
        chart.plot(data);
    }

    private void awards() {
        XSSFSheet sheet = book.createSheet("Awards");
        cell(sheet, "A1").setCellValue("Loss per level above");
        cell(sheet, "B1").setCellValue(0.15);
        cell(sheet, "B1").setCellStyle(format("0%"));
        sheet.setColumnWidth(0, 20 * 256);
        heading(sheet, "B3", "Monster level");
        sheet.addMergedRegion(new CellRangeAddress(2, 2, 1, AWARD_LEVELS));
        heading(sheet, "A4", "Hero level");
        XSSFCellStyle whole = format("#,##0");
        for (int level = 1; level <= AWARD_LEVELS; level++) {
            String column = CellAddress.letters(level);
            for (String key : List.of(column + 4, "A" + (4 + level))) {
                cell(sheet, key).setCellValue(level);
                cell(sheet, key).setCellStyle(bold);
            }
            for (int row = 5; row < 5 + AWARD_LEVELS; row++) {
                formula(
                        sheet,
                        column + row,
                        "ROUND(Levelling!$B$6*" + column + "$4^Levelling!$B$7*MAX(0,1-$B$1*MAX(0,$A" + row + "-"
                                + column + "$4)),0)",
                        whole);
            }
        }
    }

    private XSSFCellStyle format(String code) {
        XSSFCellStyle style = book.createCellStyle();
        style.setDataFormat(book.createDataFormat().getFormat(code));
        return style;
    }

    private XSSFCell heading(XSSFSheet sheet, String address, String text) {
        XSSFCell cell = cell(sheet, address);
        cell.setCellValue(text);
        cell.setCellStyle(bold);
        return cell;
    }

    private static void formula(XSSFSheet sheet, String address, String formula, XSSFCellStyle style) {
        XSSFCell cell = cell(sheet, address);
        cell.setCellFormula(formula);
        cell.setCellStyle(style);
    }

    private static XSSFCell cell(XSSFSheet sheet, String address) {
        CellAddress at = CellArea.parse(0, address).orElseThrow().first();
        return (XSSFCell) CellUtil.getCell(CellUtil.getRow(at.row(), sheet), at.column());
    }
}
