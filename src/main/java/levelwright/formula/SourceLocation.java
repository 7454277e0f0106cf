package levelwright.formula;

/** One field of one entry of a preset. The index counts from 0 in the list of that kind. */
public record SourceLocation(Kind kind, int index, String field) {
    public enum Kind {
        INPUT,
        LOOKUP,
        DATA,
        FORMULA,
        SIMULATION,
        TABLE,
        OVERRIDE,
        HEADLINE
    }

    /** A mistake in the whole of this field's text. */
    public FormulaProblem problem(String text, String message) {
        return new FormulaProblem(this, 0, text.length(), message);
    }
}
