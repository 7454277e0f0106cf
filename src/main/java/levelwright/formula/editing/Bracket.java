package levelwright.formula.editing;

import java.util.Deque;
import levelwright.formula.syntax.Token;

/**
 * A bracket that is open at some place in a formula.
 *
 * @param name the token before it, which names its function or its table
 * @param pastComma in a square one, whether the place is in the columns and not the rows
 */
record Bracket(Token name, boolean square, boolean pastComma) {
    /** Updates the open brackets, innermost first, for the next token. */
    static void track(Deque<Bracket> open, Token before, Token token) {
        if (token.is("(") || token.is("[")) {
            open.push(new Bracket(before, token.is("["), false));
        } else if (token.is(")") || token.is("]")) {
            open.poll();
        } else if (token.isSeparator() && !open.isEmpty()) {
            Bracket inner = open.pop();
            open.push(new Bracket(inner.name, inner.square, true));
        }
    }
}
