package levelwright.workbook.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.style.CellLook;
import levelwright.style.Colours;
import levelwright.workbook.Appearance;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellStyle;
import levelwright.workbook.ConditionalFormat;
import levelwright.workbook.NumberFormats;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFColorScaleFormatting;
import org.apache.poi.hssf.usermodel.HSSFConditionalFormatting;
import org.apache.poi.hssf.usermodel.HSSFConditionalFormattingRule;
import org.apache.poi.hssf.usermodel.HSSFConditionalFormattingThreshold;
import org.apache.poi.hssf.usermodel.HSSFDataBarFormatting;
import org.apache.poi.hssf.usermodel.HSSFExtendedColor;
import org.apache.poi.hssf.usermodel.HSSFFont;
import org.apache.poi.hssf.usermodel.HSSFFontFormatting;
import org.apache.poi.hssf.usermodel.HSSFPatternFormatting;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFSheetConditionalFormatting;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.hssf.util.HSSFColor;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.BorderStyle;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.ConditionType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.PaneInformation;
import org.jspecify.annotations.Nullable;

/** The styles and conditional formats of an XLS file, from POI's model. */
final class XlsStyles {
    private final HSSFWorkbook book;
    private final Map<Short, CellStyle> styles = new HashMap<>();

    XlsStyles(HSSFWorkbook book) {
        this.book = book;
    }

    CellStyle of(org.apache.poi.ss.usermodel.CellStyle style) {
        return styles.computeIfAbsent(style.getIndex(), index -> read(book.getCellStyleAt(index)));
    }

    private CellStyle read(HSSFCellStyle style) {
        String code = style.getDataFormatString();
        HSSFFont font = style.getFont(book);
        int front = indexed(style.getFillForegroundColor());
        int fill = switch (style.getFillPattern()) {
            case NO_FILL -> Colours.NONE;
            case SOLID_FOREGROUND -> front;
            default -> patterned(front, indexed(style.getFillBackgroundColor()));
        };
        return new CellStyle(
                code == null || code.matches("reserved.*|0x\\p{XDigit}+")
                        ? NumberFormats.builtIn(style.getDataFormat())
                        : code,
                new CellLook(
                        fill,
                        new CellLook.Font(
                                indexed(font.getColor()),
                                font.getFontHeight()
                                        / Math.max(1.0, book.getFontAt(0).getFontHeight()),
                                font.getBold(),
                                font.getItalic(),
                                font.getUnderline() != HSSFFont.U_NONE,
                                font.getStrikeout()),
                        new CellLook.Borders(
                                border(style.getBorderLeft(), style.getLeftBorderColor()),
                                border(style.getBorderTop(), style.getTopBorderColor()),
                                border(style.getBorderRight(), style.getRightBorderColor()),
                                border(style.getBorderBottom(), style.getBottomBorderColor())),
                        CellLook.Alignment.named(
                                style.getAlignment().name(),
                                style.getVerticalAlignment().name(),
                                style.getWrapText(),
                                style.getIndention(),
                                style.getRotation())));
    }

    private CellLook.Border border(BorderStyle style, short colour) {
        return CellLook.Border.named(style.name(), indexed(colour));
    }

    /** The palette's own colours have the indexes 8 to 63. */
    private int indexed(short index) {
        return index < 8 || index > 63
                ? Colours.NONE
                : rgb(book.getCustomPalette().getColor(index));
    }

    static int rgb(@Nullable HSSFColor colour) {
        if (colour == null) {
            return Colours.NONE;
        }
        short[] parts = colour.getTriplet();
        return parts[0] << 16 | parts[1] << 8 | parts[2];
    }

    /** One colour for a pattern of dots or lines. */
    static int patterned(int front, int back) {
        return Colours.mix(
                back == Colours.NONE ? Colours.WHITE : back, front == Colours.NONE ? Colours.BLACK : front, 0.3);
    }

    Appearance appearance(int index) {
        HSSFSheet sheet = book.getSheetAt(index);
        AppearanceBuilder builder = new AppearanceBuilder();
        for (int column = 0; column < SpreadsheetVersion.EXCEL97.getMaxColumns(); column++) {
            HSSFCellStyle style = sheet.getColumnStyle(column);
            builder.columns(
                    column,
                    column,
                    new Appearance.Column(sheet.isColumnHidden(column), style == null ? CellStyle.PLAIN : of(style)));
        }
        for (Row row : sheet) {
            double height = row.getHeight() / Math.max(1.0, sheet.getDefaultRowHeight());
            builder.startRow(
                    row.getRowNum(),
                    height == 1 ? 0 : height,
                    Optional.ofNullable(row.getRowStyle()).map(this::of));
            for (Cell cell : row) {
                if (cell.getCellType() == CellType.BLANK) {
                    builder.addEmpty(cell.getColumnIndex(), of(cell.getCellStyle()));
                }
            }
        }
        return builder.build(window(sheet), List.of(), formats(index));
    }

