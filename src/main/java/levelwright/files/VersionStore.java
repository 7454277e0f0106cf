package levelwright.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileFailure;

/** The earlier versions of each file that Levelwright has replaced, kept among the program's own files. */
public record VersionStore(Path home) {
    public static final int KEPT = 20;

    /** A copy's name: its number, when it was saved in milliseconds, and the file's own extension. */
    private static final Pattern COPY = Pattern.compile("(\\d{1,12})-(\\d{1,15})(\\.\\w+)?");

    private static final Pattern EXTENSION = Pattern.compile("\\.\\w{1,10}$");

    /**
     * One earlier content of a file.
     *
     * @param number rises from 1 with each version of the file, and never changes
     */
    public record Version(long number, Path copy, Instant saved) {
        public long bytes() {
            return copy.toFile().length();
        }

        /** False too if the file is gone or cannot be read. */
        public boolean isSameAs(Path file) {
            try {
                return Files.isRegularFile(file) && Files.mismatch(copy, file) < 0;
            } catch (IOException e) {
                return false;
            }
        }
    }

    /** Newest first. */
    public List<Version> of(Path file) {
        Path folder = folder(file);
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> copies = Files.list(folder)) {
            return copies.flatMap(copy -> version(copy).stream())
                    .sorted(Comparator.comparingLong(Version::number).reversed())
                    .toList();
        } catch (IOException e) {
            throw FileFailure.reading(folder, e);
        }
    }

    /** Keeps what the file holds now, unless that is the newest version already. */
    public void keep(Path file) {
        if (add(file)) {
            removeOldest(file);
        }
    }

    /** Puts a version back. What the file holds is kept first; if that fails, nothing changes. */
    public void restore(Path file, Version version) {
        add(file);
        AtomicFile.copy(version.copy(), file);
        // Only now, since the version may be the oldest.
        removeOldest(file);
    }

    private boolean add(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        Optional<Version> newest = of(file).stream().findFirst();
        if (newest.filter(version -> version.isSameAs(file)).isPresent()) {
            return false;
        }
        Path folder = folder(file);
        // Versions are numbered, not dated, because the clock can be set back.
        long number = newest.map(Version::number).orElse(0L) + 1;
        Matcher extension = EXTENSION.matcher(String.valueOf(file.getFileName()));
        try {
            Files.createDirectories(folder);
            long saved = Math.max(0, Files.getLastModifiedTime(file).toMillis());
            AtomicFile.copy(file, folder.resolve(number + "-" + saved + (extension.find() ? extension.group() : "")));
            return true;
        } catch (IOException e) {
            throw FileFailure.writing(folder, e);
        }
    }

    private void removeOldest(Path file) {
        for (Version old : of(file).stream().skip(KEPT).toList()) {
            try {
                Files.deleteIfExists(old.copy());
            } catch (IOException e) {
                // One version too many does no harm, and the next save tries again.
            }
        }
    }

    private Path folder(Path file) {
        String name = realPath(file.toAbsolutePath()).toString();
        return home.resolve("versions")
                .resolve(UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString());
    }

    /** A file that has been removed gets the path that it had, so that its versions are still found. */
    private static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            Path parent = file.getParent();
            return parent == null
                    ? file
                    : realPath(parent)
                            .resolve(String.valueOf(file.getFileName()))
                            .normalize();
        }
    }

    private static Optional<Version> version(Path copy) {
        Matcher name = COPY.matcher(String.valueOf(copy.getFileName()));
        return name.matches()
                ? Optional.of(new Version(
                        Long.parseLong(name.group(1)), copy, Instant.ofEpochMilli(Long.parseLong(name.group(2)))))
                : Optional.empty();
    }
}
