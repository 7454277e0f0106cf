package levelwright.files.sheets;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.NumberReader;
import levelwright.core.Rational;

/** Reads lengths of time such as {@code 4:30}, {@code 38:00:00}, {@code 4h 30m} and {@code 90 min}. */
final class Durations {
    private static final Pattern CLOCK = Pattern.compile("(-?)(\\d{1,7}):([0-5]\\d)(?::([0-5]\\d))?([.,]\\d{1,9})?");
    private static final String AMOUNT = "(\\d{1,7}(?:[.,]\\d{1,2})?) ?";
    private static final Pattern WORDED = Pattern.compile("(?i)(?:" + AMOUNT + "(?:h|hrs?|hours?) ?)?(?:" + AMOUNT
            + "(?:m|mins?|minutes?) ?)?(?:" + AMOUNT + "(?:s|secs?|seconds?))?");
    private static final Pattern HOURS_AND_MINUTES = Pattern.compile("(?i)(\\d{1,7}) ?h ?([0-5]\\d)");

    private Durations() {}

    /** A spreadsheet's time, which it stores in days, as hours, minutes and seconds. */
    static String ofDays(double days) {
        long millis = Math.round(Math.abs(days) * 86_400_000);
        Duration time = Duration.ofMillis(millis);
        String clock =
                String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
        String fraction = time.toMillisPart() == 0 ? "" : String.format(Locale.ROOT, ".%03d", time.toMillisPart());
        return (days < 0 ? "-" : "") + clock + fraction;
    }

    /** Empty if it is no length of time. 4:30 is hours and minutes where hours are wanted, and otherwise minutes and seconds. */
    static Optional<Rational> seconds(String text, boolean hoursWanted) {
        Matcher hours = HOURS_AND_MINUTES.matcher(text);
        Matcher clock = CLOCK.matcher(hours.matches() ? hours.replaceFirst("$1:$2:00") : text);
        if (clock.matches()) {
            long first = Long.parseLong(clock.group(2)) * 60 + Long.parseLong(clock.group(3));
            boolean fromHours = clock.group(4) != null || (hoursWanted && clock.group(5) == null);
            Rational seconds = Rational.of(fromHours ? first * 60 : first)
                    .plus(part(clock, 4))
                    .plus(part(clock, 5));
            return Optional.of(seconds.times(clock.group(1).isEmpty() ? 1 : -1));
        }
        Matcher worded = WORDED.matcher(text);
        return !text.isEmpty() && worded.matches()
                ? Optional.of(part(worded, 1)
                        .times(3600)
                        .plus(part(worded, 2).times(60))
                        .plus(part(worded, 3)))
                : Optional.empty();
    }

    private static Rational part(Matcher match, int group) {
        return match.group(group) == null ? Rational.ZERO : NumberReader.read(match.group(group));
    }
}