    private static Appearance.Window window(HSSFSheet sheet) {
        PaneInformation pane = sheet.getPaneInformation();
        boolean frozen = pane != null && pane.isFreezePane();
        int rows = frozen ? pane.getHorizontalSplitPosition() : 0;
        int columns = frozen ? pane.getVerticalSplitPosition() : 0;
        int top = Short.toUnsignedInt(sheet.getTopRow());
        return new Appearance.Window(
                rows > 0 ? top + rows : 0,
                columns > 0 ? sheet.getLeftCol() + columns : 0,
                rows > 0 ? Short.toUnsignedInt(pane.getHorizontalSplitTopRow()) : top,
                columns > 0 ? pane.getVerticalSplitLeftColumn() : sheet.getLeftCol(),
                sheet.getActiveCell().getRow(),
                sheet.getActiveCell().getColumn(),
                sheet.isDisplayGridlines(),
                1);
    }

    /** In this format the first rule that applies is the only one. */
    private List<ConditionalFormat> formats(int sheet) {
        HSSFSheetConditionalFormatting all = book.getSheetAt(sheet).getSheetConditionalFormatting();
        List<ConditionalFormat> formats = new ArrayList<>();
        for (int index = 0; index < all.getNumConditionalFormattings(); index++) {
            HSSFConditionalFormatting format = all.getConditionalFormattingAt(index);
            List<CellArea> areas = Stream.of(format.getFormattingRanges())
                    .map(range -> area(sheet, range))
                    .toList();
            for (int at = 0; at < format.getNumberOfRules() && !areas.isEmpty(); at++) {
                try {
                    rule(format.getRule(at))
                            .ifPresent(rule -> formats.add(
                                    new ConditionalFormat(areas, rule, rule instanceof ConditionalFormat.Highlight)));
                } catch (RuntimeException e) {
                    // POI cannot write out some formulas. Their cells keep their own look.
                }
            }
        }
        return formats;
    }

    private Optional<ConditionalFormat.Rule> rule(HSSFConditionalFormattingRule rule) {
        ConditionType type = rule.getConditionType();
        if (type.equals(ConditionType.COLOR_SCALE)) {
            HSSFColorScaleFormatting scale = rule.getColorScaleFormatting();
            return scale(false, Stream.of(scale.getThresholds()), Stream.of(scale.getColors()));
        }
        if (type.equals(ConditionType.DATA_BAR)) {
            HSSFDataBarFormatting bar = rule.getDataBarFormatting();
            return scale(true, Stream.of(bar.getMinThreshold(), bar.getMaxThreshold()), Stream.of(bar.getColor()));
        }
        if (!type.equals(ConditionType.CELL_VALUE_IS) && !type.equals(ConditionType.FORMULA)) {
            return Optional.empty();
        }
        ConditionalFormat.Condition condition = type.equals(ConditionType.FORMULA)
                ? new ConditionalFormat.Formula(rule.getFormula1())
                : new ConditionalFormat.Comparison(
                        List.of(ConditionalFormat.Operator.values()).get(rule.getComparisonOperation() - 1),
                        Stream.of(rule.getFormula1(), rule.getFormula2())
                                .filter(Objects::nonNull)
                                .toList());
        HSSFPatternFormatting pattern = rule.getPatternFormatting();
        HSSFFontFormatting font = rule.getFontFormatting();
        CellLook look =
                CellLook.PLAIN.filled(pattern == null ? Colours.NONE : indexed(pattern.getFillBackgroundColor()));
        if (font != null) {
            look = look.with(new CellLook.Font(
                    indexed(font.getFontColorIndex()), 1, font.isBold(), font.isItalic(), false, font.isStruckout()));
        }
        return Optional.of(new ConditionalFormat.Highlight(condition, look));
    }

    private static Optional<ConditionalFormat.Rule> scale(
            boolean isBar, Stream<HSSFConditionalFormattingThreshold> thresholds, Stream<HSSFExtendedColor> colours) {
        return AppearanceBuilder.scale(
                isBar,
                thresholds
                        .map(each -> ConditionalFormat.Threshold.named(
                                each.getRangeType().name,
                                Objects.requireNonNullElse(each.getFormula(), String.valueOf(each.getValue()))))
                        .toList(),
                colours.map(colour -> colour.isRGB()
                                ? Integer.parseInt(colour.getARGBHex().substring(2), 16)
                                : Colours.NONE)
                        .toList());
    }

    static CellArea area(int sheet, CellRangeAddress range) {
        return new CellArea(
                sheet, range.getFirstRow(), range.getFirstColumn(), range.getLastRow(), range.getLastColumn());
    }
}
