package levelwright.files.sheets;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.Rational;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.table.Column;
import levelwright.table.Format;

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
    private static final Pattern DATE = Pattern.compile(
            "\\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}([ T].*)?|\\d{1,2}[-/. ]+\\p{L}{3,9}\\.?([-/. ]+\\d{2,4})?|\\p{L}{3,4}[-/. ]+\\d{1,2}(,? \\d{4})?");

    private final Set<Character> decimalMarks = new HashSet<>();
    private final Set<Integer> withBareWholes = new HashSet<>();
    private final boolean commaSeparated;

    /** Learns the decimal mark from the given columns of the given rows. */
    SheetNumbers(Sheet sheet, List<Sheet.SheetRow> lines, List<Integer> columns) {
        commaSeparated = sheet.commaSeparated();
        for (Sheet.SheetRow line : lines) {
            for (int column : columns) {
                if (line.get(column).kind() == Sheet.Kind.TEXT) {
                    learn(line.get(column).text(), column);
                }
            }
        }
    }

    /** A cell that is not empty, as the value of a list's field. */
    Value value(Scalar field, Sheet.SheetCell entry, int column) {
        if (!(field instanceof NumberParameter number)) {
            return field.parse(entry.unguarded());
        }
        Value value = number.parse(plain(entry, column, number.unit(), number.whole()));
        return new Value.Amount(unrounded(((Value.Amount) value).number()));
    }

    /** The unit that {@link #plain} needs for a view's column. A chance is a part of 1, and so has none. */
    static String unitOf(Column column) {
        return column.format() == Format.PERCENT || column.format() == Format.POINTS ? "%" : "";
    }

    /** 0.333333333333 is a third that ran out of digits, and 3 times it must not round down to 0. */
    static Rational unrounded(Rational number) {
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

    /** The cell's number, as {@link NumberReader} reads it. The unit may stand beside it, as in "CR 5". */
    String plain(Sheet.SheetCell entry, int column, String unit, boolean whole) {
        if (entry.kind() == Sheet.Kind.NUMBER) {
            // A workbook's 25% is 25 of a unit that is the percent, and 0.25 of any other.
            return entry.text().endsWith("%")
                    ? new BigDecimal(withoutUnit(entry.text(), "%"))
                            .movePointLeft(unit.equals("%") ? 0 : 2)
                            .stripTrailingZeros()
                            .toPlainString()
                    : entry.text();
        }
        String text =
                withoutUnit(entry.text().replace('⁄', '/').replace('−', '-').replaceFirst("^'", ""), unit);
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
        if (grouped.matches()) {
            return text.replace(grouped.group(1), "").replace(',', '.');
        }
        if (entry.kind() == Sheet.Kind.DATE || DATE.matcher(text).matches()) {
            throw new BadInputException(
                    Names.quote(entry.text())
                            + " looks like a date, not a number. Spreadsheets turn a fraction such as 1/2 into one; type it again as 0.5, or in a cell formatted as text");
        }
        return text;
    }

    private void learn(String text, int column) {
        if (text.isEmpty() || EITHER.matcher(text).matches()) {
            return;
        }
        Matcher grouped = GROUPED.matcher(text);
        Matcher decimal = DECIMAL.matcher(text);
        if (grouped.matches()) {
            decimalMarks.add(grouped.group(1).equals(",") ? '.' : ',');
        } else if (decimal.matches()) {
            decimalMarks.add(decimal.group(1).charAt(0));
        } else if (text.length() <= 3 && text.chars().allMatch(Character::isDigit)) {
            withBareWholes.add(column);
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
        if (!whole && commaSeparated && decimalMarks.isEmpty() && mark == '.') {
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
            return text.substring(unit.length()).strip();
        }
        int end = text.length() - unit.length();
        return text.regionMatches(true, end, unit, 0, unit.length())
                ? text.substring(0, end).strip()
                : text;
    }
}
