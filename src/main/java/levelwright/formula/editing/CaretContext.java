package levelwright.formula.editing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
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
    public static CaretContext of(String text, int caret) {
        List<Token> tokens = Lexer.tokens(text);
        Deque<Bracket> open = new ArrayDeque<>();
        Token last = Token.NONE;
        Builtin function = null;
        for (int i = 0; i < tokens.size() && tokens.get(i).from() <= caret; i++) {
            Token token = tokens.get(i);
            if (token.type() == Token.Type.NAME
                    && token.to() >= caret
                    && i + 1 < tokens.size()
                    && tokens.get(i + 1).is("(")) {
                function = Builtin.named(token.text());
            }
            if (token.from() < caret) {
                Bracket.track(open, last, token);
                last = token;
            }
        }
        for (Bracket bracket : open) {
            function = function == null && !bracket.square()
                    ? Builtin.named(bracket.name().text())
                    : function;
        }
        Optional<Bracket> columns =
                Optional.ofNullable(open.peek()).filter(inner -> inner.square() && inner.pastComma());
        return new CaretContext(
                Optional.ofNullable(function),
                columns.map(inner -> inner.name().text()),
                last.type() == Token.Type.TEXT && (last.to() > caret || !last.isClosed()),
                last.equals(Token.NONE) || last.is("(") || last.isSeparator() || Operator.of(last) != null);
    }
}
