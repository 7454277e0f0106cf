package levelwright.files.formats;

import levelwright.core.BadInputException;

/** The cause of a refusal where a file is sound, but has nothing for a table. A folder passes such files over without calling them damaged. */
public final class NoTableException extends Exception {
    private static final long serialVersionUID = 1L;

    private NoTableException() {
        super(null, null, false, false);
    }

    public static BadInputException refusal(String message) {
        return new BadInputException(message, new NoTableException());
    }
}
