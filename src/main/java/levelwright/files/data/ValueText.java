package levelwright.files.data;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.TableCsv;
import levelwright.files.sheets.DelimitedText;
import levelwright.files.sheets.Sheet;
import levelwright.table.Content;

/** Writes a new value the way that the file writes the one in its place. */
final class ValueText {
    /** A number with this decimal mark, unless it may be a thousand, as 1.500 may. */
    private static final String DECIMAL = "(?<![\\d.,])(?![1-9]\\d{0,2}%1$s\\d{3}(?!\\d))\\d++%1$s\\d++(?![.,])";

    private static final Pattern DECIMAL_COMMA = Pattern.compile(DECIMAL.formatted(","));
    private static final Pattern DECIMAL_POINT = Pattern.compile(DECIMAL.formatted("\\."));

    private final String text;
    private final char separator;
    private final boolean decimalComma;

    ValueText(String text, Sheet sheet) {
        this.text = text;
        separator = sheet.isRecords() ? ',' : DelimitedText.layoutOf(text).separator();
        Predicate<Pattern> holds = form -> sheet.lines().stream()
                .flatMap(line -> line.entries().stream())
                .anyMatch(cell -> cell.text().matches("[-+\\d.,% ]+")
                        && form.matcher(cell.text()).find());
        decimalComma =
                !sheet.isRecords() && !holds.test(DECIMAL_POINT) && (separator == ';' || holds.test(DECIMAL_COMMA));
    }

    /** Whether the file writes it with no decimals, percent sign or fraction. */
    boolean isWrittenWhole(Span span) {
        return text.substring(span.start(), span.end()).matches("[^/%:eE]*")
                && !DECIMAL_POINT.matcher(text).region(span.start(), span.end()).find()
                && !DECIMAL_COMMA.matcher(text).region(span.start(), span.end()).find();
    }

    /** The text for the span, or a refusal that says why it cannot be written safely. */
    String of(Content value, Span span, boolean wasNumber) {
        String old = text.substring(span.start(), span.end());
        boolean quoted = old.startsWith("\"");
        if (span.syntax() == Span.Syntax.UNSAFE_YAML) {
            throw new BadInputException(
                    "this YAML value is quoted, empty, tagged or shared through an anchor, so it cannot be changed safely; change it by hand");
        }
        if (value instanceof Content.Quantity quantity) {
            String number = number(quantity.value(), old, span.syntax() == Span.Syntax.CSV && wasNumber);
            boolean keepsQuotes = quoted && (wasNumber || span.syntax() == Span.Syntax.CSV);
            return keepsQuotes || (span.syntax() == Span.Syntax.CSV && number.indexOf(separator) >= 0)
                    ? '"' + number + '"'
                    : number;
        }
        String words = value instanceof Content.Text own ? own.text() : "";
        boolean stillASwitch = isSwitch(words, span);
        return switch (span.syntax()) {
            case CSV -> csv(words, separator, quoted);
            case LINE -> {
                if (words.matches("(?s).*[\\r\\n].*")) {
                    throw new BadInputException("this file cannot hold a line break in a value");
                }
                yield words;
            }
            default ->
                stillASwitch
                        ? words
                        : words.isEmpty() && (!quoted || wasNumber)
                                ? "null"
                                : '"'
                                        + new String(
                                                JsonStringEncoder.getInstance().quoteAsString(words))
                                        + '"';
        };
    }

    private String number(double value, String old, boolean mayHaveUnit) {
        if (mayHaveUnit && old.matches("(?i).*[:hms].*")) {
            throw new BadInputException("the file has the time " + Names.quote(old)
                    + " here, and only plain numbers can be written; change it by hand");
        }
        boolean percent = mayHaveUnit && old.contains("%");
        String digits = Numbers.plain(percent ? 100 * value : value);
        // An engine may tell 2.0 from 2, and a reader may take 1,125 for a thousand.
        digits += !digits.contains(".") && old.matches("\"?[-+]?\\d+[.,]0\"?|[-+]?\\d+\\.(\\d{1,2}|\\d{4,})")
                ? ".0"
                : (decimalComma || separator != ',') && digits.matches("-?[1-9]\\d{0,2}\\.\\d{3}") ? "0" : "";
        return (decimalComma ? digits.replace('.', ',') : digits) + (percent ? "%" : "");
    }

    /** A switch takes the letter case of the one in its place, since a spreadsheet's FALSE is no JSON. */
    String asWritten(String words, Span span) {
        String old = text.substring(span.start(), span.end());
        return !isSwitch(words, span)
                ? words
                : old.matches("[TF][a-z]+")
                        ? Names.capitalised(Names.fold(words))
                        : old.matches("TRUE|FALSE") ? words.toUpperCase(Locale.ROOT) : Names.fold(words);
    }

    private boolean isSwitch(String words, Span span) {
        return words.matches("(?i)true|false")
                && text.substring(span.start(), span.end()).matches("(?i)true|false|null");
    }

    /** A game would read an apostrophe as part of the text, so a harmless +1d8 gets none. */
    static boolean needsGuard(String words) {
        return !TableCsv.guarded(words).equals(words) && !words.matches("[-+][\\w .+%-]*");
    }

    static String csv(String text, char separator, boolean quoted) {
        String words = needsGuard(text) ? TableCsv.guarded(text) : text;
        return quoted || words.matches("(?s).*[\"\\r\\n].*") || words.indexOf(separator) >= 0
                ? '"' + words.replace("\"", "\"\"") + '"'
                : words;
    }
}
