package levelwright.parameter;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.NumberReader;
import levelwright.core.Rational;

/** The text of a data table's cell, as it is typed and as a preset holds it. An apostrophe in front keeps it text. */
public final class DataCellText {
    private static final Pattern MAY_BE_NUMBER = Pattern.compile("\\s*(?:[-+−]?[.,]?\\d[-+−\\d.,eE/ ]*%?|[½⅓¼⅙⅛])\\s*");
    private static final Pattern THOUSAND_OR_DECIMAL = Pattern.compile("\\s*[-+]?[1-9]\\d{0,2},\\d{3}\\s*");

    private static final Pattern ESCAPE = Pattern.compile("\\\\[\\\\tnr]");

    private DataCellText() {}

    /** A number, a text or a blank. It refuses 1,500, which could be either of two numbers. */
    public static Value read(String typed) {
        if (typed.startsWith("'")) {
            return new Value.Text(typed.substring(1));
        }
        if (!MAY_BE_NUMBER.matcher(typed).matches()) {
            return typed.isBlank() ? Value.DataTable.BLANK : new Value.Text(typed);
        }
        try {
            return new Value.Amount(NumberReader.readStorable(typed.replace("%", ""))
                    .dividedBy(Rational.of(typed.contains("%") ? 100 : 1)));
        } catch (BadInputException e) {
            if (THOUSAND_OR_DECIMAL.matcher(typed).matches()) {
                throw e;
            }
            return new Value.Text(typed);
        }
    }

    /** What {@link #read} takes back. */
    public static String of(Value cell) {
        if (cell instanceof Value.Amount amount) {
            return amount.number().toString();
        }
        String text = ((Value.Text) cell).text();
        return !text.isEmpty()
                        && (text.isBlank()
                                || text.startsWith("'")
                                || MAY_BE_NUMBER.matcher(text).matches())
                ? "'" + text
                : text;
    }

    /** A row's name and its cells as one line, with tabs between. */
    static String join(String name, Stream<String> cells) {
        return cells.map(DataCellText::escaped).collect(joining("\t", name + "\t", ""));
    }

    static List<String> split(String line) {
        String[] cells = line.split("\t", -1);
        Arrays.setAll(
                cells,
                i -> i == 0
                        ? cells[i]
                        : ESCAPE.matcher(cells[i])
                                .replaceAll(escape ->
                                        Matcher.quoteReplacement(escape.group().translateEscapes())));
        return List.of(cells);
    }

    private static String escaped(String text) {
        return text.replace("\\", "\\\\")
                .replace("\t", "\\t")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }
}
