package levelwright.games.nwn.text;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A whole number as a script spells it. */
record IntegerLiteral(String spelling, int value) {
    private static final Pattern NUMBER = Pattern.compile("([-+]?)\\s*+(?:(0[xX])([0-9a-fA-F]{1,8})|([0-9]{1,10}))");

    /** Empty for an expression, or a number too large for the game. */
    static Optional<IntegerLiteral> of(String spelling) {
        if (isSwitch(spelling)) {
            return Optional.of(new IntegerLiteral(spelling, spelling.equals("TRUE") ? 1 : 0));
        }
        Matcher number = NUMBER.matcher(spelling);
        if (!number.matches()) {
            return Optional.empty();
        }
        // Hexadecimal gives the 32 bits themselves: 0xFFFFFFFF is -1. A leading zero does not mean octal.
        long size = number.group(2) == null
                ? Long.parseLong(number.group(4))
                : Integer.parseUnsignedInt(number.group(3), 16);
        long value = number.group(1).equals("-") ? -size : size;
        return value == (int) value ? Optional.of(new IntegerLiteral(spelling, (int) value)) : Optional.empty();
    }

    /** Another value, in the style of this one. */
    String respelled(int other) {
        if (isSwitch(spelling) && (other == 0 || other == 1)) {
            return other == 1 ? "TRUE" : "FALSE";
        }
        Matcher number = NUMBER.matcher(spelling);
        if (!number.matches() || number.group(2) == null) {
            return Integer.toString(other);
        }
        String digits = number.group(3);
        boolean signed = other < 0 && number.group(1).equals("-");
        int width = digits.startsWith("0") ? digits.length() : 1;
        String letters = digits.equals(digits.toUpperCase(Locale.ROOT)) ? "X" : "x";
        return (signed ? "-" : "")
                + number.group(2)
                + String.format(Locale.ROOT, "%0" + width + letters, signed ? -other : other);
    }

    private static boolean isSwitch(String spelling) {
        return spelling.equals("TRUE") || spelling.equals("FALSE");
    }
}
