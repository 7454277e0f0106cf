package levelwright.games;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;

/** Reads one kind of a game's own files. */
public interface GameReader {
    String rulesetId();

    /** Those of its files, in lower case and without the dot. */
    List<String> extensions();

    /** By its name alone, so that a file of the wrong content gets a message about that. */
    default boolean takes(Path file) {
        return extensions().stream()
                .anyMatch(extension -> Names.fold(file.toString()).endsWith("." + extension));
    }

    /** A refusal names the file. The encoding, if the designer names one, is that of the text in it. */
    ImportResult read(Path file, Optional<Charset> encoding, ProgressMonitor monitor);
}
