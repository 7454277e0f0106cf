package levelwright.games.ja2;

import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.games.ja2.text.OptionKeys;
import levelwright.games.ja2.text.OptionsIni;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;

/**
 * The value that the game takes from one line of its options.
 *
 * @param warning why that is not the value as written
 */
record OptionValue(OptionsIni.Entry entry, Value value, Optional<String> warning) {

    /** Empty if the file does not set the option. Refuses a number that the game's editions would read differently, such as 1e3. */
    static Optional<OptionValue> of(OptionKeys.Option option, OptionsIni ini) {
        Scalar parameter = Ja2Formats.parameter(option.parameter());
        if (parameter instanceof NumberParameter number) {
            return option.in(ini).map(entry -> number(entry, number));
        }
        Value gameDefault =
                option.equals(OptionKeys.DISABLE_EVOLUTION) ? new Value.Flag(true) : parameter.defaultValue();
        return option.in(ini).map(entry -> flag(entry, ini, gameDefault));
    }

    /** For a file without DISABLE_EVOLUTION, whose default depends on the game's build. */
    static String evolutionWarning() {
        String label =
                Ja2Formats.parameter(OptionKeys.DISABLE_EVOLUTION.parameter()).label();
        return "The file has no DISABLE_EVOLUTION, and " + Names.quote(label)
                + " is off. The game's builds of 2018 to 2023 take a missing key as on, so turn it on if you play one of those";
    }

    static void requireAny(OptionsIni ini) {
        if (OptionKeys.ALL.stream().allMatch(option -> option.in(ini).isEmpty())) {
            throw new BadInputException(
                    "this file has none of the keys for learning, such as TRAINING_RATE_DIVISOR; choose Ja2_Options.INI, or import this one as a data table");
        }
    }

    /** The game moves a number outside its range to the nearer end. */
    private static OptionValue number(OptionsIni.Entry entry, NumberParameter parameter) {
        if (!entry.value().matches("[-+]?0*\\d{1,9}")) {
            throw new BadInputException(whyNotANumber(entry.value())).at(place(entry));
        }
        Rational written = Rational.of(Long.parseLong(entry.value()));
        Rational used = parameter.range().nearest(written);
        String warning = place(entry) + " is " + written + ", outside the game's range of " + parameter.range()
                + ", so the game uses " + used;
        return new OptionValue(
                entry, new Value.Amount(used), used.equals(written) ? Optional.empty() : Optional.of(warning));
    }

    private static String whyNotANumber(String value) {
        if (value.contains("\u00a0")) {
            return "the value has a no-break space, as text copied from a web page does; type the line again";
        }
        return value.isEmpty()
                ? "the value is missing; write a whole number"
                : Names.quote(value)
                        + " is not a plain whole number; write at most nine digits, with no quotes or separators";
    }

    private static OptionValue flag(OptionsIni.Entry entry, OptionsIni ini, Value gameDefault) {
        if (!entry.value().matches("(?i)true|false")) {
            String warning = place(entry) + " is " + Names.quote(entry.value())
                    + ", which is neither TRUE nor FALSE, so the game uses "
                    + (gameDefault.equals(new Value.Flag(true)) ? "TRUE" : "FALSE");
            return new OptionValue(entry, gameDefault, Optional.of(warning));
        }
        // The file's own problems already tell of the comment.
        Value value = ini.isCommentedSwitch(entry)
                ? gameDefault
                : new Value.Flag(entry.value().equalsIgnoreCase("true"));
        return new OptionValue(entry, value, Optional.empty());
    }

    private static String place(OptionsIni.Entry entry) {
        return "line " + entry.line() + ": " + entry.key();
    }
}
