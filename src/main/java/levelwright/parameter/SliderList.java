package levelwright.parameter;

import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * A list's main field. The window shows this field's slider for every entry at once.
 *
 * @param applies whether another field means anything for an entry; a switch, for example, has no step
 */
public record SliderList(
        NumberParameter field, Function<Values, NumberParameter> slider, BiPredicate<Values, Scalar> applies) {}
