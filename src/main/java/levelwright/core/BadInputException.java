package levelwright.core;

import java.util.function.Supplier;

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

    /** Does some work, and puts this place in front of any refusal. */
    public static <T> T withPlace(String place, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw e.at(place);
        }
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
