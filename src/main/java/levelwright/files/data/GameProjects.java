package levelwright.files.data;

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
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import levelwright.core.io.FileFailure;

/** The Unity and Godot projects around the files that are being read. Each is looked through once, however many files ask. */
public final class GameProjects {
    private final Map<Path, UnityProject> unityByFolder = new ConcurrentHashMap<>();
    private final Map<Path, UnityProject> unityByRoot = new ConcurrentHashMap<>();
    private final Map<Path, GodotProject> godotByFolder = new ConcurrentHashMap<>();
    private final Map<Path, GodotProject> godotByRoot = new ConcurrentHashMap<>();

    private final Map<Path, Map<String, XmlScanner.Element>> xmlByRoot = new ConcurrentHashMap<>();

    /** The elements that this file's may inherit from, by their names. */
    Map<String, XmlScanner.Element> xmlParents(Path file) {
        return Files.isRegularFile(file)
                ? xmlByRoot.computeIfAbsent(XmlInheritance.rootOf(folderOf(file)), XmlInheritance::parentsUnder)
                : Map.of();
    }

    UnityProject unity(Path file) {
        if (!Files.isRegularFile(file)) {
            return new UnityProject(Map.of());
        }
        return unityByFolder.computeIfAbsent(
                folderOf(file), folder -> unityByRoot.computeIfAbsent(UnityProject.rootOf(folder), UnityProject::at));
    }

    /** Empty for a paste or a pipe. */
    Optional<GodotProject> godot(Path file) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        return Optional.of(godotByFolder.computeIfAbsent(
                folderOf(file), folder -> godotByRoot.computeIfAbsent(GodotProject.rootOf(folder), GodotProject::new)));
    }

    static Path folderOf(Path file) {
        return requireNonNull(file.toAbsolutePath().normalize().getParent());
    }

    /** The files with these endings, in the folders that may be entered. Links are not followed, and what cannot be read is passed over. */
    static List<Path> filesIn(Path root, Predicate<Path> enters, String ending) {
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
    static String startOf(Path file, int bytes) {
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
