package levelwright.games.nwn.module;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.FileFailure;
import levelwright.core.io.TextFile;

/** Lists the needed files in a module's source folder and the folders inside it. */
final class SourceFolder extends SimpleFileVisitor<Path> {
    private static final String JSON = ".json";

    /** Text forms of GFF that other build tools write, such as {@code ogre.utc.nwnt}. */
    private static final Pattern OTHER_FORM = Pattern.compile(".+\\.(?:utc|git|ute|are|ifo)\\.(nwnt|ya?ml|xml)");

    private final Path root;
    private final ProgressMonitor monitor;
    private final List<String> problems;
    private final List<Resource> resources = new ArrayList<>();
    private final Map<String, String> otherForms = new TreeMap<>();
    private final Set<Path> visited = new HashSet<>();

    private SourceFolder(Path root, ProgressMonitor monitor, List<String> problems) {
        this.root = root;
        this.monitor = monitor;
        this.problems = problems;
    }

    /** In the order of their paths. What cannot be listed is added to {@code problems}. */
    static List<Resource> resources(Path root, ProgressMonitor monitor, List<String> problems) throws IOException {
        SourceFolder folder = new SourceFolder(root, monitor, problems);
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Limits.NESTING, folder);
        folder.reportOtherForms();
        folder.resources.sort(Comparator.comparing(Resource::place));
        return folder.resources;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
        monitor.checkCancelled();
        // Links can lead to one folder by many ways.
        return isHidden(folder) || !visited.add(folder.toRealPath())
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        monitor.checkCancelled();
        if (attributes.isDirectory()) {
            problems.add(place(file) + " was left out: folders nest deeper than the limit of 64");
        } else if (!isHidden(file)) {
            add(file, attributes.isRegularFile());
        }
        if (resources.size() > Limits.LIST_ENTRIES) {
            throw new BadInputException(
                    "the folder has more than the limit of 100,000 module files; choose the folder of one module");
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
        if (file.equals(root)) {
            throw e;
        }
        if (!isHidden(file) && !(e instanceof FileSystemLoopException)) {
            problems.add(FileFailure.reading(root.relativize(file), e).reason());
        }
        return FileVisitResult.CONTINUE;
    }

    private void add(Path file, boolean regular) {
        String whole = Names.fold(String.valueOf(file.getFileName()));
        Matcher other = OTHER_FORM.matcher(whole);
        if (other.matches()) {
            otherForms.put(place(file), other.group(1).toUpperCase(Locale.ROOT));
        }
        boolean json = whole.endsWith(JSON);
        String name = json ? whole.substring(0, whole.length() - JSON.length()) : whole;
        int dot = name.lastIndexOf('.');
        if (dot > 0) {
            String resref = name.substring(0, dot);
            ResourceType.withExtension(name.substring(dot + 1))
                    .filter(type -> type.isNeeded(resref) && (type.isGff() || !json))
                    .ifPresent(type ->
                            resources.add(new Resource(resref, type, place(file), json, () -> content(file, regular))));
        }
    }

    /** Refuses a folder whose creatures and areas are all in such a form, which would otherwise seem to have none. */
    private void reportOtherForms() {
        if (otherForms.isEmpty()) {
            return;
        }
        Map.Entry<String, String> first = otherForms.entrySet().iterator().next();
        String cause = first.getValue()
                + " form, which Levelwright does not read; pack the module and choose its .mod file, or unpack it as JSON";
        if (resources.stream().noneMatch(resource -> resource.type().isGff())) {
            throw new BadInputException("its files, such as " + first.getKey() + ", are in " + cause);
        }
        problems.add(first.getKey()
                + (otherForms.size() == 1
                        ? " was left out: it is in "
                        : " and " + (otherForms.size() - 1) + " more were left out: they are in ")
                + cause);
    }

    private static byte[] content(Path file, boolean regular) {
        // Opening a pipe would wait for ever.
        if (!regular) {
            throw new BadInputException("it is a broken link, or not an ordinary file; put the file itself there");
        }
        try {
            return TextFile.bytes(file);
        } catch (BadInputException e) {
            throw new BadInputException(e.reason().replace(file + ": ", ""), e);
        }
    }

    /** Version control and build tools keep stale copies in such folders. */
    private boolean isHidden(Path path) {
        return !path.equals(root) && String.valueOf(path.getFileName()).startsWith(".");
    }

    private String place(Path file) {
        return root.relativize(file).toString().replace('\\', '/');
    }
}
