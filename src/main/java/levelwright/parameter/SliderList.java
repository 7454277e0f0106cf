package levelwright.parameter;

import java.util.function.Function;

/**
 * The field of a list that is the whole point of each entry, so that the window shows every entry's slider at once.
 *
 * @param slider that field as one entry defines it, with the entry's own range, step and help
 */
public record SliderList(NumberParameter field, Function<Values, NumberParameter> slider) {}
