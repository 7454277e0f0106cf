package levelwright.rulesets.custom.formula;

import java.util.Optional;

/**
 * Something that the designer must mend.
 *
 * @param from where it starts in the field's text
 * @param to just past its end; the same as {@code from} where something is missing, or the field is not one text
 * @param unknownName the name that is not known, if a new input of that name would mend it
 */
public record Mistake(Place place, int from, int to, String message, Optional<String> unknownName) {
    Mistake(Place place, int from, int to, String message) {
        this(place, from, to, message, Optional.empty());
    }

    static Mistake throughout(Place place, String text, String message) {
        return new Mistake(place, 0, text.length(), message);
    }
}
