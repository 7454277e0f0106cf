package levelwright.core.io;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;

/**
 * The files in a folder and its subfolders. No link is followed, and what an engine or a tool keeps for itself is passed over.
 *
 * @param files in the order of their paths
 * @param skipped the folders that were passed over
 * @param problems what could not be looked into, each with its path in the folder
 * @param stamp changes whenever one of the files does
 */
public record FolderListing(Path folder, List<Path> files, List<String> skipped, List<String> problems, long stamp) {
    public static final int MAX_FILES = 500_000;

    /** These count only at the top of a project. Elsewhere, a folder called Library may well hold the game's books. */
    private static final Set<String> UNITY =
            Set.of("library", "temp", "logs", "obj", "build", "builds", "packages", "projectsettings", "usersettings");

    private static final Set<String> UNREAL = Set.of("binaries", "intermediate", "saved", "deriveddatacache", "config");

    public static FolderListing of(Path folder, ProgressMonitor monitor) {
        Walk walk = new Walk(folder, monitor);
        try {
            walk.enter(folder, 0);
        } catch (IOException e) {
            throw FileFailure.reading(folder, e);
        }
        return new FolderListing(folder, walk.files, walk.skipped, walk.problems, walk.stamp);
    }

    /** A file's path from a folder that holds it, with forward slashes on every system. */
    public static String relative(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static final class Walk {
        private final Path root;
        private final ProgressMonitor monitor;
        private final List<Path> files = new ArrayList<>();
        private final List<String> skipped = new ArrayList<>();
        private final List<String> problems = new ArrayList<>();
        private long stamp;

        Walk(Path root, ProgressMonitor monitor) {
            this.root = root;
            this.monitor = monitor;
        }

        void enter(Path folder, int depth) throws IOException {
            monitor.checkCancelled();
            SortedMap<String, BasicFileAttributes> children = children(folder);
            Set<String> generated = generatedAmong(children.keySet());
            children.forEach((name, attributes) -> {
                Path child = folder.resolve(name);
                // Java calls a junction on Windows both a folder and "other".
                if (attributes.isSymbolicLink() || (attributes.isDirectory() && attributes.isOther())) {
                    noteLink(child);
                } else if (attributes.isDirectory() && (name.startsWith(".") || generated.contains(Names.fold(name)))) {
                    skipped.add(relative(root, child));
                } else if (attributes.isDirectory()) {
                    enterSubfolder(child, depth + 1);
                } else if (attributes.isRegularFile() && !name.startsWith(".")) {
                    add(child, attributes);
                }
            });
        }

        /** A walk of one level gets each file's attributes with its name, which on Windows is much quicker than asking for them. */
        private SortedMap<String, BasicFileAttributes> children(Path folder) throws IOException {
            SortedMap<String, BasicFileAttributes> children = new TreeMap<>();
            Path real = folder.toRealPath();
            Files.walkFileTree(real, Set.of(), 1, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    String name = String.valueOf(file.getFileName());
                    if (FileNames.usable(name).isPresent()) {
                        children.put(name, attributes);
                    } else {
                        problems.add(name + ": this system's locale cannot spell its name");
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
                    if (file.equals(real)) {
                        throw e;
                    }
                    problems.add(FileFailure.reading(file, e).reason());
                    return FileVisitResult.CONTINUE;
                }
            });
            return children;
        }

        private static Set<String> generatedAmong(Set<String> names) {
            if (names.contains("Assets")) {
                return UNITY;
            }
            if (names.contains("project.godot")) {
                return Set.of("addons", "android");
            }
            return names.stream().anyMatch(name -> name.endsWith(".uproject")) ? UNREAL : Set.of("node_modules");
        }

        private void enterSubfolder(Path folder, int depth) {
            if (depth > Limits.NESTING) {
                problems.add(
                        relative(root, folder) + ": the folders are nested deeper than the limit of " + Limits.NESTING);
                return;
            }
            try {
                enter(folder, depth);
            } catch (IOException e) {
                problems.add(FileFailure.reading(root.relativize(folder), e).reason());
            }
        }

        /** What a link leads to within the folder is found under its own name. */
        private void noteLink(Path link) {
            try {
                if (!link.toRealPath().startsWith(root.toRealPath())) {
                    problems.add(relative(root, link) + ": this link leaves the folder, and was not followed");
                }
            } catch (IOException e) {
                problems.add(relative(root, link) + ": this link leads nowhere");
            }
        }

        private void add(Path file, BasicFileAttributes attributes) {
            if (files.size() == MAX_FILES) {
                throw new BadInputException(root
                        + Numbers.fill(
                                ": the folder holds more than the limit of {} files; choose the one with your data",
                                MAX_FILES));
            }
            files.add(file);
            // A running game may write to its log all the time.
            if (!file.toString().endsWith(".log")) {
                stamp = 1_000_003 * stamp
                        + Objects.hash(file, attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
            }
        }
    }
}
