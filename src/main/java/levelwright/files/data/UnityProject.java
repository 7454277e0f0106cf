package levelwright.files.data;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.io.FileNames;

/** The files of a Unity project, by the guids in their {@code .meta} files. */
final class UnityProject {
    private static final String META = ".meta";
    private static final Pattern GUID = Pattern.compile("guid: (\\p{XDigit}{32})");
    private static final Pattern DECLARATION = Pattern.compile(
            "\\b(?:List<([\\w.]++)>|([\\w.]++)\\[]|(string|u?int|u?long|float|double))\\s++(\\w++)\\s*+[;={]");

    private final Map<String, Path> files;
    private final Map<String, Map<String, String>> types = new ConcurrentHashMap<>();
    private final Map<String, List<UnityScanner.UnityObject>> prefabs = new ConcurrentHashMap<>();

    UnityProject(Map<String, Path> files) {
        this.files = files;
    }

    /** The project's folder. For files that were copied out of one, it is the highest folder that Unity's {@code .meta} files reach. */
    static Path rootOf(Path folder) {
        for (Path above = folder; above != null; above = above.getParent()) {
            if (isProject(above)) {
                return above;
            }
        }
        Path root = folder;
        while (hasMeta(root) && root.getParent() != null) {
            root = root.getParent();
        }
        return root;
    }

    private static boolean isProject(Path folder) {
        return Files.isDirectory(folder.resolve("Assets")) && Files.isDirectory(folder.resolve("ProjectSettings"));
    }

    private static boolean hasMeta(Path folder) {
        return Files.exists(folder.resolveSibling(folder.getFileName() + META));
    }

    static UnityProject at(Path root) {
        Predicate<Path> enters = isProject(root)
                ? folder -> folder.startsWith("Assets") || folder.startsWith("Packages")
                : folder -> hasMeta(root.resolve(folder));
        Map<String, Path> files = new HashMap<>();
        for (Path meta : GameProjects.filesIn(root, enters, META)) {
            Matcher guid = GUID.matcher(GameProjects.startOf(meta, 200));
            String name = String.valueOf(meta.getFileName());
            if (guid.find()) {
                FileNames.usable(name.substring(0, name.length() - META.length()))
                        .ifPresent(own -> files.putIfAbsent(guid.group(1), meta.resolveSibling(own)));
            }
        }
        return new UnityProject(files);
    }

    /** Without its folder and extension. */
    Optional<String> nameOf(String guid) {
        return Optional.ofNullable(files.get(guid)).map(FileNames::stem);
    }

    /** The types that a C# script gives its fields, with a list as {@code int[]}. A name that has two is given an empty one. */
    Map<String, String> typesIn(String script) {
        return types.computeIfAbsent(script, guid -> {
            Map<String, String> found = new HashMap<>();
            for (Matcher field = DECLARATION.matcher(textOf(guid, "cs")); field.find(); ) {
                String type =
                        field.group(3) != null ? field.group(3) : field.group(field.group(1) != null ? 1 : 2) + "[]";
                found.merge(field.group(4), type, (one, other) -> one.equals(other) ? one : "");
            }
            return found;
        });
    }

    /** The objects of another prefab; none if it is missing or damaged. */
    List<UnityScanner.UnityObject> prefab(String source) {
        return prefabs.computeIfAbsent(source, guid -> {
            try {
                return UnityScanner.objects(textOf(guid, "prefab"));
            } catch (BadInputException e) {
                return List.of();
            }
        });
    }

    private String textOf(String guid, String extension) {
        Path file = files.get(guid);
        return file != null && FileNames.endsIn(file, extension) ? GameProjects.startOf(file, Limits.FILE_BYTES) : "";
    }
}
