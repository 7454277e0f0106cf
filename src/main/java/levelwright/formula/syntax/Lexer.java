package levelwright.formula.syntax;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.workbook.Reference;

/** Cuts any text into tokens. It refuses nothing, so that renaming works in broken formulas too. */
public final class Lexer {
    private static final String SPACE = "[\\p{javaWhitespace}\\p{javaSpaceChar}]*+";
    private static final String IN_WORD = "[\\p{L}_\\d\\p{Mn}\\p{Mc}]";
    private static final String WORD = "[\\p{L}_]" + IN_WORD + "*+";
    private static final String NAME = WORD + "(?:\\." + WORD + ")*+";
    private static final String SHEET = "(?:" + NAME + "|'(?:[^']|''){1,100}+')!(?!=)";

    /** The types in the order in which they are tried. Each is a group of the pattern. */
    private static final List<Token.Type> TYPES = List.of(Token.Type.values());

    private static final Pattern TOKEN = Pattern.compile(
            TYPES.stream().map(type -> "(" + form(type) + ")").collect(joining("|", SPACE + "(?:", ")")),
            Pattern.DOTALL);

    private final String text;
    private final Matcher matcher;
    private int at;

    Lexer(String text) {
        this.text = text;
        matcher = TOKEN.matcher(text);
    }

    private static String form(Token.Type type) {
        return switch (type) {
            case DICE -> "\\d++[dD]\\d++(?!" + IN_WORD + ")";
            // Two dots after a number are those of a range.
            case NUMBER -> "(?:\\d++(?:\\.(?!\\.)\\d*+)?|\\.\\d++)(?:[eE][-+]?\\d++)?";
            // Typeset quotation marks are taken too, because formulas get pasted from design documents.
            case TEXT -> "(?:\"[^\"]*+\"?)++|“[^”]*+”?";
            case SHEET_CELLS -> SHEET + "(?:" + Reference.GONE + ")?[" + IN_WORD + "$:]*+";
            case NAME -> NAME;
            case SIGN -> "\\.\\.|<[=>]|[>=!]=|\\*\\*|.";
            case END -> "\\z";
        };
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
        return Stream.generate(lexer::next)
                .takeWhile(token -> token.type() != Token.Type.END)
                .toList();
    }

    /** The token that {@link #next} will give. */
    Token peek() {
        // Some group always matches, since any character is at least a sign.
        matcher.region(at, text.length()).lookingAt();
        int group = 1;
        while (matcher.start(group) < 0) {
            group++;
        }
        return new Token(TYPES.get(group - 1), matcher.group(group), matcher.start(group), matcher.end());
    }

    Token next() {
        Token token = peek();
        at = token.to();
        return token;
    }

    void skipTo(int position) {
        at = position;
    }
}
