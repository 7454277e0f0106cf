package levelwright.files.formats;

import java.nio.file.Path;

/** A format whose values are nested in fields and lists. */
public interface TreeFormat extends DataFormat {
    /** The file's path is empty for a paste. Files that are read together share their {@code projects}. */
    DataTree tree(String text, Path file, GameProjects projects);

    /** False where the file's values are always rows. */
    default boolean mayBeRecord() {
        return true;
    }
}
