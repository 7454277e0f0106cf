package levelwright.formula.syntax;

/** A word, number or sign, and where it stands. A name includes its dotted parts. */
public record Token(Type type, String text, int from, int to) {
    public enum Type {
        NUMBER,
        NAME,
        SIGN,
        END
    }

    public boolean is(String sign) {
        return type == Type.SIGN && text.equals(sign);
    }

    boolean isSeparator() {
        return is(",") || is(";");
    }

    public boolean isStep() {
        return type == Type.NAME && text.equalsIgnoreCase("step");
    }
}
