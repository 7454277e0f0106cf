package levelwright.workbook;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A formula's text, cut into pieces that join up to it again.  */
public record FormulaText(List<Token> tokens) {
    private static final Pattern TEXT = Pattern.compile("\"(?:[^\"]++|\"\")*+\"?");
    private static final Pattern NUMBER = Pattern.compile("[\\d.]++(?:[eE][-+]?\\d++)?");
    private static final Pattern ERROR = Pattern.compile("(?:" + Reference.PREFIX
            + ")?#REF!(?:#REF!|[$\\w]++(?::[$\\w]++)?(?!\\())?|#N/A|#NAME\\?|#(?:DIV/0|NULL|NUM|VALUE|SPILL|CALC)!");
    private static final Pattern WORD = Pattern.compile("(?:" + Reference.PREFIX + ")?[\\w.\\\\\\P{ASCII}]++");
    private static final Pattern FILE_PREFIX = Pattern.compile("(?i)^(?:_xl(?:fn|ws|pm|op|eta|udf)\\.)+");

    public enum Kind {
        /** A number, a text in quotes or an error value. */
        LITERAL,
        REFERENCE,
        /** A function's name, without its bracket. */
        FUNCTION,
        NAME,
        /** A part of an Excel table, such as {@code Monsters[HP]}. */
        TABLE_PART,
        /** One character: an operator, a bracket, a comma or a space. */
        SYMBOL
    }

    public record Token(Kind kind, String text, @Nullable Reference reference) {
        /** As a spreadsheet shows it: without the {@code _xlfn.} that files put before newer functions. */
        public String shown() {
            return kind == Kind.TABLE_PART
                    ? withAtSign(text)
                    : text.startsWith("_xlop.") ? "[" + withoutPrefix(text) + "]" : withoutPrefix(text);
        }

        public String functionName() {
            return shown().toUpperCase(Locale.ROOT);
        }
    }

    public static String withoutPrefix(String name) {
        return name.startsWith("_") ? FILE_PREFIX.matcher(name).replaceFirst("") : name;
    }

    /** {@code Foes[@HP]} for {@code Foes[[#This Row],[HP]]}. */
    private static String withAtSign(String tablePart) {
        return tablePart.replaceFirst("\\[\\[#This Row],\\[(\\w+)]]$", "[@$1]").replace("[[#This Row],", "[@");
    }

    /** The text of a literal in quotes. */
    public static String unquoted(String literal) {
        return literal.substring(1, literal.length() - 1).replace("\"\"", "\"");
    }

    public static FormulaText of(String formula) {
        List<Token> tokens = new ArrayList<>();
        Matcher matcher = Reference.PATTERN.matcher(formula);
        for (int at = 0;
                at < formula.length();
                at += tokens.get(tokens.size() - 1).text().length()) {
            tokens.add(next(formula, at, matcher));
        }
        return new FormulaText(tokens);
    }

    private static Token next(String formula, int at, Matcher matcher) {
        char first = formula.charAt(at);
        if ("+-*/^&=<>(),:;%{} ".indexOf(first) >= 0) {
            return new Token(Kind.SYMBOL, String.valueOf(first), null);
        }
        Token plain = plain(formula, at);
        if (plain != null) {
            return plain;
        }
        if (startsAt(matcher, Reference.PATTERN, at, formula)) {
            Optional<Reference> reference = Reference.of(matcher);
            if (reference.isPresent()) {
                return new Token(Kind.REFERENCE, matcher.group(), reference.get());
            }
        }
        if (startsAt(matcher, first == '"' ? TEXT : NUMBER, at, formula)
                || (formula.indexOf('#', at) >= 0 && startsAt(matcher, ERROR, at, formula))) {
            return new Token(Kind.LITERAL, matcher.group(), null);
        }
        int end = startsAt(matcher, WORD, at, formula) ? matcher.end() : at;
        if (formula.startsWith("[", end)) {
            return new Token(Kind.TABLE_PART, formula.substring(at, afterBrackets(formula, end)), null);
        }
        return end == at
                ? new Token(Kind.SYMBOL, String.valueOf(first), null)
                : new Token(formula.startsWith("(", end) ? Kind.FUNCTION : Kind.NAME, formula.substring(at, end), null);
    }

    /** A cell, a range, a whole number or a function in its commonest form, or null. The patterns take five times as long. */
    private static @Nullable Token plain(String formula, int at) {
        int end = endOfPlainWord(formula, at);
        char next = end < formula.length() ? formula.charAt(end) : ' ';
        String word = formula.substring(at, end);
        if (next == '(') {
            return consistsOf(word, 'A', 'Z') ? new Token(Kind.FUNCTION, word, null) : null;
        }
        Reference.Corner first = Reference.Corner.ofPlainCell(word);
        Reference.Corner last = first;
        if (next == ':' && first != null) {
            int start = end + 1;
            end = endOfPlainWord(formula, start);
            next = end < formula.length() ? formula.charAt(end) : ' ';
            last = Reference.Corner.ofPlainCell(formula.substring(start, end));
        }
        if ("+-*/^&=<>),% ".indexOf(next) < 0) {
            return null;
        }
        if (first != null && last != null) {
            return new Token(Kind.REFERENCE, formula.substring(at, end), new Reference("", first, last));
        }
        return consistsOf(word, '0', '9') ? new Token(Kind.LITERAL, word, null) : null;
    }

    private static int endOfPlainWord(String formula, int from) {
        int end = from;
        for (; end < formula.length(); end++) {
            char next = formula.charAt(end);
            if (next != '$' && (next < 'A' || next > 'Z') && (next < '0' || next > '9')) {
                break;
            }
        }
        return end;
    }

    private static boolean consistsOf(String word, char lowest, char highest) {
        for (int at = 0; at < word.length(); at++) {
            if (word.charAt(at) < lowest || word.charAt(at) > highest) {
                return false;
            }
        }
        return !word.isEmpty();
    }

    private static boolean startsAt(Matcher matcher, Pattern pattern, int at, String formula) {
        return (matcher.pattern().equals(pattern) ? matcher : matcher.usePattern(pattern))
                .region(at, formula.length())
                .lookingAt();
    }

    /** In a table's column name, an apostrophe keeps the next character from being a bracket. */
    private static int afterBrackets(String formula, int open) {
        int depth = 0;
        int at = open;
        do {
            char next = formula.charAt(at);
            depth += next == '[' ? 1 : next == ']' ? -1 : 0;
            at += next == '\'' ? 2 : 1;
        } while (depth > 0 && at < formula.length());
        return Math.min(at, formula.length());
    }

    public String rewritten(Function<Token, String> piece) {
        StringBuilder text = new StringBuilder();
        for (Token token : tokens) {
            text.append(piece.apply(token));
        }
        return text.toString();
    }

    /** As a spreadsheet's formula bar shows it. */
    public String shown() {
        String text = rewritten(Token::shown);
        return tokens.stream()
                        .anyMatch(token ->
                                token.kind() == Kind.LITERAL && token.text().contains("("))
                ? text
                : text.replaceAll("\\bANCHORARRAY\\(([^()]+)\\)", "$1#")
                        .replaceAll("\\bSINGLE\\(([\\w$:!.]+)\\)", "@$1");
    }

    /** The formula once it is copied this far down and to the right. */
    public String copied(int rows, int columns) {
        return rewritten(token ->
                token.reference() == null ? token.text() : token.reference().copied(rows, columns));
    }
}
