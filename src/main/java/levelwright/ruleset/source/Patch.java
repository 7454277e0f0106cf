package levelwright.ruleset.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.core.Merge;

/** The values that writing back would change in the designer's own files. Making one writes nothing. */
public interface Patch<P extends Patch<P>> {
    /** What becomes of a number with decimals where the file has only whole numbers. */
    enum Decimals {
        REFUSE,
        ROUND,
        KEEP
    }

    /** One value, as the file has it and as it will have it. */
    record Change(String row, String column, String was, String now, boolean conflict) {
        /** For the command line. */
        public String line() {
            return (row + ", " + column + ": " + was + " -> " + now).replaceAll("\\p{Cc}", " ");
        }
    }

    /** The file or the folder that it was compared with. */
    Path path();

    boolean isFolder();

    /** Those in conflict are among them, unless the file's were chosen. */
    List<Change> changes();

    /** The values that the designer and the file both changed. */
    List<String> conflicts();

    /** The rows and fields that the file lacks, which cannot be written. Empty if there are none. */
    Optional<String> missing();

    /** The numbers with decimals that would go where the file has only whole numbers. Empty if there are none. */
    Optional<String> notWhole();

    /** What else the designer should know before writing. */
    List<String> notes();

    P with(Decimals decimals, Merge onConflict);
}
