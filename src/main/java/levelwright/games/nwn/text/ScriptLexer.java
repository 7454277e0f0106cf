package levelwright.games.nwn.text;

/** Cuts NWScript into words, strings and signs, one at a time, and passes over its comments. */
final class ScriptLexer {
    /** A string keeps its quotes, so that it never equals a name. */
    record Token(String text, int start, int line) {
        boolean is(String other) {
            return text.equals(other);
        }

        boolean isEnd() {
            return text.isEmpty();
        }

        boolean isName() {
            return !isEnd() && isInWord(text.charAt(0)) && !Character.isDigit(text.charAt(0));
        }

        int end() {
            return start + text.length();
        }
    }

    private final String text;
    private int at;
    private int line = 1;
    private int unclosedComment;

    ScriptLexer(String text) {
        this.text = text;
    }

    /** After the last token come empty ones. */
    Token next() {
        Token token = peek();
        moveTo(token.end());
        return token;
    }

    Token peek() {
        skipSpaceAndComments();
        return new Token(text.substring(at, endOfToken()), at, line);
    }

    /** The line of a comment that ran to the end of the file, or 0. */
    int unclosedComment() {
        return unclosedComment;
    }

    private void skipSpaceAndComments() {
        while (at < text.length()) {
            if (text.charAt(at) <= ' ') {
                moveTo(at + 1);
            } else if (text.startsWith("//", at)) {
                int feed = text.indexOf('\n', at);
                moveTo(feed < 0 ? text.length() : feed);
            } else if (text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                unclosedComment = close < 0 ? line : 0;
                moveTo(close < 0 ? text.length() : close + 2);
            } else {
                return;
            }
        }
    }

    private int endOfToken() {
        if (at == text.length()) {
            return at;
        }
        if (text.charAt(at) == '"') {
            return endOfString();
        }
        if (text.regionMatches(true, at, "r\"", 0, 2)) {
            return endOfRawString();
        }
        int end = at;
        while (end < text.length() && isInWord(text.charAt(end))) {
            end++;
        }
        return end > at ? end : at + (text.startsWith("==", at) ? 2 : 1);
    }

    /** A string never passes its line, so a stray quote cannot hide the rest of the file. */
    private int endOfString() {
        int end = at + 1;
        while (end < text.length() && text.charAt(end) != '\n') {
            if (text.charAt(end) == '"') {
                return end + 1;
            }
            end += text.startsWith("\\\"", end) || text.startsWith("\\\\", end) ? 2 : 1;
        }
        return end;
    }

    /** The Enhanced Edition's raw strings may span lines, and double a quote to hold it. */
    private int endOfRawString() {
        int quote = text.indexOf('"', at + 2);
        while (quote >= 0 && text.startsWith("\"\"", quote)) {
            quote = text.indexOf('"', quote + 2);
        }
        return quote < 0 ? text.length() : quote + 1;
    }

    private void moveTo(int end) {
        for (; at < end; at++) {
            line += text.charAt(at) == '\n' ? 1 : 0;
        }
    }

    private static boolean isInWord(char c) {
        return c == '_' || (c < 128 && Character.isLetterOrDigit(c));
    }
}
