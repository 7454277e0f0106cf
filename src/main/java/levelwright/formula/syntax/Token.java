package levelwright.formula.syntax;

/** A word, number or sign, and where it stands. A name includes its dotted parts. */
public record Token(Type type, String text, int from, int to) {
    /** In the order in which the lexer tries them. */
    public enum Type {
        /** Such as {@code 2d6}. */
        DICE,
        NUMBER,
        /** In quotation marks, the second of which may be missing. */
        TEXT,
        /** Cells of the workbook, such as {@code 'Base stats'!B2:B9}. */
        SHEET_CELLS,
        NAME,
        SIGN,
        END
    }

    /** Stands before the first token, and after the last. */
    public static final Token NONE = new Token(Type.END, "", 0, 0);

    public boolean is(String sign) {
        return type == Type.SIGN && text.equals(sign);
    }

    public boolean isSeparator() {
        return is(",") || is(";");
    }

    public boolean isStep() {
        return type == Type.NAME && text.equalsIgnoreCase("step");
    }

    /** The words of a text, in which two quotation marks stand for one. */
    public String words() {
        return text.substring(1, text.length() - (isClosed() ? 1 : 0)).replace("\"\"", "\"");
    }

    /** Whether a text has its closing quotation mark. */
    public boolean isClosed() {
        return text.charAt(0) == '"'
                ? text.chars().filter(letter -> letter == '"').count() % 2 == 0
                : text.endsWith("”");
    }

    /** How a formula writes these words. */
    public static String quoted(String words) {
        return '"' + words.replace("\"", "\"\"") + '"';
    }

    /** How a reference writes a row's key. */
    public static String rowKey(String key) {
        return key.matches("-?\\d{1,15}(\\.\\d{1,12})?") ? key : quoted(key);
    }

    /** How a reference writes a column's id. */
    public static String columnId(String id) {
        return Lexer.isWord(id) ? id : quoted(id);
    }
}
