package levelwright.workbook.function;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Locale;
import levelwright.core.Decimals;
import levelwright.workbook.CellValue;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.SerialDates;

/** Dates and times, as a workbook's serial numbers. */
final class DateFunctions {
    private DateFunctions() {}

    static void addTo(FunctionTable table) {
        table.number("YEAR", "v", in -> dates(in).day(in.number(0)).year());
        table.number("MONTH", "v", in -> dates(in).day(in.number(0)).month());
        table.number("DAY", "v", in -> dates(in).day(in.number(0)).day());
        table.number("HOUR", "v", in -> Math.floorDiv(seconds(in), 3600) % 24);
        table.number("MINUTE", "v", in -> Math.floorDiv(seconds(in), 60) % 60);
        table.number("SECOND", "v", in -> seconds(in) % 60);
        table.number("DATE", "vvv", DateFunctions::date);
        table.number("TIME", "vvv", DateFunctions::time);
        table.number("DATEVALUE", "v", in -> Math.floor(written(in)));
        table.number("TIMEVALUE", "v", in -> written(in) % 1);
        table.number("_xlfn.DAYS", "vv", in -> Math.floor(checked(in, 0)) - Math.floor(checked(in, 1)));
        table.number("EDATE", "vv", in -> monthsLater(in, false));
        table.number("EOMONTH", "vv", in -> monthsLater(in, true));
        table.number("DATEDIF", "vvv", DateFunctions::between);
        table.number("WEEKDAY", "v[v]", DateFunctions::weekday);
        table.number("NOW", "", DateFunctions::now, SheetFunction.Trait.VOLATILE);
        table.number("TODAY", "", in -> Math.floor(now(in)), SheetFunction.Trait.VOLATILE);
    }

    private static SerialDates dates(Arguments in) {
        return SerialDates.of(in.context());
    }

    private static double checked(Arguments in, int position) {
        return dates(in).checked(in.number(position));
    }

    private static int seconds(Arguments in) {
        double serial = checked(in, 0);
        return (int) Math.round((serial - Math.floor(serial)) * SerialDates.SECONDS_PER_DAY);
    }

    /** The month may be outside 1 to 12. */
    private static double startOfMonth(Arguments in, int year, long month) {
        ErrorResult.unless(Math.abs(month) < 120_000, CellValue.ErrorValue.NUM);
        return dates(in).serial(LocalDate.of(year, 1, 1).plusMonths(month - 1));
    }

    private static double date(Arguments in) {
        double year = Decimals.floor(in.number(0));
        long month = (long) Decimals.floor(in.number(1));
        double day = Decimals.floor(in.number(2));
        ErrorResult.unless(year >= 0 && year + Math.max(0, month - 1) / 12.0 < 10_000, CellValue.ErrorValue.NUM);
        return dates(in).checked(startOfMonth(in, (int) (year < 1900 ? year + 1900 : year), month) + day - 1);
    }

    private static double time(Arguments in) {
        double seconds = 3600.0 * in.whole(0) + 60.0 * in.whole(1) + in.whole(2);
        ErrorResult.unless(
                seconds >= 0 && Math.max(in.whole(0), Math.max(in.whole(1), in.whole(2))) <= Short.MAX_VALUE,
                CellValue.ErrorValue.NUM);
        return seconds % SerialDates.SECONDS_PER_DAY / SerialDates.SECONDS_PER_DAY;
    }

    private static double written(Arguments in) {
        ErrorResult.unless(
                ErrorResult.check(in.value(0)) instanceof CellValue.Text
                        && Double.isNaN(Conversions.numberIn(in.text(0))),
                CellValue.ErrorValue.VALUE);
        return Conversions.parse(in.text(0), in.context());
    }

    private static double monthsLater(Arguments in, boolean atEnd) {
        SerialDates.Day from = dates(in).day(in.strictNumber(0));
        long month = from.month() + (long) in.strictNumber(1);
        double last = startOfMonth(in, from.year(), month + 1) - 1;
        return dates(in).checked(atEnd ? last : Math.min(last, startOfMonth(in, from.year(), month) + from.day() - 1));
    }

    /** Whole days, months or years. Microsoft warns that the unit MD gives wrong results, so it is not live. */
    private static double between(Arguments in) {
        double days = Math.floor(checked(in, 1)) - Math.floor(checked(in, 0));
        SerialDates.Day from = dates(in).day(in.number(0));
        SerialDates.Day to = dates(in).day(in.number(1));
        int months = 12 * (to.year() - from.year()) + to.month() - from.month() - (to.day() < from.day() ? 1 : 0);
        ErrorResult.unless(days >= 0, CellValue.ErrorValue.NUM);
        return switch (in.text(2).toUpperCase(Locale.ROOT)) {
            case "D" -> days;
            case "M" -> months;
            case "Y" -> Math.floorDiv(months, 12);
            case "YM" -> months % 12;
            case "MD", "YD" -> throw new CannotComputeException("it gives DATEDIF a unit that Levelwright lacks");
            default -> Double.NaN;
        };
    }

    /** Types 11 to 17 start the week on Monday to Sunday. Type 1 is 17, 2 is 11, and 3 is 11 counted from 0. */
    private static double weekday(Arguments in) {
        long sinceMonday = (long) Math.floor(checked(in, 0)) + dates(in).offset() - 2;
        int type = in.count() > 1 ? in.whole(1) : 1;
        ErrorResult.unless((type >= 1 && type <= 3) || (type >= 11 && type <= 17), CellValue.ErrorValue.NUM);
        int start = type == 1 ? 6 : type <= 3 ? 0 : type - 11;
        return Math.floorMod(sinceMonday - start, 7) + (type == 3 ? 0 : 1);
    }

    /** When the file was saved, so that results repeat. */
    private static double now(Arguments in) {
        LocalDateTime saved = in.context().workbook().info().saved();
        return dates(in).serial(saved.toLocalDate())
                + (double) saved.toLocalTime().toSecondOfDay() / SerialDates.SECONDS_PER_DAY;
    }
}
