package levelwright.formula.value;

/** Why a value could not be computed. */
public enum ErrorCause {
    DIVISION_BY_ZERO("division by zero"),
    OVERFLOW("a number too large to hold"),
    NEGATIVE_ROOT("the root of a negative number"),
    LOGARITHM("the logarithm of zero or a negative number"),
    LOGARITHM_BASE("a logarithm whose base is 1, zero or negative"),
    NEGATIVE_MULTIPLE("a positive number rounded to a negative multiple"),
    COARSE_REMAINDER("a MOD of numbers too far apart in size"),
    CROSSED_LIMITS("a CLAMP whose least value is above its greatest"),
    NO_NUMBER("a missing number"),
    CONFLICTING_OVERRIDES("two overrides that disagree"),
    PARTLY_OVERRIDDEN(
            "a cell of data that is set by hand only in some rows, which brackets cannot read (write it with dots)"),
    TEXT_AS_NUMBER("text where a number belongs"),
    NO_SUCH_CELL("a row or column that its table lacks"),
    NO_NUMBERS("a range with too few numbers"),
    NO_MATCH("a MATCH that finds nothing"),
    UNSORTED("a MATCH over cells that are out of order (end it with 0 to find an equal cell)"),
    UNEQUAL_RANGES("ranges of different sizes"),
    NOT_A_LINE("a range of several rows and columns, where one row or column belongs"),
    BAD_POSITION("a position before the first or after the last"),
    NO_TEST_HOLDS("an IFS in which no test holds"),
    BAD_COUNT("a count below 0 or above its total"),
    BAD_SHARE("a chance or share outside 0 to 1"),
    BAD_DICE("dice whose number or sides are not whole, are too few, or are fewer than those kept"),
    BAD_WEIGHTS("a PICK with a weight below 0, or with none above 0"),
    NOTHING_BETWEEN("a RANDBETWEEN with no whole number from its first value to its second"),
    BAD_BELL_CURVE("a NORM.INV whose share is not between 0 and 1, or whose spread is not above 0"),
    ROLL_OF_TEXT("a roll that gives text, which has no mean (test it with CHANCE)"),
    ROLL_AS_KEY("a roll where a fixed value belongs"),
    LONG_TEXT("a text longer than 32,767 characters"),
    /** A built-in view's cell has no value. Ranges leave it out, and whatever else reads it is empty too. */
    EMPTY("an empty cell"),
    /** The same for what is never reached, which no range may leave out. */
    UNREACHED("something that is never reached"),
    /** The game has some default for it, so no range may leave it out either. */
    ABSENT("a field that the file lacks"),
    WORKBOOK_ERROR("an error value in the workbook"),
    /** It has a value in the designer's spreadsheet, so no function may pass over it or stand in for it. */
    WORKBOOK_UNKNOWN("an unknown cell of the workbook"),
    CYCLE("a cell that depends on itself"),
    MISTAKE("a mistake in a table that is read"),
    TOO_MUCH("too much work");

    private final String message;

    ErrorCause(String message) {
        this.message = message;
    }

    /** Whether IFERROR and its like must pass it on, since it says nothing about the game. */
    public boolean isFatal() {
        return this == CYCLE || this == MISTAKE || this == TOO_MUCH || this == WORKBOOK_UNKNOWN;
    }

    public boolean liesInWorkbook() {
        return this == WORKBOOK_ERROR || this == WORKBOOK_UNKNOWN;
    }

    /** Whether it is shown as an empty cell, and not as an error. */
    public boolean isEmptyCell() {
        return this == EMPTY || this == UNREACHED || this == ABSENT;
    }

    /** The packed fault, with no further detail. */
    @SuppressWarnings("EnumOrdinal") // A ValuePool starts with one failure for each cause, in this order.
    public double fault() {
        return Packed.fault(ordinal());
    }

    public String message() {
        return message;
    }
}
