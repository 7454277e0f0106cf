package levelwright.core;

import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a number as people type it: {@code 21}, {@code -0.7}, {@code 0,7}, {@code 1/3}, {@code ½} or {@code 1e3}. */
public final class NumberReader {
    private static final int LONGEST = 60;
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,2})?");
    private static final Pattern THOUSAND_OR_DECIMAL = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");
    private static final Map<String, String> GLYPHS =
            Map.of("½", "1/2", "⅓", "1/3", "¼", "1/4", "⅙", "1/6", "⅛", "1/8");

    private NumberReader() {}

    public static Rational read(String typed) {
        String text = typed.strip().replace('−', '-');
        if (text.isEmpty()) {
            throw new BadInputException("a number is needed");
        }
        String[] parts = GLYPHS.getOrDefault(text, text).split("/", 2);
        Rational top = decimal(parts[0].strip(), typed);
        if (parts.length == 1) {
            return top;
        }
        Rational bottom = decimal(parts[1].strip(), typed);
        if (bottom.signum() == 0) {
            throw new BadInputException(Names.quote(typed) + " divides by zero");
        }
        return top.dividedBy(bottom);
    }

    /** A number of any size that can be saved and read again. */
    public static Rational readStorable(String typed) {
        Rational number = read(typed);
        if (number.toString().length() > LONGEST) {
            throw new BadInputException(Names.quote(typed) + " has too many digits");
        }
        return number;
    }

    private static Rational decimal(String text, String typed) {
        if (text.length() > LONGEST || !DECIMAL.matcher(text).matches()) {
            throw new BadInputException(Names.quote(typed) + " is not a number");
        }
        if (THOUSAND_OR_DECIMAL.matcher(text).matches()) {
            throw new BadInputException(Names.quote(typed) + " could mean " + text.replace(",", "") + " or "
                    + new BigDecimal(text.replace(',', '.'))
                            .stripTrailingZeros()
                            .toPlainString());
        }
        return Rational.of(new BigDecimal(text.replace(',', '.')));
    }
}
