package levelwright.workbook.value;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.Names;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.WorkbookLimits;
import org.apache.poi.ss.util.NumberToTextConverter;

/** Turns one kind of value into another, as Excel does. An error value, or one that does not convert, is an {@link ErrorResult}. */
public final class Conversions {
    private static final Pattern NUMBER = Pattern.compile(
            " *+([-+]?) *+\\$?((?:\\d{1,3}(?:,\\d{3})++|\\d++)(?:\\.\\d*+)?|\\.\\d++)([eE][-+]?\\d++)? *+(%?) *+");
    private static final Pattern DATE_AND_TIME = Pattern.compile(
            "(?:(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?) *)?(?:(\\d{1,4}):([0-5]?\\d)(?::([0-5]?\\d(?:\\.\\d+)?))?)?");

    /** Such as "1,5", "3-4", "(5)", "5 €" and "4 May". What Excel makes of these depends on the computer's region. */
    private static final Pattern REGIONAL = Pattern.compile(
            "(?i)(?=.*\\d)(?:[-\\d\\s.,/:()\\p{Sc}]|[ap]m\\b|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}{0,6}+)++");

    private static final int MAX_NUMBER_TEXT = 400;

    private Conversions() {}

    /** One value: a grid's first. */
    public static CellValue single(Operand operand) {
        if (operand instanceof CellValue value) {
            return value;
        }
        if (operand instanceof Grid grid) {
            return grid.get(0, 0);
        }
        if (operand instanceof Omitted) {
            return CellValue.Blank.VALUE;
        }
        return operand instanceof Lambda ? CellValue.ErrorValue.CALC : CellValue.ErrorValue.VALUE;
    }

    public static double number(CellValue value, Context context) {
        if (value instanceof CellValue.Numeric numeric) {
            return numeric.number();
        }
        if (ErrorResult.check(value) instanceof CellValue.Text words) {
            // Google Sheets takes an empty text as 0, where Excel gives #VALUE!.
            return words.text().isEmpty() && context.isGoogle() ? 0 : parse(words.text(), context);
        }
        return value.equals(CellValue.Logical.TRUE) ? 1 : 0;
    }

    /** A number, a date or a time. */
    public static double parse(String text, Context context) {
        double number = numberIn(text);
        if (!Double.isNaN(number)) {
            return number;
        }
        ErrorResult.unless(!text.isBlank() && text.length() <= MAX_NUMBER_TEXT, CellValue.ErrorValue.VALUE);
        Matcher date = DATE_AND_TIME.matcher(text);
        if (date.matches()) {
            return dateAndTime(date, context);
        }
        if (REGIONAL.matcher(text).matches()) {
            throw new CannotComputeException("it reads the text " + Names.quote(text)
                    + " as a number or a date, and what that gives depends on the computer's region");
        }
        throw new ErrorResult(CellValue.ErrorValue.VALUE);
    }

    /** What a text spells, if that is a number, a date or a time, and otherwise the text. */
    public static CellValue numberOrText(String text, Context context) {
        try {
            return CellValue.of(parse(text, context));
        } catch (ErrorResult notNumber) {
            return CellValue.of(text);
        }
    }

    /** The number that a text such as "1,200.5" or "25%" spells, or NaN. */
    public static double numberIn(String text) {
        if (text.isEmpty() || Character.isLetter(text.charAt(0)) || text.length() > MAX_NUMBER_TEXT) {
            return Double.NaN;
        }
        Matcher match = NUMBER.matcher(text);
        if (!match.matches()) {
            return Double.NaN;
        }
        double number = Double.parseDouble(
                match.group(1) + match.group(2).replace(",", "") + Objects.requireNonNullElse(match.group(3), ""));
        return Double.isInfinite(number) ? Double.NaN : match.group(4).isEmpty() ? number : number / 100;
    }

    private static double dateAndTime(Matcher match, Context context) {
        double[] parts = IntStream.rangeClosed(1, 6)
                .mapToDouble(group -> Double.parseDouble(Objects.requireNonNullElse(match.group(group), "0")))
                .toArray();
        double time = (parts[3] * 3600 + parts[4] * 60 + parts[5]) / SerialDates.SECONDS_PER_DAY;
        if (match.group(1) == null) {
            return time;
        }
        try {
            double day = SerialDates.of(context).serial(LocalDate.of((int) parts[0], (int) parts[1], (int) parts[2]));
            ErrorResult.unless(day >= 0 && parts[0] >= 1900, CellValue.ErrorValue.VALUE);
            return day + time;
        } catch (DateTimeException e) {
            throw new ErrorResult(CellValue.ErrorValue.VALUE);
        }
    }

    public static String text(CellValue value) {
        if (value instanceof CellValue.Numeric numeric && numeric.number() != (int) numeric.number()) {
            return NumberToTextConverter.toText(numeric.number());
        }
        return ErrorResult.check(value).plain();
    }

    /** A text that is too long for a cell is #VALUE!. */
    public static void checkLength(long length) {
        ErrorResult.unless(length <= WorkbookLimits.CELL_TEXT, CellValue.ErrorValue.VALUE);
    }

    public static boolean logical(CellValue value, Context context) {
        if (ErrorResult.check(value) instanceof CellValue.Text words) {
            boolean on = words.text().equalsIgnoreCase("TRUE");
            ErrorResult.unless(
                    on
                            || words.text().equalsIgnoreCase("FALSE")
                            || (words.text().isEmpty() && context.isGoogle()),
                    CellValue.ErrorValue.VALUE);
            return on;
        }
        return number(value, context) != 0;
    }
}
