package levelwright.core.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import levelwright.core.BadInputException;

/** Turns file system errors into messages for a designer. */
public final class FileFailure {
    private FileFailure() {}

    public static BadInputException reading(Path file, IOException e) {
        String cause = e instanceof NoSuchFileException
                ? "there is no such file; check the name"
                : "it cannot be read: " + cause(e);
        return new BadInputException(file + ": " + cause, e);
    }

    public static BadInputException writing(Path file, IOException e) {
        if (e instanceof FileInUseException inUse) {
            return new BadInputException(
                    file + ": " + inUse.getReason() + ". Nothing was changed; close it there, and try again", e);
        }
        String cause = e instanceof NoSuchFileException ? "its folder does not exist or takes no files" : cause(e);
        return new BadInputException(
                file + ": it cannot be written: " + cause + ". Nothing was changed; choose another place", e);
    }

    private static String cause(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "you do not have permission";
        }
        String reason = e instanceof FileSystemException refusal ? refusal.getReason() : e.getMessage();
        return reason == null ? "the system gave no reason" : reason.toLowerCase(Locale.ROOT);
    }
}
