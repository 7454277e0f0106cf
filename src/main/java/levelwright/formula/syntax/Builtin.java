package levelwright.formula.syntax;

import static levelwright.core.Names.fold;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import levelwright.core.Numbers;
import org.jspecify.annotations.Nullable;

/** Each function's arguments and help. {@code ExpressionCompiler} gives them their meaning. */
public enum Builtin {
    IF(2, 3, "test, then, otherwise", "Gives one of two values; 0 if the test fails and otherwise is left out"),
    AND(1, Integer.MAX_VALUE, "a, b, …", "1 if every test holds, or else 0"),
    OR(1, Integer.MAX_VALUE, "a, b, …", "1 if any test holds, or else 0"),
    NOT(1, 1, "test", "1 if the test fails, or else 0"),
    TRUE(0, 0, "", "The number 1; the brackets may be left out"),
    FALSE(0, 0, "", "The number 0; the brackets may be left out"),
    MIN(1, Integer.MAX_VALUE, "a, b, …", "The least of the values or ranges"),
    MAX(1, Integer.MAX_VALUE, "a, b, …", "The greatest of the values or ranges"),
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
    PREVIOUS(2, 2, "x, first", "x in the row above; in the top row, first"),
    SUM(1, Integer.MAX_VALUE, "range, …", "Adds up ranges and values"),
    AVERAGE(1, Integer.MAX_VALUE, "range, …", "The mean of the numbers; text and blanks in a range are left out"),
    COUNT(1, Integer.MAX_VALUE, "range, …", "How many numbers there are"),
    PRODUCT(1, Integer.MAX_VALUE, "range, …", "Multiplies the numbers"),
    MEDIAN(1, Integer.MAX_VALUE, "range, …", "The middle number, or the mean of the middle two"),
    STDEV(1, Integer.MAX_VALUE, "range, …", "The standard deviation of a sample"),
    SUMPRODUCT(
            1,
            Integer.MAX_VALUE,
            "range, range, …",
            "Multiplies ranges of one size cell by cell, and adds up the products"),
    SUMIF(
            2,
            3,
            "range, condition, values",
            "Adds up the values beside the cells that meet a condition, such as \">=10\""),
    COUNTIF(2, 2, "range, condition", "How many cells meet a condition, such as \">=10\" or \"Deadly\""),
    SUMIFS(3, 255, "values, range, condition, …", "Adds up the values in the rows that meet every condition"),
    COUNTIFS(2, 254, "range, condition, …", "How many rows meet every condition"),
    AVERAGEIFS(3, 255, "values, range, condition, …", "The mean of the values in the rows that meet every condition"),
    MINIFS(
            3,
            255,
            "values, range, condition, …",
            "The least of the values in the rows that meet every condition; 0 if none does"),
    MAXIFS(
            3,
            255,
            "values, range, condition, …",
            "The greatest of the values in the rows that meet every condition; 0 if none does"),
    MATCH(
            2,
            3,
            "x, range, way",
            "The position of x, from 1; way is 0 for an equal cell, 1 (if left out) for the last at or below x, -1 for the last at or above"),
    INDEX(2, 3, "range, row, column", "The cell at a position in a range, counted from 1"),
    IFERROR(2, 2, "x, otherwise", "x, or otherwise if x cannot be computed"),
    IFS(2, Integer.MAX_VALUE, "test, then, …", "The value after the first test that holds; end with TRUE and a value"),
    CHOOSE(2, Integer.MAX_VALUE, "position, a, b, …", "One of the values, counted from 1"),
    ISBLANK(1, 1, "x", "1 if x is an empty cell, or else 0"),
    SIGN(1, 1, "x", "1 above zero, -1 below it, and 0 at it"),
    LOG10(1, 1, "x", "The logarithm to base 10"),
    FLOAT32(1, 1, "x", "x with every step rounded to a 32-bit float, as many games compute it"),
    PI(0, 0, "", "About 3.142"),
    COMBIN(2, 2, "n, k", "The number of ways to choose k things out of n"),
    BINOM_DIST(
            4,
            4,
            "successes, tries, chance, cumulative",
            "The chance of so many successes; of at most so many if cumulative is TRUE"),
    DICE(2, 2, "n, sides", "A roll of n dice, added up; DICE(2, 6) is 2d6"),
    HIGHEST(
            3,
            3,
            "keep, n, sides",
            "A roll of n dice, of which the highest are added up; HIGHEST(1, 2, 20) is advantage"),
    LOWEST(3, 3, "keep, n, sides", "A roll of n dice, of which the lowest are added up"),
    HAPPENS(1, 1, "chance", "A roll: 1 with this chance, from 0 to 1, or else 0"),
    PICK(2, 2, "values, weights", "A roll: one of a range's values, by the weights in another range"),
    RANDBETWEEN(2, 2, "least, greatest", "A roll: a whole number between the two, each as likely"),
    RAND(0, 0, "", "A roll: any number from 0 to just under 1. It is always sampled"),
    NORM_INV(
            3,
            3,
            "share, mean, spread",
            "The value that this share of a bell curve lies below; NORM.INV(RAND(), 100, 15) rolls one"),
    MEAN(1, 1, "roll", "The mean of a roll"),
    CHANCE(1, 1, "test", "The chance, from 0 to 1, that a test of rolls holds"),
    PERCENTILE(2, 2, "roll, share", "The least outcome that this share of rolls stays at or below; also takes a range");

