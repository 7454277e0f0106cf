package levelwright.workbook.calc;

/** Stops one formula. The message can follow "because": "it uses SORTBY, which Levelwright lacks". */
final class CannotComputeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CannotComputeException(String reason) {
        super(reason, null, false, false);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
