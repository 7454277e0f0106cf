package levelwright.rulesets.custom.formula;

/** Stops the reading of one text. It becomes a {@link Mistake}, and never leaves the package. */
final class TextException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int from;
    private final int to;

    TextException(int from, int to, String message) {
        super(message, null, false, false);
        this.from = from;
        this.to = to;
    }

    TextException(Token token, String message) {
        this(token.from(), token.to(), message);
    }

    Mistake at(Place place) {
        return new Mistake(place, from, to, String.valueOf(getMessage()));
    }
}
