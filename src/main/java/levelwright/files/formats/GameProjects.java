package levelwright.files.formats;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import levelwright.core.io.FileFailure;

/** The projects around the files that are being read. Each is looked through once, however many files ask. */
public final class GameProjects {
    private record Key(Class<?> type, Path folder) {}

    private final Map<Key, Path> roots = new ConcurrentHashMap<>();
    private final Map<Key, Object> projects = new ConcurrentHashMap<>();

    /**
     * What one format knows of the project around a file. Empty for a paste or a pipe.
     *
     * @param rootOf gives the project's folder for the file's
     */
    public <T> Optional<T> around(Path file, Class<T> type, UnaryOperator<Path> rootOf, Function<Path, T> read) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        Path root = roots.computeIfAbsent(new Key(type, folderOf(file)), key -> rootOf.apply(key.folder()));
        return Optional.of(type.cast(projects.computeIfAbsent(new Key(type, root), key -> read.apply(root))));
    }

    /** The nearest folder that passes the test, from this one upwards. */
    public static Optional<Path> above(Path folder, Predicate<Path> test) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(test)
                .findFirst();
    }

    public static Path folderOf(Path file) {
        return requireNonNull(file.toAbsolutePath().normalize().getParent());
    }

    /** The files with this ending, in the folders that may be entered. Links are not followed, and what cannot be read is passed over. */
    public static List<Path> filesIn(Path root, Predicate<Path> enters, String ending) {
        List<Path> found = new ArrayList<>();
        try {
            Path real = root.toRealPath();
            Files.walkFileTree(real, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    // Java reports a Windows junction as a folder that is also "other".
                    boolean entered = !attributes.isOther()
                            && !String.valueOf(folder.getFileName()).startsWith(".")
                            && enters.test(real.relativize(folder));
                    return folder.equals(real) || entered ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile() && file.toString().endsWith(ending)) {
                        found.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException e) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw FileFailure.reading(root, e);
        }
        Collections.sort(found);
        return found;
    }

    /** The start of a file that only helps to read another. Empty if it is a link or cannot be read. */
    public static String startOf(Path file, int bytes) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            String text = new String(in.readNBytes(bytes), StandardCharsets.UTF_8);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            return "";
        }
    }
}
