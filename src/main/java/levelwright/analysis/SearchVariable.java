package levelwright.analysis;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.UnusedSettings;

/**
 * A setting that a search may change. Its possible values are numbered, and each is called a stop.
 *
 * @param startStop the stop of the present value. One that lies between two steps has a stop of its own, which shifts those above
 * @param slider the stops of the slider, widened to hold the present value
 */
public record SearchVariable(
        Address address, String path, String label, Value present, long startStop, Stops slider, Stops legal) {
    /** Longer lists are campaigns, whose lines nobody tunes one by one. */
    public static final int MAX_ENTRIES = 200;

    private static final int MAX_SETTINGS = 5000;

    public record Stops(long first, long last) {
        public long count() {
            return last - first + 1;
        }

        public long nearest(long stop) {
            return Math.max(first, Math.min(last, stop));
        }
    }

    public static SearchVariable named(String path, Settings settings) {
        if (!path.contains(".")
                && !path.contains("!")
                && Names.find(path, settings.ruleset().parameters(), Parameter::id)
                        .isEmpty()) {
            Names.find(path, all(settings), SearchVariable::label).ifPresent(meant -> {
                throw Names.unknown("setting", path, List.of(meant.path()));
            });
        }
        return of(Address.parse(path, settings.ruleset().parameters(), settings.values()), settings.values())
                .orElseThrow(() -> new BadInputException(
                        Names.quote(path) + " is text; only a number, a switch or a choice can be varied"));
    }

    /** Every number, switch and choice, but those of very long lists. */
    public static List<SearchVariable> all(Settings settings) {
        Values values = settings.values();
        Set<String> unused = UnusedSettings.of(settings);
        return settings.ruleset().parameters().stream()
                .filter(parameter -> !parameter.info().isInternal()
                        && !isTooLong(parameter, values)
                        && !unused.contains(parameter.id()))
                .flatMap(parameter -> Address.within(parameter, values))
                .filter(address -> !address.parameter().equals(ListParameter.COLOUR)
                        && !address.parameter().info().optional()
                        && (!(address.parameter() instanceof NumberParameter number) || number.hasSlider()))
                .flatMap(address -> of(address, values).stream())
                .toList();
    }

    public static boolean startsUnlocked(Address address, Ruleset ruleset) {
        if (address instanceof Address.Keyed keyed) {
            return ruleset.unlocked().contains(keyed.list().id());
        }
        return !(address instanceof Address.DataCell)
                && ruleset.unlocked()
                        .contains((address instanceof Address.Field field
                                        ? field.list().id() + "."
                                        : "")
                                + address.parameter().id());
    }

    public static boolean isTooLong(Parameter parameter, Values values) {
        return parameter instanceof ListParameter list
                && !(list instanceof ChangeList)
                && (values.entries(list).size() > MAX_ENTRIES
                        || Address.within(list, values)
                                .skip(MAX_SETTINGS)
                                .findAny()
                                .isPresent());
    }

    public static Optional<SearchVariable> of(Address address, Values values) {
        Value present = address.read(values);
        long startStop;
        Stops slider;
        Stops legal;
        if (address.parameter() instanceof NumberParameter number) {
            startStop =
                    ((Value.Amount) present).number().dividedBy(number.step()).ceiling();
            slider = stops(number.slider(), number.step(), startStop, isBetweenSteps(number, present));
            legal = stops(number.range(), number.step(), startStop, isBetweenSteps(number, present));
        } else if (!options(address.parameter()).isEmpty()) {
            startStop = options(address.parameter()).indexOf(present);
            slider = new Stops(0, options(address.parameter()).size() - 1);
            legal = slider;
        } else {
            return Optional.empty();
        }
        return Optional.of(new SearchVariable(
                address, address.path(values), address.label(values), present, startStop, slider, legal));
    }

    /** The same number, kept to the legal stops in a range, which need not hold its present value. */
    public SearchVariable within(Range range) {
        NumberParameter number = (NumberParameter) address.parameter();
        if (range.equals(number.range())) {
            return this;
        }
        boolean between = isBetweenSteps(number, present);
        long first = range.min().dividedBy(number.step()).ceiling();
        long last = range.max().dividedBy(number.step()).floor();
        // A value between two steps has a stop of its own, which shifts those above it.
        Rational now = ((Value.Amount) present).number();
        Stops limited = new Stops(
                legal.nearest(between && range.min().compareTo(now) > 0 ? first + 1 : first),
                legal.nearest(between && range.max().compareTo(now) >= 0 ? last + 1 : last));
        return new SearchVariable(address, path, label, present, startStop, limited, limited);
    }

    public Value at(long stop) {
        if (stop == startStop) {
            return present;
        }
        return address.parameter() instanceof NumberParameter number
                ? new Value.Amount(
                        number.step().times(stop > startStop && isBetweenSteps(number, present) ? stop - 1 : stop))
                : options(address.parameter()).get((int) stop);
    }

    /** Where a stop lies by its meaning: a 0 that means "no limit" is next to the highest, not to 1. */
    public long effectiveStop(long stop) {
        return stop == 0 && address.parameter() instanceof NumberParameter number && number.zeroIsNoLimit()
                ? slider.last() + 1
                : stop;
    }

    public String show(Value value) {
        return address.parameter().show(value);
    }

    public boolean isNumber() {
        return address.parameter() instanceof NumberParameter number && number.isAmount();
    }

    public boolean isWhole() {
        return !(address.parameter() instanceof NumberParameter number)
                || number.step().isWhole();
    }

    private static boolean isBetweenSteps(NumberParameter number, Value value) {
        return !((Value.Amount) value).number().dividedBy(number.step()).isWhole();
    }

    private static Stops stops(Range range, Rational step, long startStop, boolean between) {
        long last = range.max().dividedBy(step).floor();
        return new Stops(
                Math.min(startStop, range.min().dividedBy(step).ceiling()),
                Math.max(startStop, between && last >= startStop ? last + 1 : last));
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
