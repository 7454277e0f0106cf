package levelwright.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** The folders that a build works in. */
final class Folders {
    private Folders() {}

    /** Makes the folder, and removes whatever an earlier build left in it. Links are removed, never followed. */
    static Path emptied(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                    if (!Files.isSymbolicLink(path)) {
                        path.toFile().setWritable(true);
                    }
                    Files.delete(path);
                }
            }
        }
        return Files.createDirectories(folder);
    }
}
