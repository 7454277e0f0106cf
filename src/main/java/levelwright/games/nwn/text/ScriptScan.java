package levelwright.games.nwn.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.games.nwn.text.ScriptLexer.Token;

/** What one pass over a script's code finds, before validation. */
final class ScriptScan {
    /**
     * A file-level int, float or string. Its value's text runs from {@code start} to {@code end}, and is empty if it has none.
     *
     * @param last the token at which the value stopped
     * @param finished that is a semicolon, or a comma before another name
     */
    record Declaration(String type, String name, int line, int start, int end, String last, boolean finished) {
        boolean isInt() {
            return type.equals("int");
        }
    }

    private static final Set<String> TYPES = Set.of("int", "float", "string");
    private static final String HIGHEST_LEVEL = "\"nMaxHD\"";

    private final List<Declaration> declarations = new ArrayList<>();
    private final Map<String, Integer> misdeclaredSettings = new LinkedHashMap<>();
    private final Map<String, Integer> assignments = new LinkedHashMap<>();
    private final BitSet storingCalls = new BitSet();
    private final BitSet readingCalls = new BitSet();
    private final ScriptLexer lexer;
    private Token previous = new Token("", 0, 1);
    private Token token;
    private int braces;
    private int brackets;
    private int unmatched;
    private int strayCharacter;
    private boolean storesHighestLevel;
    private boolean readsHighestLevel;

    ScriptScan(String text) {
        lexer = new ScriptLexer(text);
        token = lexer.next();
        while (!token.isEnd()) {
            if (braces == 0 && brackets == 0 && TYPES.contains(token.text())) {
                readDeclarations();
            } else {
                if (strayCharacter == 0
                        && braces + brackets == 0
                        && token.text().charAt(0) > '~') {
                    strayCharacter = token.line();
                }
                noteToken();
                advance();
            }
        }
    }

    List<Declaration> declarations() {
        return declarations;
    }

    /** Settings given a value at file level other than by {@code int NAME =}, with their lines. */
    Map<String, Integer> misdeclaredSettings() {
        return misdeclaredSettings;
    }

    /** Settings given a value inside a function, with their first lines. */
    Map<String, Integer> assignments() {
        return assignments;
    }

    /** The line of a bracket that is never closed, or 0. */
    int unclosedBracket() {
        return braces + brackets > 0 ? unmatched : 0;
    }

    int unclosedComment() {
        return lexer.unclosedComment();
    }

    /** The first line at file level with a character that is not plain ASCII outside a comment, or 0. */
    int strayCharacter() {
        return strayCharacter;
    }

    /** {@code line} is where one opens that is never closed, or 0. */
    static void requireClosed(String what, int line) {
        if (line > 0) {
            throw new BadInputException(
                    "line " + line + ": a " + what
                            + " that opens here is never closed; the script is damaged or cut short, so use a copy that compiles");
        }
    }

    boolean gapNeverFires() {
        return storesHighestLevel && !readsHighestLevel;
    }

    private void noteToken() {
        if (braces + brackets == 0) {
            unmatched = token.line();
        }
        switch (token.text()) {
            case "{" -> braces++;
            case "}" -> braces = Math.max(0, braces - 1);
            case "(" -> {
                brackets++;
                storingCalls.set(brackets, previous.is("SetLocalInt"));
                readingCalls.set(brackets, previous.is("GetLocalInt"));
            }
            case ")" -> brackets = Math.max(0, brackets - 1);
            case HIGHEST_LEVEL -> {
                storesHighestLevel |= storingCalls.get(brackets);
                readsHighestLevel |= readingCalls.get(brackets);
            }
            case "=" -> {
                if (ScriptText.SETTINGS.contains(previous.text())) {
                    (braces + brackets == 0 ? misdeclaredSettings : assignments)
                            .putIfAbsent(previous.text(), previous.line());
                }
            }
            default -> {}
        }
    }

    /** One type may declare several names, with commas between. */
    private void readDeclarations() {
        String type = token.text();
        do {
            advance();
            if (!token.isName()) {
                return;
            }
            Token name = token;
            advance();
            if (token.is("(")) {
                return;
            }
            readValue(type, name);
        } while (token.is(","));
    }

    private void readValue(String type, Token name) {
        int start = token.start();
        int end = start;
        if (token.is("=")) {
            if (!type.equals("int") && ScriptText.SETTINGS.contains(name.text())) {
                misdeclaredSettings.putIfAbsent(name.text(), name.line());
            }
            advance();
            start = token.start();
            end = start;
            // Stopping at the next declaration keeps a missing semicolon from swallowing it.
            while (!token.isEnd()
                    && !token.is("const")
                    && !token.is("void")
                    && !TYPES.contains(token.text())
                    && !endsValue()) {
                noteToken();
                end = token.end();
                advance();
            }
        }
        if (declarations.size() == Limits.LIST_ENTRIES) {
            throw new BadInputException("the script declares more than the limit of 100,000 constants");
        }
        // In 1,000 the comma leads to no further name, and 1 is not the value that was meant.
        boolean finished = token.is(";") || (token.is(",") && lexer.peek().isName());
        declarations.add(new Declaration(type, name.text(), name.line(), start, end, token.text(), finished));
    }

    private boolean endsValue() {
        return token.is(";") || (token.is(",") && brackets == 0);
    }

    private void advance() {
        previous = token;
        token = lexer.next();
    }
}
