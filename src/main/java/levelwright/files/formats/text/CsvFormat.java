package levelwright.files.formats.text;

import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.files.TableCsv;
import levelwright.files.formats.DataFormat;
import levelwright.files.formats.Places;
import levelwright.files.formats.Span;
import levelwright.files.formats.ValueStyle;
import levelwright.files.sheets.DelimitedText;
import levelwright.files.sheets.Sheet;
import levelwright.table.Content;

/** Cells between commas, semicolons or tabs. Any text that no other format takes is read as this. */
public final class CsvFormat implements DataFormat {
    /** A number with this decimal mark, unless it may be a thousand, as 1.500 may. */
    private static final String DECIMAL = "(?<![\\d.,])(?![1-9]\\d{0,2}%1$s\\d{3}(?!\\d))\\d++%1$s\\d++(?![.,])";

    private static final Pattern DECIMAL_COMMA = Pattern.compile(DECIMAL.formatted(","));
    private static final Pattern DECIMAL_POINT = Pattern.compile(DECIMAL.formatted("\\."));

    @Override
    public List<String> extensions() {
        return List.of("csv", "tsv", "txt");
    }

    @Override
    public boolean recognises(String text) {
        return true;
    }

    public static Sheet sheet(String text, Path file) {
        UnknownFormats.requireDelimited(file, text);
        return Sheet.filled(List.of(DelimitedText.read(text))).get(0);
    }

    /** The CSV library does not tell where a cell stands. */
    public static Places places(String text) {
        DelimitedText.Layout layout = DelimitedText.layoutOf(text);
        List<int[]> rows = edges(text, layout);
        return (row, column) -> {
            if (row > rows.size()) {
                return Optional.empty();
            }
            int[] edges = rows.get(row - 1);
            int end = edges[edges.length - 1];
            int lacking = column + 1 - edges.length / 2;
            Span.Wrapper separator = new Span.Wrapper(String.valueOf(layout.separator()), "");
            return Optional.of(
                    lacking > 0
                            ? Span.inserted(end, "", Collections.nCopies(lacking, separator))
                            : new Span(edges[2 * column], edges[2 * column + 1]));
        };
    }

    /** Each row has its cells' starts and ends in turn. */
    private static List<int[]> edges(String text, DelimitedText.Layout layout) {
        List<int[]> rows = new ArrayList<>();
        String ends = layout.separator() + "\r\n";
        Matcher cell = Pattern.compile(
                        " *+(?:(\"[^\"]*+(?:\"\"[^\"]*+)*+\") *+(?![^" + ends + "])|([^" + ends + "]*+))")
                .matcher(text);
        IntStream.Builder edges = IntStream.builder();
        for (int at = layout.start();
                at <= text.length() && cell.region(at, text.length()).lookingAt(); ) {
            int group = cell.group(1) == null ? 2 : 1;
            edges.add(cell.start(group))
                    .add(cell.start(group) + cell.group(group).stripTrailing().length());
            at = cell.end() + (text.startsWith("\r\n", cell.end()) ? 2 : 1);
            if (cell.end() == text.length() || text.charAt(cell.end()) != layout.separator()) {
                rows.add(edges.build().toArray());
                edges = IntStream.builder();
            }
        }
        return rows;
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        char separator = DelimitedText.layoutOf(text).separator();
        boolean decimalComma = !contains(sheet, DECIMAL_POINT) && (separator == ';' || contains(sheet, DECIMAL_COMMA));
        return (value, style) -> {
            if (!(value instanceof Content.Quantity number)) {
                return quoted(guarded(style.text(value)), separator, style.isQuoted());
            }
            boolean wasNumber = style.kind() == ValueStyle.Kind.NUMBER;
            if (wasNumber && style.written().matches("(?i).*[:hms].*")) {
                throw new BadInputException("the file has the time " + Names.quote(style.written())
                        + " here, and only plain numbers can be written; change it by hand");
            }
            boolean percent = wasNumber && style.written().contains("%");
            String digits = style.text(percent ? new Content.Quantity(100 * number.value()) : number);
            // A reader may take 1,125 for a thousand, but not 1,1250.
            if ((decimalComma || separator != ',') && digits.matches("-?[1-9]\\d{0,2}\\.\\d{3}")) {
                digits += "0";
            }
            String written = (decimalComma ? digits.replace('.', ',') : digits) + (percent ? "%" : "");
            return quoted(written, separator, style.isQuoted());
        };
    }

    private static boolean contains(Sheet sheet, Pattern number) {
        return sheet.lines().stream()
                .flatMap(line -> line.entries().stream())
                .anyMatch(cell -> cell.text().matches("[-+\\d.,% ]+")
                        && number.matcher(cell.text()).find());
    }

    /** Text that a spreadsheet would run gets an apostrophe. A game would read that too, so a harmless +1d8 gets none. */
    public static String guarded(String text) {
        return text.matches("[-+][\\w .+%-]*") ? text : TableCsv.guarded(text);
    }

    static String quoted(String text, char separator, boolean always) {
        return always || text.matches("(?s).*[\"\\r\\n].*") || text.indexOf(separator) >= 0
                ? '"' + text.replace("\"", "\"\"") + '"'
                : text;
    }
}
