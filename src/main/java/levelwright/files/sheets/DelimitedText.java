package levelwright.files.sheets;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.BadInputException;

/** Reads text whose cells are divided by tabs, semicolons or commas, and works out which. */
public final class DelimitedText {
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=(.)\"?\\R");
    private static final int SAMPLE = 20_000;

    private DelimitedText() {}

    public static Sheet read(String whole) {
        String text = withoutFence(whole);
        Matcher declared = DECLARED.matcher(text);
        boolean says = declared.lookingAt() && "\t;,|".contains(declared.group(1));
        String body = says ? text.substring(declared.end()) : text;
        String sample = body.substring(0, Math.min(SAMPLE, body.length()));
        char separator = says
                ? declared.group(1).charAt(0)
                : Stream.of('\t', ';', ',')
                        .max(Comparator.comparingLong(each -> fit(sample, each)))
                        .orElseThrow();
        Sheet.Builder sheet = new Sheet.Builder();
        int row = 0;
        try {
            for (CsvRecord record :
                    reader(separator).allowUnclosedQuote(false).ofCsvRecord(withQuotedWords(body, separator))) {
                sheet.add(
                        ++row,
                        record.getFields().stream()
                                .map(field -> Sheet.SheetCell.of(field, Sheet.Kind.TEXT))
                                .toList(),
                        false);
            }
        } catch (CsvParseException e) {
            throw new BadInputException(
                    "row " + (row + 1)
                            + ": a quotation mark is out of place or never closed, or the row has thousands of cells; mend it, or save the table again as CSV",
                    e);
        }
        return sheet.build("", separator == ',', false);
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
