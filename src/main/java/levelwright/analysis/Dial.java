package levelwright.analysis;

import java.util.List;
import java.util.Optional;
import levelwright.model.Address;
import levelwright.model.BadInputException;
import levelwright.model.ChoiceParameter;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.NumberParameter;
import levelwright.model.Parameter;
import levelwright.model.Range;
import levelwright.model.Rational;
import levelwright.model.Ruleset;
import levelwright.model.Scalar;
import levelwright.model.Settings;
import levelwright.model.SwitchParameter;
import levelwright.model.Value;
import levelwright.model.Values;

/**
 * A setting as a row of numbered stops, which a search can turn.
 *
 * @param home the stop of the present value, which it gives exactly even if that lies between two steps
 * @param slider the stops of the slider, widened to hold the present value
 */
public record Dial(Address address, String path, String label, Value present, long home, Stops slider, Stops legal) {
    /** Longer lists are campaigns, whose lines nobody tunes one by one. */
    public static final int MOST_ENTRIES = 200;

    private static final int MOST_SETTINGS = 5000;

    public record Stops(long first, long last) {
        public long count() {
            return last - first + 1;
        }

        public long nearest(long stop) {
            return Math.max(first, Math.min(last, stop));
        }
    }

    public static Dial named(String path, Settings settings) {
        return of(Address.parse(path, settings.ruleset().parameters(), settings.values()), settings.values())
                .orElseThrow(() -> new BadInputException(
                        Names.quote(path) + " is text; only a number, a switch or a choice can be varied"));
    }

    /** Every number, switch and choice, but those of very long lists. */
    public static List<Dial> all(Settings settings) {
        Values values = settings.values();
        return settings.ruleset().parameters().stream()
                .filter(parameter -> !isTooLong(parameter, values))
                .flatMap(parameter -> Address.within(parameter, values))
                .filter(address -> !address.parameter().equals(ListParameter.COLOUR)
                        && (!(address.parameter() instanceof NumberParameter number) || number.hasSlider()))
                .flatMap(address -> of(address, values).stream())
                .toList();
    }

    public static boolean startsUnlocked(Address address, Ruleset ruleset) {
        return !(address instanceof Address.InGrid)
                && ruleset.unlocked()
                        .contains((address instanceof Address.Field field
                                        ? field.list().id() + "."
                                        : "")
                                + address.parameter().id());
    }

    public static boolean isTooLong(Parameter parameter, Values values) {
        return parameter instanceof ListParameter list
                && (values.entries(list).size() > MOST_ENTRIES
                        || Address.within(list, values)
                                .skip(MOST_SETTINGS)
                                .findAny()
                                .isPresent());
    }

    public static Optional<Dial> of(Address address, Values values) {
        Value present = address.read(values);
        long home;
        Stops slider;
        Stops legal;
        if (address.parameter() instanceof NumberParameter number) {
            home = ((Value.Amount) present)
                    .number()
                    .dividedBy(number.step())
                    .plus(Rational.of(1, 2))
                    .floor();
            slider = stops(number.slider(), number.step(), home);
            legal = stops(number.range(), number.step(), home);
        } else if (!options(address.parameter()).isEmpty()) {
            home = options(address.parameter()).indexOf(present);
            slider = new Stops(0, options(address.parameter()).size() - 1);
            legal = slider;
        } else {
            return Optional.empty();
        }
        return Optional.of(
                new Dial(address, address.path(values), address.label(values), present, home, slider, legal));
    }

    public Value at(long stop) {
        if (stop == home) {
            return present;
        }
        return address.parameter() instanceof NumberParameter number
                ? new Value.Amount(number.step().times(stop))
                : options(address.parameter()).get((int) stop);
    }

    public String show(Value value) {
        return address.parameter().show(value);
    }

    public boolean isNumber() {
        return address.parameter() instanceof NumberParameter;
    }

    public boolean isWhole() {
        return !(address.parameter() instanceof NumberParameter number)
                || number.step().isWhole();
    }

    private static Stops stops(Range range, Rational step, long home) {
        return new Stops(
                Math.min(home, range.min().dividedBy(step).ceiling()),
                Math.max(home, range.max().dividedBy(step).floor()));
    }

    private static List<Value> options(Scalar parameter) {
        if (parameter instanceof ChoiceParameter choice) {
            return choice.options().stream()
                    .<Value>map(option -> new Value.Text(option.id()))
                    .toList();
        }
        return parameter instanceof SwitchParameter ? List.of(new Value.Flag(false), new Value.Flag(true)) : List.of();
    }
}
