package levelwright.formula.syntax;

import levelwright.formula.FormulaProblem;
import levelwright.formula.SourceLocation;

/** Stops the reading of one text. It becomes a {@link FormulaProblem}, and never leaves the package. */
public final class SyntaxException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int from;
    private final int to;

    public SyntaxException(int from, int to, String message) {
        super(message, null, false, false);
        this.from = from;
        this.to = to;
    }

    public SyntaxException(Token token, String message) {
        this(token.from(), token.to(), message);
    }

    public FormulaProblem at(SourceLocation location) {
        return new FormulaProblem(location, from, to, String.valueOf(getMessage()));
    }
}
