package levelwright.rulesets.classes;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import levelwright.model.NumberParameter;
import levelwright.model.Values;
import levelwright.rulesets.classes.game.Attribute;
import levelwright.rulesets.classes.game.Points;

/** A slider for each of the four attributes. */
record PerAttribute(Map<Attribute, NumberParameter> sliders) {
    static PerAttribute of(Function<Attribute, NumberParameter> declare) {
        Map<Attribute, NumberParameter> sliders = new EnumMap<>(Attribute.class);
        Stream.of(Attribute.values()).forEach(attribute -> sliders.put(attribute, declare.apply(attribute)));
        return new PerAttribute(sliders);
    }

    NumberParameter get(Attribute attribute) {
        return requireNonNull(sliders.get(attribute));
    }

    Collection<NumberParameter> all() {
        return sliders.values();
    }

    Points read(Values values) {
        return Points.of(attribute -> values.whole(get(attribute)));
    }
}
