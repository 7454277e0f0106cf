package levelwright.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileFailure;

/**
 * Writes one of the designer's files, and keeps what it held as an earlier version. If that cannot be kept, the file is
 * still written, with a warning: a full or read-only home folder must not stop a save.
 *
 * @param versions asked for only when there is something to keep
 */
public record FileReplacer(Supplier<VersionStore> versions, Consumer<String> warn) {
    public void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public void write(Path file, byte[] bytes) {
        Optional<BadInputException> failure = keep(file);
        AtomicFile.write(file, bytes);
        failure.ifPresent(
                e -> warn.accept(file + " was replaced, but its earlier version could not be kept: " + cause(e)));
    }

    /** Writes all the files or none, and makes any folders that they need. It can be cancelled until the first is written. */
    public void writeAll(Map<Path, byte[]> files, ProgressMonitor monitor) {
        List<BadInputException> failures = new ArrayList<>();
        int done = 0;
        for (Path file : files.keySet()) {
            monitor.checkCancelled();
            monitor.progress(0.5 * done++ / files.size());
            keep(file).ifPresent(failures::add);
            try {
                Path folder = requireNonNull(file.toAbsolutePath().getParent());
                if (!Files.isDirectory(folder)) {
                    Files.createDirectories(folder);
                }
            } catch (IOException e) {
                throw FileFailure.writing(file, e);
            }
        }
        monitor.checkCancelled();
        AtomicFile.writeAll(files);
        if (!failures.isEmpty()) {
            warn.accept(Numbers.count(failures.size(), "file was", "files were")
                    + " replaced, but no earlier version could be kept: " + cause(failures.get(0)));
        }
    }

    /** Keeps the new content too, so that it can be restored after another program has changed the file. */
    public void writeAndKeep(Path file, byte[] bytes) {
        write(file, bytes);
        keep(file)
                .ifPresent(e -> warn.accept(
                        file + " was saved, but no copy could be kept among its earlier saves: " + cause(e)));
    }

    private Optional<BadInputException> keep(Path file) {
        try {
            if (Files.isRegularFile(file)) {
                versions.get().keep(file);
            }
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(e);
        }
    }

    /** The usual end of a failed write's message would be untrue here. */
    private static String cause(BadInputException e) {
        return e.reason()
                .replaceFirst("\\. Nothing was changed.*", ". LEVELWRIGHT_HOME can name another folder for the copies");
    }
}
