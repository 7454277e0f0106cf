package levelwright.core;

/** Something that a user gave cannot be used. The message is for that user: the place, the cause and the way out. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same message, with the wider place (a file, a setting) in front. */
    public BadInputException at(String place) {
        return new BadInputException(place + ": " + reason(), this);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
