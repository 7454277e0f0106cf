package levelwright.formula.syntax;

import static levelwright.core.Names.fold;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import levelwright.core.Numbers;
import org.jspecify.annotations.Nullable;

/** Each function's arguments and help. {@code ExpressionEvaluator} gives them their meaning. */
public enum Builtin {
    IF(2, 3, "test, then, otherwise", "Gives one of two values; 0 if the test fails and otherwise is left out"),
    AND(1, Integer.MAX_VALUE, "a, b, …", "1 if every test holds, or else 0"),
    OR(1, Integer.MAX_VALUE, "a, b, …", "1 if any test holds, or else 0"),
    NOT(1, 1, "test", "1 if the test fails, or else 0"),
    TRUE(0, 0, "", "The number 1; the brackets may be left out"),
    FALSE(0, 0, "", "The number 0; the brackets may be left out"),
    MIN(1, Integer.MAX_VALUE, "a, b, …", "The least of the values"),
    MAX(1, Integer.MAX_VALUE, "a, b, …", "The greatest of the values"),
    CLAMP(3, 3, "x, least, greatest", "Holds x between two limits"),
    ABS(1, 1, "x", "x without its sign"),
    INT(1, 1, "x", "Rounds down to a whole number, so -2.5 gives -3"),
    TRUNC(1, 2, "x, digits", "Cuts off decimals, so -2.5 gives -2; digits is 0 if left out"),
    ROUND(1, 2, "x, digits", "Rounds to the nearest, halves away from zero; digits is 0 if left out"),
    ROUNDUP(1, 2, "x, digits", "Rounds away from zero; digits is 0 if left out"),
    ROUNDDOWN(1, 2, "x, digits", "Rounds towards zero; digits is 0 if left out"),
    FLOOR(1, 2, "x, multiple", "Rounds down to a multiple, which is 1 if left out"),
    CEILING(1, 2, "x, multiple", "Rounds up to a multiple, which is 1 if left out"),
    MOD(2, 2, "x, divisor", "The remainder of a division, with the sign of the divisor"),
    POWER(2, 2, "x, exponent", "The same as x ^ exponent"),
    SQRT(1, 1, "x", "The square root"),
    EXP(1, 1, "x", "e (about 2.718) to the power of x"),
    LN(1, 1, "x", "The natural logarithm"),
    LOG(1, 2, "x, base", "The logarithm; base is 10 if left out"),
    LOOKUP(2, 2, "lookup, x", "The value of the last point at or below x; the end values hold beyond the ends"),
    INTERPOLATE(2, 2, "lookup, x", "Follows straight lines between the points; the end values hold beyond the ends"),
    PREVIOUS(2, 2, "x, first", "x in the row above; in the top row, first");

    private static final Map<String, Builtin> BY_NAME =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(each -> fold(each.name()), each -> each));

    private final int fewest;
    private final int most;
    private final String arguments;
    private final String help;

    Builtin(int fewest, int most, String arguments, String help) {
        this.fewest = fewest;
        this.most = most;
        this.arguments = arguments;
        this.help = help;
    }

    public static @Nullable Builtin named(String name) {
        return BY_NAME.get(fold(name));
    }

    public String signature() {
        return name() + "(" + arguments + ")";
    }

    public String help() {
        return help;
    }

    boolean takes(int count) {
        return count >= fewest && count <= most;
    }

    String argumentCount() {
        if (most == Integer.MAX_VALUE) {
            return "at least one value";
        }
        return (fewest == most ? "" : fewest + " or ") + Numbers.count(most, "value", "values");
    }
}
