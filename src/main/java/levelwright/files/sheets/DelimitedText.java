package levelwright.files.sheets;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;

/** Reads text whose cells are divided by tabs, semicolons or commas, and works out which. */
public final class DelimitedText {
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=(.)\"?\\R");
    private static final int SAMPLE = 20_000;

    private DelimitedText() {}

    /** The separator of a text, and where its first row starts: after a line such as {@code sep=;}, if it has one. */
    public record Layout(char separator, int start) {}

    public static Layout layoutOf(String text) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.lookingAt() && "\t;,|".contains(declared.group(1))) {
            return new Layout(declared.group(1).charAt(0), declared.end());
        }
        String sample = text.substring(0, Math.min(SAMPLE, text.length()));
        return new Layout(
                Collections.max(List.of('\t', ';', ','), Comparator.comparingLong(each -> fit(sample, each))), 0);
    }

    public static Sheet read(String whole) {
        String text = withoutFence(whole);
        Layout layout = layoutOf(text);
        Sheet.Builder sheet = new Sheet.Builder(Sheet.Naming.USUAL);
        forEachRow(text.substring(layout.start()), layout.separator(), (fields, row) -> sheet.add(row, fields, false));
        boolean tabs = layout.separator() == '\t' && text.indexOf('\t') >= 0;
        Sheet.Origin origin =
                layout.separator() == ',' ? Sheet.Origin.COMMAS : tabs ? Sheet.Origin.TABS : Sheet.Origin.OTHER;
        return sheet.build("", origin, false);
    }

    /** The cells that a spreadsheet put on the clipboard, empty ones too. */
    public static List<List<String>> block(String text) {
        if (text.length() > Limits.FILE_BYTES) {
            throw new BadInputException("the clipboard holds more than the limit of 16 MB");
        }
        List<List<String>> rows = new ArrayList<>();
        forEachRow(
                text,
                '\t',
                (fields, row) ->
                        rows.add(fields.stream().map(Sheet.Field::unguarded).toList()));
        return rows;
    }

    private static void forEachRow(String text, char separator, ObjIntConsumer<List<Sheet.Field>> use) {
        int row = 0;
        try {
            for (CsvRecord record :
                    reader(separator).allowUnclosedQuote(false).ofCsvRecord(withQuotedWords(text, separator))) {
                Stream<Sheet.Field> fields =
                        record.getFields().stream().map(field -> Sheet.Field.of(field, Sheet.Kind.TEXT));
                use.accept(fields.toList(), ++row);
            }
        } catch (CsvParseException e) {
            throw new BadInputException(
                    "row " + (row + 1)
                            + ": a quotation mark is out of place or never closed, or the row has thousands of cells; mend it, or save the table again as CSV",
                    e);
        }
    }

    /** A table copied from a chat or a wiki may stand between two lines of backticks. They become empty rows. */
    private static String withoutFence(String text) {
        return text.contains("```") ? text.replaceAll("(?m)^```\\w*$", "") : text;
    }

    /** A cell that only starts with a quoted word, such as {@code "Mad" Dog}, is quoted whole so that it keeps its marks. */
    private static String withQuotedWords(String text, char separator) {
        if (text.indexOf('"') < 0) {
            return text;
        }
        String ends = separator + "\r\n";
        String quotedCell = " *+\"[^\"]*+(?:\"\"[^\"]*+)*+\" *+(?![^" + ends + "])";
        String quotedWord = " *+\"[^\"" + ends + "]*+\"[^\"" + ends + "][^" + ends + "]*+";
        return Pattern.compile("(?<![^" + ends + "])(?:" + quotedCell + "|(" + quotedWord + "))")
                .matcher(text)
                .replaceAll(cell -> cell.group(1) == null
                        ? "$0"
                        : Matcher.quoteReplacement('"' + cell.group(1).replace("\"", "\"\"") + '"'));
    }

    /** How many rows this separator gives the most common width, if that is two cells or more. */
    private static long fit(String sample, char separator) {
        try {
            return reader(separator).allowUnclosedQuote(true).ofCsvRecord(withQuotedWords(sample, separator)).stream()
                    .filter(record -> record.getFieldCount() > 1)
                    .collect(Collectors.groupingBy(CsvRecord::getFieldCount, Collectors.counting()))
                    .values()
                    .stream()
                    .max(Comparator.naturalOrder())
                    .orElse(0L);
        } catch (CsvParseException e) {
            return 0;
        }
    }

    private static CsvReader.CsvReaderBuilder reader(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(separator != '\t');
    }
}
