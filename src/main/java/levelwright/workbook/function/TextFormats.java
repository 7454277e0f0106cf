package levelwright.workbook.function;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.Decimals;
import levelwright.core.Names;
import levelwright.workbook.CellStyle;
import levelwright.workbook.CellValue;
import levelwright.workbook.NumberFormats;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.SerialDates;

/** TEXT, FIXED, and numbers in other bases. A format that is not known to come out as in Excel makes its formula not live. */
final class TextFormats {
    private static final String WORDS = "((?:[-+$() xX]|\"[^\"]*+\"|\\\\.)*+)";

    /** One of the sections for positive numbers, negative ones and 0: digits, with plain words around them. */
    private static final Pattern SECTION =
            Pattern.compile(WORDS + "(?:(#,##0|#,###|#*+0*+)(?:(\\.)(0*+)(#*+))?(E\\+0++)?(%)?)" + WORDS);

    private static final Pattern DATE =
            Pattern.compile("(?i)(?:yy|yyyy|m{1,4}|d{1,4}|hh?|ss?)(?:[-/:, ]++(?:yy|yyyy|m{1,4}|d{1,4}|hh?|ss?))*");
    private static final int MAX_FORMAT = 255;
    private static final int MAX_DECIMALS = 127;

    /** The first day on which Excel's calendar is the true one. */
    private static final int MARCH_1900 = 61;

    private TextFormats() {}

    static void addTo(FunctionTable table) {
        table.text("DEC2HEX", "v[v]", in -> toDigits(in, 16));
        table.text("DEC2BIN", "v[v]", in -> toDigits(in, 2));
        table.number("HEX2DEC", "v", in -> fromDigits(in, 16, "\\p{XDigit}"));
        table.number("OCT2DEC", "v", in -> fromDigits(in, 8, "[0-7]"));
        table.number("BIN2DEC", "v", in -> fromDigits(in, 2, "[01]"));
        table.text("TEXT", "vv", TextFormats::text);
        table.text("FIXED", "v[vv]", in -> {
            int decimals = in.whole(1, 2);
            ErrorResult.unless(decimals <= MAX_DECIMALS, CellValue.ErrorValue.VALUE);
            String format = (in.logical(2, false) ? "0" : "#,##0") + (decimals > 0 ? "." + "0".repeat(decimals) : "");
            return number(Decimals.round(in.number(0), decimals), format);
        });
    }

    private static String text(Arguments in) {
        CellValue value = ErrorResult.check(in.value(0));
        String format = in.text(1);
        ErrorResult.unless(format.length() <= MAX_FORMAT, CellValue.ErrorValue.VALUE);
        double number;
        try {
            number = in.strictNumber(0);
        } catch (ErrorResult notNumber) {
            if (format.contains("@") && format.length() > 1) {
                throw lacks(format);
            }
            return value.plain();
        }
        if (format.equals("@") || format.equalsIgnoreCase(CellStyle.GENERAL)) {
            // Excel shortens a longer number in ways of its own.
            if (!value.plain().matches("-?[\\d.]{1,11}")) {
                throw lacks(format);
            }
            return value.plain();
        }
        return DATE.matcher(format).matches()
                ? date(number, format.toLowerCase(Locale.ROOT), in)
                : number(number, format);
    }

    private static CannotComputeException lacks(String format) {
        return new CannotComputeException(
                "it gives TEXT the format " + Names.quote(format) + ", which Levelwright lacks");
    }

    private static String date(double serial, String format, Arguments in) {
        boolean from1904 = in.context().workbook().info().from1904();
        ErrorResult.unless(serial >= 0 && serial < SerialDates.LAST_DAY + 1, CellValue.ErrorValue.VALUE);
        boolean early = serial < MARCH_1900 && !from1904 && !format.matches("[hms:]*[hs][hms:]*");
        if (early && !format.matches("d{3,4}")) {
            throw new CannotComputeException("it writes a date before March 1900 as text, where calendars differ");
        }
        // Ten weeks later, the day of the week is the same.
        CellStyle style = new CellStyle(format, CellStyle.PLAIN.look());
        double whole = Math.rint(serial * SerialDates.SECONDS_PER_DAY) / SerialDates.SECONDS_PER_DAY;
        return NumberFormats.show(CellValue.of(early ? whole + 70 : whole), style, from1904);
    }

    private static String number(double number, String format) {
        String[] sections = format.split(";", -1);
        int own = number < 0 && sections.length > 1 ? 1 : number == 0 && sections.length > 2 ? 2 : 0;
        Matcher parts = SECTION.matcher(sections[own]);
        if (sections.length > 3 || format.contains("[") || !parts.matches()) {
            throw lacks(format);
        }
        String digits = digits(new CellValue.Numeric(Math.abs(number)).decimal(), parts, format);
        // What rounds to 0 has no minus sign.
        boolean minus = number < 0 && own == 0 && digits.matches("[^E]*[1-9].*");
        return (minus ? "-" : "") + words(parts.group(1)) + digits + words(parts.group(8));
    }

    private static String words(String written) {
        return written.replaceAll("\"([^\"]*)\"|\\\\(.)", "$1$2");
    }

    private static String digits(BigDecimal size, Matcher parts, String format) {
        String whole = parts.group(2);
        String percent = parts.group(7) == null ? "" : "%";
        if (whole.isEmpty() && parts.group(3) == null) {
            return percent;
        }
        if (parts.group(6) != null && !whole.equals("0")) {
            throw lacks(format);
        }
        String decimals = parts.group(3) == null ? "" : "." + parts.group(4) + parts.group(5);
        String exponent = parts.group(6) == null ? "" : parts.group(6).replace("+", "");
        DecimalFormat writer =
                new DecimalFormat(whole + decimals + exponent + percent, DecimalFormatSymbols.getInstance(Locale.US));
        writer.setRoundingMode(RoundingMode.HALF_UP);
        writer.setDecimalSeparatorAlwaysShown(!decimals.isEmpty());
        String digits = writer.format(size).replaceFirst("E(?=\\d)", "E+");
        // With only # before the point, Excel writes no 0 there.
        return whole.contains("0") ? digits : digits.replaceFirst("^0", "");
    }

    /** A negative number is written as the complement of ten digits: -1 is FFFFFFFFFF. */
    private static String toDigits(Arguments in, int base) {
        double number = Decimals.roundDown(in.strictNumber(0), 0);
        double all = Math.pow(base, 10);
        ErrorResult.unless(number >= -all / 2 && number < all / 2, CellValue.ErrorValue.NUM);
        String digits =
                Long.toString((long) (number < 0 ? number + all : number), base).toUpperCase(Locale.ROOT);
        int places = in.has(1) && number >= 0 ? in.whole(1) : digits.length();
        ErrorResult.unless(places >= digits.length() && places <= 10, CellValue.ErrorValue.NUM);
        return "0".repeat(places - digits.length()) + digits;
    }

    private static double fromDigits(Arguments in, int base, String digit) {
        ErrorResult.unless(!(in.value(0) instanceof CellValue.Logical), CellValue.ErrorValue.VALUE);
        ErrorResult.unless(in.text(0).matches(digit + "{0,10}"), CellValue.ErrorValue.NUM);
        double number = (double) Long.parseLong("0" + in.text(0), base);
        double all = Math.pow(base, 10);
        return number < all / 2 ? number : number - all;
    }
}
