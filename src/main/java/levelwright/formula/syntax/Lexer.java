package levelwright.formula.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.workbook.Reference;

/** Cuts any text into tokens. It refuses nothing, so that renaming works in broken formulas too. */
public final class Lexer {
    private static final List<String> PAIRS = List.of("..", "<=", ">=", "<>", "==", "!=", "**");

    private static final Pattern QUOTED_SHEET = Pattern.compile("'(?:[^']|''){1,100}+'(?=!)");

    private final String text;
    private int at;

    Lexer(String text) {
        this.text = text;
    }

    public static Token first(String text) {
        return new Lexer(text).next();
    }

    public static boolean isWord(String text) {
        Token token = first(text);
        return token.type() == Token.Type.NAME && token.text().equals(text) && !text.contains(".");
    }

    public static List<Token> tokens(String text) {
        Lexer lexer = new Lexer(text);
        List<Token> tokens = new ArrayList<>();
        for (Token token = lexer.next(); token.type() != Token.Type.END; token = lexer.next()) {
            tokens.add(token);
        }
        return tokens;
    }

    /** The token that {@link #next} will give. */
    Token peek() {
        int start = at;
        Token token = next();
        at = start;
        return token;
    }

    void skipTo(int position) {
        at = position;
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
        if (charAt(at) == '"' || charAt(at) == '“') {
            quotation();
            return Token.Type.TEXT;
        }
        if (isDigit(at) && dice()) {
            return Token.Type.DICE;
        }
        if (isDigit(at) || (charAt(at) == '.' && isDigit(at + 1))) {
            number();
            return Token.Type.NUMBER;
        }
        if (startsWord(at)) {
            while (continuesWord(at) || (charAt(at) == '.' && startsWord(at + 1))) {
                at++;
            }
            return sheetCells() ? Token.Type.SHEET_CELLS : Token.Type.NAME;
        }
        if (charAt(at) == '\'') {
            Matcher sheet = QUOTED_SHEET.matcher(text).region(at, text.length());
            if (sheet.lookingAt()) {
                at = sheet.end();
                sheetCells();
                return Token.Type.SHEET_CELLS;
            }
        }
        at += PAIRS.stream().anyMatch(pair -> text.startsWith(pair, at))
                ? 2
                : Character.charCount(text.codePointAt(at));
        return Token.Type.SIGN;
    }

    /** Typeset quotation marks are taken too, because formulas get pasted from design documents. */
    private void quotation() {
        char closing = charAt(at) == '"' ? '"' : '”';
        do {
            int end = text.indexOf(closing, at + 1);
            at = end < 0 ? text.length() : end + 1;
        } while (closing == '"' && charAt(at) == '"');
    }

    /** Takes the {@code !B2:B9} after a sheet's name, if it is there. */
    private boolean sheetCells() {
        if (charAt(at) != '!' || charAt(at + 1) == '=') {
            return false;
        }
        at++;
        if (text.startsWith(Reference.GONE, at)) {
            at += Reference.GONE.length();
        }
        while (continuesWord(at) || charAt(at) == '$' || charAt(at) == ':') {
            at++;
        }
        return true;
    }

    private boolean dice() {
        int start = at;
        digits();
        if ((charAt(at) == 'd' || charAt(at) == 'D') && isDigit(at + 1)) {
            at++;
            digits();
            if (!continuesWord(at)) {
                return true;
            }
        }
        at = start;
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
