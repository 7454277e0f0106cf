package levelwright.formula.value;

/**
 * Every value is one double. What is not a number is kept in the spare bits of a NaN, as a tag and an index into a
 * {@link ValuePool}. So arithmetic allocates nothing, and a million cells take eight megabytes whatever they hold.
 */
public final class Packed {
    private static final int TAG_SHIFT = 48;
    private static final long FAULT = 0x7ff9L << TAG_SHIFT;
    private static final long TEXT = 0x7ffaL << TAG_SHIFT;
    private static final long NAMED_ROLL = 0x7ffbL << TAG_SHIFT;
    private static final long LOOSE_ROLL = 0x7ffcL << TAG_SHIFT;
    private static final long MARK = 0x7ffdL << TAG_SHIFT;
    private static final long TAG = 0xffffL << TAG_SHIFT;
    private static final int ORIGIN_BITS = 31;
    private static final int NOWHERE = Integer.MAX_VALUE;

    static final int MAX_FAILURES = 1 << (TAG_SHIFT - ORIGIN_BITS);

    /** An empty cell of data. */
    public static final double BLANK = Double.longBitsToDouble(MARK);
    /** A stored value that has not been computed. */
    public static final double PENDING = Double.longBitsToDouble(MARK | 1);
    /** A stored value that is being computed. */
    public static final double RUNNING = Double.longBitsToDouble(MARK | 2);

    private Packed() {}

    public static boolean isNumber(double value) {
        return !Double.isNaN(value);
    }

    public static boolean isFault(double value) {
        return Double.isNaN(value) && tag(value) == FAULT;
    }

    /** Turns what unchecked arithmetic leaves after an overflow, an infinity or a plain NaN, into that fault. */
    public static double orOverflow(double value) {
        return Double.isFinite(value) || (tag(value) >= FAULT && tag(value) <= MARK)
                ? value
                : ErrorCause.OVERFLOW.fault();
    }

    public static boolean isText(double value) {
        return tag(value) == TEXT;
    }

    public static boolean isRoll(double value) {
        return tag(value) == NAMED_ROLL || tag(value) == LOOSE_ROLL;
    }

    /** A roll inside the formula that is being computed, which has no name yet. */
    public static boolean isLooseRoll(double value) {
        return tag(value) == LOOSE_ROLL;
    }

    public static boolean isBlank(double value) {
        return is(value, BLANK);
    }

    public static boolean is(double value, double mark) {
        return Double.doubleToRawLongBits(value) == Double.doubleToRawLongBits(mark);
    }

    public static double looseRoll(int index) {
        return Double.longBitsToDouble(LOOSE_ROLL | index);
    }

    public static int index(double value) {
        return (int) Double.doubleToRawLongBits(value);
    }

    /** The number of the stored value at which a fault began, or -1 if it has not been stored yet. */
    public static int origin(double fault) {
        int origin = index(fault) & NOWHERE;
        return origin == NOWHERE ? -1 : origin;
    }

    /** The same fault, beginning at this stored value unless it began at another. */
    public static double beginningAt(double fault, int origin) {
        return origin(fault) >= 0
                ? fault
                : Double.longBitsToDouble((Double.doubleToRawLongBits(fault) & ~(long) NOWHERE) | origin);
    }

    static double fault(int failure) {
        return Double.longBitsToDouble(FAULT | (long) failure << ORIGIN_BITS | NOWHERE);
    }

    static int failure(double fault) {
        return (int) ((Double.doubleToRawLongBits(fault) & ~TAG) >> ORIGIN_BITS);
    }

    static double text(int index) {
        return Double.longBitsToDouble(TEXT | index);
    }

    static double namedRoll(int index) {
        return Double.longBitsToDouble(NAMED_ROLL | index);
    }

    private static long tag(double value) {
        return Double.doubleToRawLongBits(value) & TAG;
    }
}
