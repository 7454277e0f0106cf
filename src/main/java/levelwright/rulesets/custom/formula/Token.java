package levelwright.rulesets.custom.formula;

/** A word, number or sign, and where it stands. A name includes its dotted parts. */
record Token(Type type, String text, int from, int to) {
    enum Type {
        NUMBER,
        NAME,
        SIGN,
        END
    }

    boolean is(String sign) {
        return type == Type.SIGN && text.equals(sign);
    }

    boolean isSeparator() {
        return is(",") || is(";");
    }

    boolean isStep() {
        return type == Type.NAME && text.equalsIgnoreCase("step");
    }
}
