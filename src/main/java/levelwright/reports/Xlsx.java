package levelwright.reports;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.analysis.compare.Comparison;
import levelwright.chart.render.HeatScale;
import levelwright.chart.render.Palette;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.ruleset.Diagnostic;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Shading;
import levelwright.table.Table;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Tables as a workbook: real numbers under frozen headers, in the heat map's colours. */
public final class Xlsx {
    /** Every distinct fill is a style, of which a workbook can hold only so many. */
    private static final int SHADES = 48;

    private static final int WIDEST = 60;
    private static final int MAX_COLUMNS = 16_384;
    private static final int LONGEST_CELL = 32_767;

    private Xlsx() {}

    public static byte[] of(Report report) {
        List<Report.Part> parts = new ArrayList<>(report.views());
        parts.addAll(report.settings());
        parts.addAll(report.overview());
        report.comparison()
                .filter(Comparison::isOfOneRuleset)
                .ifPresent(
                        comparison -> parts.add(Report.Part.plain("settings that differ", "", comparison.settings())));
        List<Table.Row> notes = Stream.concat(
                        Stream.of(report.preset().name(), report.preset().description()),
                        report.notices().stream().map(Diagnostic::text))
                .filter(note -> !note.isBlank())
                .map(note -> new Table.Row(note, List.of()))
                .toList();
        Column about = new Column("about", "", "", Format.TEXT);
        parts.add(Report.Part.plain("about", "", new Table(about, List.of(), notes, Shading.NONE)));
        return of(parts);
    }

    public static byte[] of(List<Report.Part> parts) {
        parts.forEach(Xlsx::checkWidth);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "Levelwright", "1.0")) {
            // Excel keeps this name for itself.
            Set<String> taken = new HashSet<>(Set.of("history"));
            for (Report.Part part : parts) {
                // A designer's table may share its name with a sheet of ours.
                fill(book.newWorksheet(Names.unused(sheetName(part.id()), taken)), part.table());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** A sheet's name has at most 31 characters, of which a number may take the last, and none of a few signs. */
    private static String sheetName(String id) {
        return id.substring(0, Math.min(27, id.length())).replaceAll("[\\\\/?*:\\[\\]]|'$", "-");
    }

    private static void checkWidth(Report.Part part) {
        int columns = part.table().columns().size() + 1;
        if (columns > MAX_COLUMNS) {
            throw new BadInputException(Names.quote(part.id())
                    + Numbers.fill(
                            " has {} columns, and a workbook holds at most {}; export it as CSV, or swap its axes",
                            columns,
                            MAX_COLUMNS));
        }
    }

    private static void fill(Worksheet sheet, Table table) throws IOException {
        List<Column> columns = Lists.concat(List.of(table.key()), table.columns());
        HeatScale scale = HeatScale.of(table);
        sheet.freezePane(1, 1);
        sheet.pageOrientation("landscape");
        sheet.repeatRows(0);
        sheet.repeatCols(0);
        for (int column = 0; column < columns.size(); column++) {
            int at = column;
            int longest = IntStream.range(0, Math.min(200, table.rows().size()))
                    .map(row -> (at == 0 ? table.rows().get(row).key() : table.show(row, at - 1)).length())
                    .max()
                    .orElse(0);
            sheet.width(
                    column,
                    Math.min(
                            WIDEST,
                            3 + 1.1 * Math.max(longest, columns.get(column).id().length())));
            sheet.value(0, column, fitted(columns.get(column).id()));
            sheet.style(0, column)
                    .bold()
                    .fillColor(hex(Palette.LIGHT.gridLine()))
                    .horizontalAlignment(columns.get(column).format() == Format.TEXT ? "left" : "right")
                    .set();
        }
        for (int row = 0; row < table.rows().size(); row++) {
            put(sheet, row + 1, 0, table.keyOf(table.rows().get(row)));
            for (int column = 0; column < table.columns().size(); column++) {
                Content content = table.cell(row, column).content();
                put(sheet, row + 1, column + 1, content);
                if (content instanceof Content.Quantity quantity) {
                    StyleSetter style = sheet.style(row + 1, column + 1)
                            .format(pattern(table.columns().get(column).format()));
                    if (table.shading() != Shading.NONE) {
                        style.fillColor(hex(Palette.LIGHT.heat(
                                table.shading(), Math.rint(scale.place(column, quantity.value()) * SHADES) / SHADES)));
                    }
                    style.set();
                }
            }
            if (row % 1000 == 999) {
                sheet.flush();
            }
        }
        sheet.finish();
    }

    /** Text goes in as a string, which no spreadsheet runs. */
    private static void put(Worksheet sheet, int row, int column, Content content) {
        if (content instanceof Content.Quantity quantity) {
            sheet.value(row, column, new BigDecimal(Numbers.plain(quantity.value())));
        } else if (content instanceof Content.Text words && !words.text().isEmpty()) {
            sheet.value(row, column, fitted(words.text()));
        }
    }

    /** Excel rejects a workbook with a longer cell, so the text is cut and says so. */
    private static String fitted(String text) {
        if (text.length() <= LONGEST_CELL) {
            return text;
        }
        String notice = Numbers.fill("… [Cut from {} characters, which is more than a cell can hold]", text.length());
        int end = LONGEST_CELL - notice.length();
        return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + notice;
    }

    private static String pattern(Format format) {
        return switch (format) {
            case WHOLE -> "#,##0";
            case TENTHS, HOURS, PERCENT, POINTS -> "#,##0.0";
            case CHANCE, CHANCE_POINTS -> "0.0%";
            case HUNDREDTHS, RATIO -> "#,##0.00";
            case TEXT, AS_NEEDED, FRACTION, EXACT -> "General";
        };
    }

    private static String hex(int rgb) {
        return String.format(Locale.ROOT, "%06X", rgb);
    }
}
