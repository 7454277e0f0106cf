package levelwright.analysis.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import levelwright.analysis.SearchVariable;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.ruleset.Settings;
import levelwright.table.CellRange;

/** The sets of settings under which a check must hold: one for each combination of the values in its {@code for-each}. */
public final class CheckCases {
    private static final int MOST = 1000;

    private record Axis(Address address, List<Value> values) {}

    private final Settings settings;
    private final List<Axis> axes = new ArrayList<>();

    /** Refuses a setting that does not exist, a value that is not legal, and too many combinations. */
    public CheckCases(Check check, Settings settings) {
        this.settings = settings;
        for (Check.ForEach each : check.forEach()) {
            try {
                SearchVariable variable = SearchVariable.named(each.setting().strip(), settings);
                if (axes.stream().anyMatch(axis -> axis.address().equals(variable.address()))) {
                    throw new BadInputException("this setting is named twice");
                }
                axes.add(new Axis(
                        variable.address(), values(variable, each.values().strip())));
                if (count() > MOST) {
                    throw tooMany();
                }
            } catch (BadInputException e) {
                throw e.at("for each " + Names.quote(each.setting()));
            }
        }
    }

    public int count() {
        return axes.stream().mapToInt(axis -> axis.values().size()).reduce(1, Math::multiplyExact);
    }

    /** The last setting's values change fastest. */
    Values values(int index) {
        Values values = settings.values();
        int left = index;
        for (int place = axes.size() - 1; place >= 0; place--) {
            Axis axis = axes.get(place);
            values = axis.address()
                    .write(values, axis.values().get(left % axis.values().size()));
            left /= axis.values().size();
        }
        return values;
    }

    /** "With Party size at 4: ", or nothing for a check with no {@code for-each}. */
    String prefix(Values values) {
        return axes.isEmpty()
                ? ""
                : axes.stream()
                        .map(axis -> axis.address().label(values) + " at "
                                + axis.address().parameter().show(axis.address().read(values)))
                        .collect(Collectors.joining(" and ", "With ", ": "));
    }

    /** A range takes in both of its ends, and each of the setting's steps between them. */
    private static List<Value> values(SearchVariable variable, String text) {
        Scalar parameter = variable.address().parameter();
        if (!(parameter instanceof NumberParameter number)) {
            return text.equals(CellRange.ALL)
                    ? LongStream.rangeClosed(0, variable.legal().last())
                            .mapToObj(variable::at)
                            .toList()
                    : List.of(parameter.parse(text));
        }
        List<Rational> ends = text.equals(CellRange.ALL)
                ? List.of(number.slider().min(), number.slider().max())
                : Stream.of(text.split(Pattern.quote(CellRange.TO), 2))
                        .map(end -> ((Value.Amount) number.parse(end)).number())
                        .sorted()
                        .toList();
        Rational last = ends.get(ends.size() - 1);
        List<Value> values = new ArrayList<>();
        for (Rational value = ends.get(0); value.compareTo(last) < 0; value = number.next(value, true)) {
            values.add(new Value.Amount(value));
            if (values.size() >= MOST) {
                throw tooMany();
            }
        }
        values.add(new Value.Amount(last));
        return values;
    }

    private static BadInputException tooMany() {
        return new BadInputException(
                Numbers.fill("a check can hold over at most {} values or combinations; narrow the range", MOST));
    }
}
