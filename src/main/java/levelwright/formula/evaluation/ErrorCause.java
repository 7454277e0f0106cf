package levelwright.formula.evaluation;

/** Why a value could not be computed. */
enum ErrorCause {
    DIVISION_BY_ZERO("division by zero"),
    OVERFLOW("a number too large to hold"),
    NEGATIVE_ROOT("the root of a negative number"),
    LOGARITHM("the logarithm of zero or a negative number"),
    LOGARITHM_BASE("a logarithm whose base is 1, zero or negative"),
    NEGATIVE_MULTIPLE("a positive number rounded to a negative multiple"),
    COARSE_REMAINDER("a MOD of numbers too far apart in size"),
    CROSSED_LIMITS("a CLAMP whose least value is above its greatest"),
    NO_NUMBER("a missing number"),
    CONFLICTING_OVERRIDES("two overrides that disagree");

    private final String message;

    ErrorCause(String message) {
        this.message = message;
    }

    String message() {
        return message;
    }
}
