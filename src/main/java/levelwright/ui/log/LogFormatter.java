package levelwright.ui.log;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.logging.Formatter;
import java.util.logging.LogRecord;

/** Writes the local time, the level and the message, and then any stack trace. */
final class LogFormatter extends Formatter {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());

    @Override
    public String format(LogRecord event) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        out.printf(Locale.ROOT, "%s %-7s %s%n", TIME.format(event.getInstant()), event.getLevel(), event.getMessage());
        if (event.getThrown() != null) {
            event.getThrown().printStackTrace(out);
        }
        return text.toString();
    }
}
