package levelwright.core.io;

import java.nio.file.FileSystemException;
import java.nio.file.Path;
import levelwright.core.BadInputException;

/** Another program holds the file open, as Excel does, so Windows will not replace it. A later try may succeed. */
public final class FileInUseException extends FileSystemException {
    private static final long serialVersionUID = 1L;

    public FileInUseException(Path file) {
        super(file.toString(), null, "it is open in another program, such as Excel");
    }

    /** Whether this is what lies behind a refusal, however many places were put in front of its message. */
    public static boolean caused(BadInputException refusal) {
        return refusal.getCause() instanceof FileInUseException
                || (refusal.getCause() instanceof BadInputException inner && caused(inner));
    }
}
