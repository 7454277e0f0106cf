package levelwright.formula;

import java.util.Optional;

/**
 * A mistake in a formula or a table.
 *
 * @param from where it starts in the field's text
 * @param to just past its end; the same as {@code from} where something is missing, or the field is not one text
 * @param unknownName the name that is not known, if a new input of that name would fix it
 */
public record FormulaProblem(SourceLocation location, int from, int to, String message, Optional<String> unknownName) {
    public FormulaProblem(SourceLocation location, int from, int to, String message) {
        this(location, from, to, message, Optional.empty());
    }

    public FormulaProblem aboutUnknown(String name) {
        return new FormulaProblem(location, from, to, message, Optional.of(name));
    }
}