    private static final Map<String, Builtin> BY_NAME =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(each -> fold(each.word()), each -> each));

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

    /** Its name in formulas. */
    public String word() {
        return name().replace('_', '.');
    }

    /** Whether the argument at this index may be a range. */
    boolean acceptsRange(int index) {
        return switch (this) {
            case SUM, AVERAGE, COUNT, PRODUCT, MEDIAN, STDEV, MIN, MAX -> true;
            case PERCENTILE -> index == 0;
            default -> needsRange(index);
        };
    }

    public boolean acceptsRanges() {
        return acceptsRange(0) || acceptsRange(1);
    }

    public boolean needsRange(int index) {
        return switch (this) {
            case SUMPRODUCT, PICK -> true;
            case COUNTIFS -> index % 2 == 0;
            case SUMIFS, AVERAGEIFS, MINIFS, MAXIFS -> index == 0 || index % 2 == 1;
            case SUMIF -> index != 1;
            case COUNTIF, INDEX -> index == 0;
            case MATCH -> index == 1;
            default -> false;
        };
    }

    /** Whether it gives a fixed number, whatever is rolled inside it. */
    public boolean summarisesRolls() {
        return this == MEAN || this == CHANCE || this == PERCENTILE;
    }

    public boolean rollsDice() {
        return switch (this) {
            case DICE, HIGHEST, LOWEST, HAPPENS, PICK, RANDBETWEEN, RAND -> true;
            default -> false;
        };
    }

    /** Whether it ends in any number of pairs. */
    private boolean takesPairs() {
        return name().endsWith("IFS");
    }

    public String signature() {
        return word() + "(" + arguments + ")";
    }

    public String help() {
        return help;
    }

    boolean accepts(int count) {
        return count >= fewest && count <= most && (!takesPairs() || count % 2 == fewest % 2);
    }

    String argumentCount() {
        if (takesPairs() && this != IFS) {
            return (this == COUNTIFS ? "" : "a range of values, and then ")
                    + "up to 127 pairs of a range and a condition";
        }
        if (most == Integer.MAX_VALUE) {
            return this == IFS
                    ? "pairs of a test and a value"
                    : fewest == 1 ? "at least one value" : "at least " + fewest + " values";
        }
        return (fewest == most ? "" : fewest + " or ") + Numbers.count(most, "value", "values");
    }
}
