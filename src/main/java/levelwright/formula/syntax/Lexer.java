package levelwright.formula.syntax;

import java.util.List;

/** Cuts any text into tokens. It refuses nothing, so that renaming works in broken formulas too. */
public final class Lexer {
    private static final List<String> PAIRS = List.of("..", "<=", ">=", "<>", "==", "!=", "**");

    private final String text;
    private int at;

    Lexer(String text) {
        this.text = text;
    }

    public static boolean isWord(String text) {
        Token token = new Lexer(text).next();
        return token.type() == Token.Type.NAME && token.text().equals(text) && !text.contains(".");
    }

    Token next() {
        while (Character.isWhitespace(charAt(at)) || Character.isSpaceChar(charAt(at))) {
            at++;
        }
        int from = at;
        Token.Type type = scan();
        return new Token(type, text.substring(from, at), from, at);
    }

    private Token.Type scan() {
        if (at == text.length()) {
            return Token.Type.END;
        }
        if (isDigit(at) || (charAt(at) == '.' && isDigit(at + 1))) {
            number();
            return Token.Type.NUMBER;
        }
        if (startsWord(at)) {
            while (continuesWord(at) || (charAt(at) == '.' && startsWord(at + 1))) {
                at++;
            }
            return Token.Type.NAME;
        }
        at += atPair() ? 2 : Character.charCount(text.codePointAt(at));
        return Token.Type.SIGN;
    }

    private boolean atPair() {
        for (String pair : PAIRS) {
            if (text.startsWith(pair, at)) {
                return true;
            }
        }
        return false;
    }

    private void number() {
        digits();
        if (charAt(at) == '.' && charAt(at + 1) != '.') {
            at++;
            digits();
        }
        if (charAt(at) == 'e' || charAt(at) == 'E') {
            int exponent = charAt(at + 1) == '+' || charAt(at + 1) == '-' ? at + 2 : at + 1;
            if (isDigit(exponent)) {
                at = exponent;
                digits();
            }
        }
    }

    private void digits() {
        while (isDigit(at)) {
            at++;
        }
    }

    private boolean isDigit(int index) {
        return charAt(index) >= '0' && charAt(index) <= '9';
    }

    private boolean startsWord(int index) {
        return Character.isLetter(charAt(index)) || charAt(index) == '_';
    }

    private boolean continuesWord(int index) {
        int type = Character.getType(charAt(index));
        return startsWord(index)
                || isDigit(index)
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK;
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : '\0';
    }
}
