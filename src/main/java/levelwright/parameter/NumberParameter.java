package levelwright.parameter;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.Numbers;
import levelwright.core.Range;
import levelwright.core.Rational;

/**
 * A whole or an exact number. The slider covers the comfortable range; a typed value may go anywhere in the legal one.
 *
 * @param fractions the slider's stops between 0 and its first step, which are written as fractions: CR 1/8 to 1/2
 * @param names for a number that stands for a switch or a choice, the name of each legal value; otherwise empty
 */
public record NumberParameter(
        ParameterInfo info,
        String unit,
        boolean whole,
        Rational initial,
        Range slider,
        Range range,
        Rational step,
        List<Rational> fractions,
        boolean zeroIsNoLimit,
        Optional<Meaning> meaning,
        List<String> names)
        implements Scalar {
    /** What a number comes to, where its own unit would say nothing: at a factor of 0.1, "{}× XP" words 20 as "2× XP". */
    public record Meaning(Rational factor, String template) {}

    /** A drag of so many pixels covers the whole slider, unless that would skip steps. */
    private static final double FULL_DRAG = 200;

    private static final BigInteger FINEST = BigInteger.TEN.pow(20);

    public NumberParameter {
        fractions = List.copyOf(fractions);
        names = List.copyOf(names);
        if (!range.contains(slider.min()) || !range.contains(slider.max()) || !range.contains(initial)) {
            throw new IllegalArgumentException(
                    info.id() + ": the default and the slider must be within the legal range");
        }
    }

    public NumberParameter(
            ParameterInfo info,
            String unit,
            boolean whole,
            Rational initial,
            Range slider,
            Range range,
            Rational step) {
        this(info, unit, whole, initial, slider, range, step, List.of(), false, Optional.empty(), List.of());
    }

    /** A number with a field and no slider. */
    public static NumberParameter withoutSlider(ParameterInfo info, Rational initial, Range legal) {
        return new NumberParameter(info, "", false, initial, new Range(initial, initial), legal, Rational.ONE);
    }

    /** A switch that is held as 0 or 1. */
    public static NumberParameter ofSwitch(ParameterInfo info) {
        return named(info, 0, List.of("off", "on"));
    }

    /** A choice that is held as the position of its option, from 1. */
    public static NumberParameter ofChoice(ParameterInfo info, List<String> options) {
        return named(info, 1, options);
    }

    private static NumberParameter named(ParameterInfo info, long first, List<String> names) {
        Range legal = Range.of(first, first + names.size() - 1);
        return new NumberParameter(
                info, "", true, legal.min(), legal, legal, Rational.ONE, List.of(), false, Optional.empty(), names);
    }

    /** Whether it is an amount, and not a switch or a choice. */
    public boolean isAmount() {
        return names.isEmpty();
    }

    public boolean isSwitch() {
        return !isAmount() && range.min().signum() == 0;
    }

    /** A slider of no length means that the number is only ever typed. */
    public boolean hasSlider() {
        return !slider.min().equals(slider.max());
    }

    public NumberParameter withFractions(List<Rational> stops) {
        return new NumberParameter(
                info, unit, whole, initial, slider, range, step, stops, zeroIsNoLimit, meaning, names);
    }

    /** With a {@link Meaning} in place of a unit. */
    public NumberParameter meaning(String factor, String template) {
        Optional<Meaning> words = Optional.of(new Meaning(NumberReader.read(factor), template));
        return new NumberParameter(
                info, "", whole, initial, slider, range, step, fractions, zeroIsNoLimit, words, names);
    }

    public Optional<String> meaningOf(Value value) {
        Rational number = ((Value.Amount) value).number();
        return meaning.map(words ->
                Numbers.fill(words.template(), number.times(words.factor()).toDouble()));
    }

    /** The words that follow this value: "fights", "fight" after a 1, or "= 2× XP". */
    public String unitWords(Value value) {
        boolean one = Math.abs(((Value.Amount) value).number().toDouble()) == 1;
        return meaningOf(value).map(words -> "= " + words).orElseGet(() -> singularIf(one, unit));
    }

    public static boolean isPlural(String unit) {
        return unit.matches("[a-z]{3,}s");
    }

    public static String singularIf(boolean one, String unit) {
        return one && isPlural(unit) ? unit.replaceFirst("(?<=ss)es$|s$", "") : unit;
    }

    public NumberParameter unlimitedAtZero() {
        return new NumberParameter(info, unit, whole, initial, slider, range, step, fractions, true, meaning, names);
    }

    @Override
    public String show(Value value) {
        return zeroIsNoLimit && value.equals(Value.of(0)) ? "no limit" : text(value);
    }

    @Override
    public Value defaultValue() {
        return new Value.Amount(initial);
    }

    @Override
    public Value parse(String text) {
        if (isSwitch()) {
            return Value.of(new SwitchParameter(info, false).parse(text).equals(new Value.Flag(true)) ? 1 : 0);
        }
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).equalsIgnoreCase(text.strip())) {
                return Value.of(i + 1L);
            }
        }
        if (whole && text.strip().matches("[-+]?[1-9]\\d{0,2}\\.000")) {
            throw invalid(Names.quote(text) + " could mean " + text.strip().replace(".", "") + " or "
                    + text.strip().replace(".000", ""));
        }
        Value value;
        try {
            value = new Value.Amount(read(text.strip()));
        } catch (BadInputException e) {
            throw invalid(e.reason());
        }
        check(value);
        return value;
    }

    /** A percentage or a multiplier may be typed with its sign, and a multiplier as a percentage. */
    private Rational read(String text) {
        if (text.length() < 2 || !(unit.equals("%") || unit.equals("×"))) {
            return NumberReader.read(text);
        }
        String number = text.substring(0, text.length() - 1);
        if (text.endsWith(unit)) {
            return NumberReader.read(number);
        }
        return text.endsWith("%") ? NumberReader.read(number).dividedBy(Rational.of(100, 1)) : NumberReader.read(text);
    }

    @Override
    public void check(Value value) {
        Rational number = ((Value.Amount) value).number();
        if (!range.contains(number)) {
            throw invalid(
                    Names.quote(number.toString()) + " is too " + (number.compareTo(range.min()) < 0 ? "low" : "high"));
        }
        if (whole && !number.isWhole()) {
            throw invalid(Names.quote(number.toString()) + " is not whole");
        }
        // Also limits the length of the written number, so that every legal value can be read back from a file.
        if (!number.isWhole()
                && (number.denominator().compareTo(FINEST) > 0
                        || number.toString().length() > 50)) {
            throw invalid(Names.quote(number.toString()) + " has too many decimals");
        }
    }

    @Override
    public String text(Value value) {
        Rational number = ((Value.Amount) value).number();
        if (!isAmount() && number.isWhole() && range.contains(number)) {
            return names.get((int) (number.floor() - range.min().floor()));
        }
        return fractions.contains(number) ? number.numerator() + "/" + number.denominator() : number.toString();
    }

    @Override
    public String legalValues() {
        return !isAmount() ? String.join(" or ", names) : (whole ? "a whole number from " : "a number from ") + range;
    }

    /** The legal stop nearest to a place on the slider. */
    public Rational snap(double position) {
        Stream<Rational> nearestStep = Stream.of(step.times(Math.round(position / step.toDouble())));
        return range.nearest(Stream.concat(nearestStep, fractions.stream())
                .min(Comparator.comparingDouble(stop -> Math.abs(stop.toDouble() - position)))
                .orElseThrow());
    }

    /** Where a sideways drag of so many pixels takes a number. Back at its start it has its old value, even one between two steps, such as 1/7. */
    public Rational dragged(Rational from, double pixels) {
        double change = pixels
                * Math.min(
                        step.toDouble(), (slider.max().toDouble() - slider.min().toDouble()) / FULL_DRAG);
        return Math.abs(change) < step.toDouble() / 2 ? from : snap(from.toDouble() + change);
    }

    /** The next stop up or down, or the end of the legal range. */
    public Rational next(Rational from, boolean up) {
        Rational steps = from.dividedBy(step);
        Rational next = step.times(up ? steps.floor() + 1 : steps.ceiling() - 1);
        int direction = up ? 1 : -1;
        for (Rational stop : fractions) {
            if (stop.compareTo(from) * direction > 0 && stop.compareTo(next) * direction < 0) {
                next = stop;
            }
        }
        return range.nearest(next);
    }

    /** The same parameter with other words or in another group, for a ruleset that reuses it. */
    public NumberParameter withInfo(ParameterInfo other) {
        return new NumberParameter(
                other, unit, whole, initial, slider, range, step, fractions, zeroIsNoLimit, meaning, names);
    }

    public NumberParameter withDefault(long other) {
        return new NumberParameter(
                info, unit, whole, Rational.of(other), slider, range, step, fractions, zeroIsNoLimit, meaning, names);
    }
}
