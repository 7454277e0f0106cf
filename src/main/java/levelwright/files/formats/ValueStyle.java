package levelwright.files.formats;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.table.Content;

/**
 * One value of a file, as the pattern for a new one: after {@code 1.250}, 3 is {@code 3.0}, and after {@code Yes},
 * false is {@code No}.
 *
 * @param written its text in the file, with any quotes
 * @param value what that was read as
 */
public record ValueStyle(String written, Content value) {
    public enum Kind {
        EMPTY,
        NUMBER,
        BOOLEAN,
        TEXT;

        public static Kind of(Content value) {
            if (value instanceof Content.Text text) {
                return BOOLEANS.contains(text.text().toLowerCase(Locale.ROOT)) ? BOOLEAN : TEXT;
            }
            return value instanceof Content.Quantity ? NUMBER : EMPTY;
        }
    }

    /** In pairs, with the word for false first. */
    private static final List<String> BOOLEANS = List.of("false", "true", "no", "yes", "off", "on");

    private static final Pattern DECIMALS = Pattern.compile("\\d[.,eE]|[.,]\\d");
    private static final Pattern THOUSANDS = Pattern.compile("\"?[-+]?\\d{1,3}([.,]\\d{3})+\"?");
    private static final int MAX_DENOMINATOR = 100;

    /** For a column that holds nothing yet. Only true and false are booleans in every format. */
    public static ValueStyle first(Content value) {
        boolean words = value instanceof Content.Text text && !text.text().matches("true|false");
        return new ValueStyle("", words ? new Content.Text("") : value);
    }

    /** The same, except that a boolean is 1 or 0 however it is spelled. */
    public static String comparable(Content value) {
        int word = value instanceof Content.Text text
                ? BOOLEANS.indexOf(text.text().toLowerCase(Locale.ROOT))
                : -1;
        return word < 0 ? value.plain() : Integer.toString(word % 2);
    }

    public Kind kind() {
        return Kind.of(value);
    }

    public boolean isQuoted() {
        return written.startsWith("\"");
    }

    /** Whether it is a number with no decimals, percent sign or fraction. */
    public boolean isWhole() {
        return !value.plain().contains(".") && !hasDecimals() && written.matches("[^/%:]*");
    }

    private boolean hasDecimals() {
        return value instanceof Content.Quantity number
                && DECIMALS.matcher(written).find()
                && !(Math.abs(number.value()) >= 1000
                        && THOUSANDS.matcher(written).matches());
    }

    /** Whether a new value is of the same kind. A boolean also accepts 1 and 0, which formulas give for one. */
    public boolean accepts(Content wanted) {
        return Kind.of(spelled(wanted)) == kind();
    }

    /** Where this is a boolean, a new boolean, 1 or 0 is spelled as this one is. Anything else stays as it is. */
    public Content spelled(Content wanted) {
        if (kind() != Kind.BOOLEAN || !comparable(wanted).matches("[01]")) {
            return wanted;
        }
        String old = value.plain();
        int pair = BOOLEANS.indexOf(Names.fold(old)) / 2;
        // NO and ON may be names, so one is not translated into the other's pair.
        String word = pair > 0 && BOOLEANS.indexOf(Names.fold(wanted.plain())) > 1
                ? Names.fold(wanted.plain())
                : BOOLEANS.get(2 * pair + Integer.parseInt(comparable(wanted)));
        if (old.matches("[A-Z]+")) {
            return new Content.Text(word.toUpperCase(Locale.ROOT));
        }
        return new Content.Text(Character.isUpperCase(old.charAt(0)) ? Names.capitalised(word) : word);
    }

    /** A new value without quotes. An engine may tell 2.0 from 2, and "1/2" from "0.5". */
    public String text(Content wanted) {
        String text = wanted.plain();
        if (!(wanted instanceof Content.Quantity number) || kind() != Kind.NUMBER) {
            return text;
        }
        if (!text.contains(".")) {
            return hasDecimals() ? text + ".0" : text;
        }
        for (int denominator = 2; written.contains("/") && denominator <= MAX_DENOMINATOR; denominator++) {
            String numerator = Numbers.plain(number.value() * denominator);
            if (!numerator.contains(".")) {
                return numerator + "/" + denominator;
            }
        }
        return text;
    }

    /** For formats that tell numbers, booleans and text apart. */
    public void checkKind(Content wanted) {
        if (!accepts(wanted)) {
            throw new BadInputException("the file has a " + Names.fold(kind().name()) + " here, and "
                    + Names.quote(wanted.plain()) + " is not one; correct it, or change the file by hand");
        }
    }
}
