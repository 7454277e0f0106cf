package levelwright.parameter;

import java.util.function.Function;

/** A list's main field. The window shows this field's slider for every entry at once. */
public record SliderList(NumberParameter field, Function<Values, NumberParameter> slider) {}
