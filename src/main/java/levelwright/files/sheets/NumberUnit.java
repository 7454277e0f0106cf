package levelwright.files.sheets;

import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Pattern;
import levelwright.core.Names;
import levelwright.parameter.NumberParameter;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Table;

/**
 * What a cell's number is wanted as, which decides what 25% and 4:30 mean.
 *
 * @param symbol may stand beside the number, as in "CR 5"; for "%", 25% is 25 and not 0.25
 * @param chance a probability from 0 to 1
 * @param time the unit of a length of time, if it is one
 */
record NumberUnit(String symbol, boolean whole, boolean chance, Optional<ChronoUnit> time) {
    static final NumberUnit PLAIN = new NumberUnit("", false, false, Optional.empty());

    /** "Kills per hour" is a rate, so only plurals and abbreviations count, and not after "per" or a slash. */
    private static final Pattern TIME_WORD = Pattern.compile(
            "(?<!per |/)\\b(?:(hours|hrs)|(minutes|mins)|seconds|secs)\\b|(?:^|\\()(?:(h)|(min)|s)(?:$|\\))");

    static NumberUnit of(NumberParameter field) {
        return new NumberUnit(
                field.unit(), field.whole(), false, timeIn(field.unit()).or(() -> timeIn(field.label())));
    }

    static NumberUnit of(Column column) {
        Format format = column.format();
        String symbol = format.isChance() ? "" : format == Format.POINTS ? "%" : format.unit();
        Optional<ChronoUnit> time = format.unit().isEmpty()
                ? timeIn(column.caption()).or(() -> timeIn(column.id()))
                : timeIn(format.unit());
        return new NumberUnit(symbol, false, format.isChance(), time);
    }

    /** For a view's row keys, which may be written as "Level 5". */
    static NumberUnit ofKeys(Table view) {
        return new NumberUnit(view.key().label(), view.key().format() == Format.WHOLE, false, Optional.empty());
    }

    /** The unit of time that a heading names, as "Cast time (s)" and "total_hours" do. */
    static Optional<ChronoUnit> timeIn(String words) {
        return TIME_WORD
                .matcher(Names.fold(words).replace('_', ' '))
                .results()
                .findFirst()
                .map(word -> word.group(1) != null || word.group(3) != null
                        ? ChronoUnit.HOURS
                        : word.group(2) != null || word.group(4) != null ? ChronoUnit.MINUTES : ChronoUnit.SECONDS);
    }
}
