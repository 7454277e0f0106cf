package levelwright.files.sheets;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.Rational;

/**
 * Reads a sheet's numbers. Whether 1,500 is one and a half is decided by the sheet's other numbers; where they do not
 * decide it, the cell is refused.
 */
final class SheetNumbers {
    private static final Pattern SPACED =
            Pattern.compile("[-+]?\\d{1,3}([ \\u00A0\\u202F\\u2009'’]\\d{3}){1,8}([.,]\\d+)?");
    private static final Pattern EITHER = Pattern.compile("[-+]?[1-9]\\d{0,2}([.,])\\d{3}");
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?[1-9]\\d{0,2}([.,])\\d{3}(?:\\1\\d{3}){0,8}(?:(?!\\1)[.,]\\d+)?");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?\\d*([.,])\\d+");
    private static final Pattern FULL_WIDTH = Pattern.compile("[％＋-：]+");

    /** How the names of months start in the main European languages. Without them, "12 gold" would be called a date. */
    private static final String MONTH =
            "(jan|ene|gen|sty|янв|f[eé][bv]|lut|фев|m[aä]r|mrz|мар|a[pvb]r|kwi|апр|ma[yijg]|mei|ма[йя]|ju[nil]|giu|lug|cze|lip|ию[нл]"
                    + "|aug|ao[uû]|ago|sie|авг|se[pt]|wrz|сен|o[cktu]t|paź|окт|nov|lis|ноя|d[eéi][cz]|gru|дек)\\p{L}{0,6}\\.?";

    private static final Pattern DATE =
            Pattern.compile("(?iu)\\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}([ T].*)?|\\d{1,4}[年月]\\d{1,2}[月日].*"
                    + "|\\d{1,2}[-/. ]+" + MONTH + "([-/. ]+\\d{2,4})?|" + MONTH + "[-/. ]+\\d{1,2}(,? \\d{4})?");

    private final Set<Character> decimalMarks = new HashSet<>();
    private final Set<Integer> withBareWholes = new HashSet<>();
    private final boolean commaSeparated;
    private final boolean pasted;
    /** Whether some number looks like 1.500. A spreadsheet would not show that last zero as a decimal unless told to. */
    private boolean maybeThousands;

    /** Learns the decimal mark from the given columns of the given rows. */
    SheetNumbers(Sheet sheet, List<Sheet.SheetRow> lines, List<Integer> columns) {
        commaSeparated = sheet.commaSeparated();
        pasted = sheet.origin() == Sheet.Origin.TABS;
        for (Sheet.SheetRow line : lines) {
            for (int column : columns) {
                if (line.get(column).kind() == Sheet.Kind.TEXT) {
                    learn(withoutUnit(line.get(column).text(), "%"), column);
                }
            }
        }
    }

    /** 0.333333333333 is a third that ran out of digits, and 3 times it must not round down to 0. */
    private static Rational unrounded(Rational number) {
        // A large number with few decimals is near some simple fraction by chance alone.
        if (number.decimal()
                .filter(digits -> digits.precision() >= 11 && digits.scale() >= 6)
                .isEmpty()) {
            return number;
        }
        double value = number.toDouble();
        return IntStream.rangeClosed(1, 1000)
                .mapToObj(denominator -> Rational.of(Math.round(value * denominator), denominator))
                .filter(fraction -> Math.abs(fraction.toDouble() - value) <= 1e-11 * Math.abs(value))
                .findFirst()
                .orElse(number);
    }

    /** The number in a cell of any kind, in the wanted unit. */
    Rational read(Sheet.Field typed, int column, NumberUnit unit) {
        if (isDigits(typed.requireValue().text(), 15)) {
            return Rational.of(Long.parseLong(typed.text()));
        }
        Sheet.Field cell = new Sheet.Field(withPlainDigits(typed.text()), typed.kind());
        String text = cell.text();
        if (text.isEmpty()) {
            throw new BadInputException("the cell is empty");
        }
        Optional<Rational> seconds = Durations.seconds(text, unit.time().equals(Optional.of(ChronoUnit.HOURS)));
        if (seconds.isPresent() && unit.time().isPresent() && cell.kind() != Sheet.Kind.DATE) {
            return seconds.get()
                    .dividedBy(Rational.of(unit.time().get().getDuration().toSeconds()));
        }
        if (seconds.isPresent() && text.contains(":")) {
            throw new BadInputException(Names.quote(text)
                    + " is a time, and no time belongs here; write a plain number, in a cell formatted as one");
        }
        if (!isPercentage(cell)) {
            return unrounded(NumberReader.readStorable(plain(cell, column, unit.symbol(), unit.whole())));
        }
        if (unit.time().isPresent()) {
            throw new BadInputException(Names.quote(text) + " is a percentage, and a time belongs here");
        }
        Rational percent = unrounded(NumberReader.readStorable(plain(cell, column, "%", false)));
        return unit.symbol().equals("%") ? percent : percent.dividedBy(Rational.of(100));
    }

    /** A cell's number for finding totals, where its unit does not matter; NaN if it has none. */
    double roughly(Sheet.Field cell, int column) {
        if (isDigits(cell.text(), 15)) {
            return Long.parseLong(cell.text());
        }
        try {
            Optional<ChronoUnit> time = isPercentage(cell) ? Optional.empty() : Optional.of(ChronoUnit.HOURS);
            NumberUnit anyUnit = new NumberUnit("", true, false, time);
            return cell.startsAsNumber() ? read(cell, column, anyUnit).toDouble() : Double.NaN;
        } catch (BadInputException e) {
            // The import itself refuses the cell, by its address.
            return Double.NaN;
        }
    }

    /** Whether it is written like 1,500, which may be either of two numbers. */
    static boolean hasTwoReadings(Sheet.Field cell) {
        return cell.kind() == Sheet.Kind.TEXT
                && EITHER.matcher(withoutUnit(cell.text(), "%")).matches();
    }

    /** Whether such a cell was read as a decimal only because nothing in the sheet speaks against it. */
    boolean isGuessed(Sheet.Field cell) {
        return pasted && decimalMarks.isEmpty() && hasTwoReadings(cell);
    }

    static boolean isPercentage(Sheet.Field cell) {
        return cell.text().endsWith("%")
                || cell.text().endsWith("％")
                || cell.text().startsWith("%");
    }

    static boolean isDate(Sheet.Field cell) {
        return cell.kind() == Sheet.Kind.DATE || DATE.matcher(cell.text()).matches();
    }

    /** East Asian keyboards type full-width digits and signs, such as ０．５. */
    private static String withPlainDigits(String text) {
        return FULL_WIDTH.matcher(text).replaceAll(wide -> Normalizer.normalize(wide.group(), Normalizer.Form.NFKC));
    }

    private static boolean isDigits(String text, int most) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= most;
    }

    /** The cell's number, as {@link NumberReader} reads it. The unit may stand beside it, as in "CR 5". */
    private String plain(Sheet.Field entry, int column, String unit, boolean whole) {
        if (entry.kind() == Sheet.Kind.NUMBER) {
            return withoutUnit(entry.text(), "%");
        }
        String text =
                withoutUnit(entry.text().replace('⁄', '/').replace('−', '-').replaceFirst("^'", ""), unit);
        if (entry.kind() == Sheet.Kind.DATE || DATE.matcher(text).matches()) {
            throw new BadInputException(
                    Names.quote(entry.text())
                            + " looks like a date, not a number. Spreadsheets turn a fraction such as 1/2 into one; type it again as 0.5, or in a cell formatted as text");
        }
        if (SPACED.matcher(text).matches()) {
            return text.replaceAll("[^-+\\d.,]", "").replace(',', '.');
        }
        Matcher either = EITHER.matcher(text);
        if (either.matches()) {
            return isDecimalMark(either.group(1).charAt(0), text, column, whole)
                    ? text.replace(',', '.') + "0"
                    : text.replace(either.group(1), "");
        }
        Matcher grouped = GROUPED.matcher(text);
        return grouped.matches() ? text.replace(grouped.group(1), "").replace(',', '.') : text;
    }

    private void learn(String text, int column) {
        if (isDigits(text, 3)) {
            withBareWholes.add(column);
            return;
        }
        if (text.isEmpty() || EITHER.matcher(text).matches()) {
            maybeThousands |= text.endsWith("0");
            return;
        }
        Matcher grouped = GROUPED.matcher(text);
        Matcher decimal = DECIMAL.matcher(text);
        if (grouped.matches()) {
            decimalMarks.add(grouped.group(1).equals(",") ? '.' : ',');
        } else if (decimal.matches()) {
            decimalMarks.add(decimal.group(1).charAt(0));
        }
    }

    private boolean isDecimalMark(char mark, String text, int column, boolean whole) {
        if (decimalMarks.size() == 1) {
            return decimalMarks.contains(mark);
        }
        // If the sheet also has a plain 250, then 1,500 is not 1.5 shown with three decimals.
        if (whole && (withBareWholes.contains(column) || (commaSeparated && mark == ','))) {
            return false;
        }
        if (!whole && (commaSeparated || (pasted && !maybeThousands)) && decimalMarks.isEmpty() && mark == '.') {
            return true;
        }
        throw new BadInputException(Names.quote(text) + " could mean " + text.replace(String.valueOf(mark), "") + " or "
                + new BigDecimal(text.replace(',', '.')).stripTrailingZeros().toPlainString()
                + "; write it without a thousands separator, or with a fourth decimal");
    }

    private static String withoutUnit(String text, String unit) {
        if (unit.isEmpty() || text.length() <= unit.length()) {
            return text;
        }
        if (text.regionMatches(true, 0, unit, 0, unit.length())) {
            return Sheet.Field.of(text.substring(unit.length()), Sheet.Kind.TEXT)
                    .text();
        }
        int end = text.length() - unit.length();
        return text.regionMatches(true, end, unit, 0, unit.length())
                ? Sheet.Field.of(text.substring(0, end), Sheet.Kind.TEXT).text()
                : text;
    }
}
