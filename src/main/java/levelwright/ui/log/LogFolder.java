package levelwright.ui.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.logging.FileHandler;
import java.util.logging.Handler;
import java.util.stream.Stream;
import levelwright.core.io.FileFailure;

/** The files of the log. Each running instance locks a pair of its own, and fills them in turn. */
public record LogFolder(Path path) {
    private static final int FILE_BYTES = 100_000;
    private static final int FILES_PER_INSTANCE = 2;

    public static LogFolder in(Path home) {
        return new LogFolder(home.resolve("logs"));
    }

    /** Everything that is logged, with the most recently written file last. */
    public String read() {
        if (!Files.isDirectory(path)) {
            return "";
        }
        try (Stream<Path> all = Files.list(path)) {
            List<File> files = all.map(Path::toFile)
                    .filter(file -> file.getName().matches("levelwright-\\d+-\\d+\\.log"))
                    .sorted(Comparator.comparingLong(File::lastModified).thenComparing(Comparator.reverseOrder()))
                    .toList();
            StringBuilder text = new StringBuilder();
            for (File file : files) {
                text.append(new String(Files.readAllBytes(file.toPath()), UTF_8));
            }
            return text.toString();
        } catch (IOException e) {
            throw FileFailure.reading(path, e);
        }
    }

    /** Empty if the folder cannot be written. */
    Optional<Handler> openHandler() {
        // %u numbers the running instances, and %g the files of one instance from the newest.
        String pattern = path.toAbsolutePath().toString().replace("%", "%%") + "/levelwright-%u-%g.log";
        try {
            Files.createDirectories(path);
            FileHandler handler = new FileHandler(pattern, FILE_BYTES, FILES_PER_INSTANCE, true);
            handler.setEncoding(UTF_8.name());
            handler.setFormatter(new LogFormatter());
            return Optional.of(handler);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
