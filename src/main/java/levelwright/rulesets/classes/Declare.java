package levelwright.rulesets.classes;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import levelwright.model.About;
import levelwright.model.NumberParameter;
import levelwright.model.Range;
import levelwright.model.Rational;
import levelwright.model.Values;
import levelwright.rulesets.classes.game.Attribute;
import levelwright.rulesets.classes.game.Points;
import levelwright.rulesets.classes.game.Rules;

/** Short ways to declare this ruleset's many numbers. */
final class Declare {
    private Declare() {}

    /** A whole number from 0. */
    static NumberParameter count(About about, String unit, int initial, int sliderEnd, int legalEnd) {
        return NumberParameter.whole(about, unit, initial, 0, sliderEnd, legalEnd);
    }

    static NumberParameter percent(About about, int initial) {
        return count(about, "%", initial, 100, 100);
    }

    /** An exact decimal from 0. */
    static NumberParameter rate(About about, String unit, String initial, int sliderEnd, int legalEnd, String step) {
        return NumberParameter.exact(about, unit, initial, Range.of(0, sliderEnd), Range.of(0, legalEnd), step);
    }

    /** An exact decimal of at least a tenth. */
    static NumberParameter positive(About about, String unit, String initial, int sliderEnd, int legalEnd) {
        Rational tenth = Rational.of(1, 10);
        return NumberParameter.exact(
                about,
                unit,
                initial,
                new Range(tenth, Rational.of(sliderEnd)),
                new Range(tenth, Rational.of(legalEnd)),
                "0.05");
    }

    static NumberParameter level(About about, int initial) {
        return NumberParameter.whole(about, "level", initial, 1, Rules.HIGHEST_LEVEL);
    }

    static Map<Attribute, NumberParameter> perAttribute(Function<Attribute, NumberParameter> declare) {
        Map<Attribute, NumberParameter> parameters = new EnumMap<>(Attribute.class);
        Stream.of(Attribute.values()).forEach(attribute -> parameters.put(attribute, declare.apply(attribute)));
        return parameters;
    }

    static Points points(Map<Attribute, NumberParameter> parameters, Values values) {
        return Points.of(attribute -> values.whole(requireNonNull(parameters.get(attribute))));
    }
}
