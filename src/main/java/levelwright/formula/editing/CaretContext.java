package levelwright.formula.editing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Lexer;
import levelwright.formula.syntax.Operator;
import levelwright.formula.syntax.Token;

/**
 * What surrounds the caret in a formula that may be unfinished.
 *
 * @param function the one whose name the caret touches, or else the innermost whose brackets it is in
 * @param columnOf the table whose column belongs at the caret, as after {@code curve[level,}
 * @param expectsValue whether a number, a name or a cell could be written at the caret
 */
public record CaretContext(
        Optional<Builtin> function, Optional<String> columnOf, boolean inText, boolean expectsValue) {
    /** An open bracket, and the name before it. */
    private record Bracket(String name, boolean square, boolean pastComma) {}

    public static CaretContext of(String text, int caret) {
        List<Token> tokens = Lexer.tokens(text);
        Deque<Bracket> open = new ArrayDeque<>();
        Optional<Builtin> touched = Optional.empty();
        boolean expectsValue = true;
        boolean inText = false;
        for (int i = 0; i < tokens.size() && tokens.get(i).from() <= caret; i++) {
            Token token = tokens.get(i);
            if (token.type() == Token.Type.NAME
                    && token.to() >= caret
                    && i + 1 < tokens.size()
                    && tokens.get(i + 1).is("(")) {
                touched = Optional.ofNullable(Builtin.named(token.text()));
            }
            if (token.from() == caret) {
                break;
            }
            if (token.is("(") || token.is("[")) {
                open.push(new Bracket(i > 0 ? tokens.get(i - 1).text() : "", token.is("["), false));
            } else if (token.is(")") || token.is("]")) {
                open.poll();
            } else if (token.isSeparator() && !open.isEmpty()) {
                Bracket inner = open.pop();
                open.push(new Bracket(inner.name(), inner.square(), true));
            }
            inText = token.type() == Token.Type.TEXT && (token.to() > caret || !token.isClosed());
            expectsValue = token.is("(") || token.isSeparator() || Operator.of(token) != null;
        }
        return new CaretContext(
                touched.or(() -> open.stream()
                        .filter(bracket -> !bracket.square())
                        .flatMap(bracket -> Stream.ofNullable(Builtin.named(bracket.name())))
                        .findFirst()),
                Optional.ofNullable(open.peek())
                        .filter(bracket -> bracket.square() && bracket.pastComma())
                        .map(Bracket::name),
                inText,
                expectsValue);
    }
}
