package levelwright.formula.value;

/**
 * Why a value could not be computed, in detail.
 *
 * @param word what the empty cell of a built-in view shows, such as "never"
 *
 */
public record Failure(ErrorCause cause, String message, String word) {
    public Failure(ErrorCause cause, String message) {
        this(cause, message, "");
    }
}
