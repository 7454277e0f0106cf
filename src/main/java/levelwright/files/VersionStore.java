package levelwright.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileFailure;
import levelwright.core.io.TextFile;

/** The last saves of each preset file, kept among the program's own files. */
public record VersionStore(Path home) {
    public static final int KEPT = 20;

    /** One earlier content of a file. It is itself a preset file. */
    public record Version(Path copy, Instant saved) {}

    /** Newest first. */
    public List<Version> of(Path file) {
        Path folder = folder(file);
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> copies = Files.list(folder)) {
            return copies.filter(copy -> String.valueOf(copy.getFileName()).matches("\\d{1,12}-\\d{1,15}\\.json"))
                    .sorted(Comparator.comparingLong((Path copy) -> part(copy, 0))
                            .reversed())
                    .map(copy -> new Version(copy, Instant.ofEpochMilli(part(copy, 1))))
                    .toList();
        } catch (IOException e) {
            throw FileFailure.reading(folder, e);
        }
    }

    /** Keeps what the file holds now, unless that is the newest version already. */
    public void keep(Path file) {
        if (!Files.isRegularFile(file)) {
            return;
        }
        byte[] bytes = TextFile.bytes(file);
        List<Version> kept = of(file);
        if (!kept.isEmpty() && Arrays.equals(bytes, TextFile.bytes(kept.get(0).copy()))) {
            return;
        }
        Path folder = folder(file);
        try {
            Files.createDirectories(folder);
            // Versions are numbered, not dated, because the clock can be set back.
            long number = kept.isEmpty() ? 1 : part(kept.get(0).copy(), 0) + 1;
            AtomicFile.write(
                    folder.resolve(number + "-"
                            + Math.max(0, Files.getLastModifiedTime(file).toMillis()) + ".json"),
                    bytes);
            for (Version old : kept.subList(Math.min(KEPT - 1, kept.size()), kept.size())) {
                Files.deleteIfExists(old.copy());
            }
        } catch (IOException e) {
            throw FileFailure.writing(folder, e);
        }
    }

    private Path folder(Path file) {
        Path real;
        try {
            real = file.toRealPath();
        } catch (IOException e) {
            real = file.toAbsolutePath().normalize();
        }
        return home.resolve("versions")
                .resolve(UUID.nameUUIDFromBytes(real.toString().getBytes(UTF_8)).toString());
    }

    private static long part(Path copy, int index) {
        return Long.parseLong(String.valueOf(copy.getFileName()).split("[-.]", -1)[index]);
    }
}
