package levelwright.rulesets.classes.parameters;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Values;
import levelwright.rulesets.classes.game.Attribute;
import levelwright.rulesets.classes.game.AttributePoints;

/** A slider for each of the four attributes. */
record AttributeParameters(Map<Attribute, NumberParameter> sliders) {
    static AttributeParameters of(Function<Attribute, NumberParameter> declare) {
        Map<Attribute, NumberParameter> sliders = new EnumMap<>(Attribute.class);
        Stream.of(Attribute.values()).forEach(attribute -> sliders.put(attribute, declare.apply(attribute)));
        return new AttributeParameters(sliders);
    }

    NumberParameter get(Attribute attribute) {
        return requireNonNull(sliders.get(attribute));
    }

    Collection<NumberParameter> all() {
        return sliders.values();
    }

    AttributePoints read(Values values) {
        return AttributePoints.of(attribute -> values.whole(get(attribute)));
    }
}
