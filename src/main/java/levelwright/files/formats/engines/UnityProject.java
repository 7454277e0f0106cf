package levelwright.files.formats.engines;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.io.FileNames;
import levelwright.files.formats.GameProjects;

/** The files of a Unity project, by the guids in their {@code .meta} files. */
final class UnityProject {
    private static final String META = ".meta";
    private static final Pattern GUID = Pattern.compile("guid: (\\p{XDigit}{32})");
    /** A field has an attribute or a modifier in front, which a method's own variable lacks. */
    private static final Pattern DECLARATION = Pattern.compile(
            "(?:]|\\b(?:public|private|protected|internal)\\b)\\s*+(?:List<([\\w.]++)>|([\\w.]++)\\[]|(string|u?int|u?long|float|double))\\s++(\\w++)\\s*+[,;={]");

    private static final Pattern BASE =
            Pattern.compile("\\bclass\\s++\\w++(?:<[^<>]*+>)?\\s*+:\\s*+(?:\\w++\\.)*+(\\w++)");
    private static final int MAX_SCRIPTS = 16;

    private final Map<String, Path> files;
    /** The scripts' guids, by their files' names. In Unity, a script is named after its class. */
    private final Map<String, String> scripts = new HashMap<>();

    private final Map<String, Map<String, String>> types = new ConcurrentHashMap<>();
    private final Map<String, List<UnityScanner.UnityObject>> prefabs = new ConcurrentHashMap<>();

    UnityProject(Map<String, Path> files) {
        this.files = files;
        files.forEach((guid, file) -> {
            if (file.toString().endsWith(".cs")) {
                scripts.put(String.valueOf(file.getFileName()), guid);
            }
        });
    }

    /** The project's folder. For files that were copied out of one, it is the highest folder that Unity's {@code .meta} files reach. */
    static Path rootOf(Path folder) {
        return GameProjects.above(folder, UnityProject::isProject).orElseGet(() -> highestWithMeta(folder));
    }

    private static Path highestWithMeta(Path folder) {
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

    /** The types that a C# script and its base classes give their fields, with a list as {@code int[]}. A name that has two is given an empty one. */
    Map<String, String> typesIn(String script) {
        return types.computeIfAbsent(script, this::readTypes);
    }

    private Map<String, String> readTypes(String script) {
        Map<String, String> found = new HashMap<>();
        List<String> chain = new ArrayList<>(List.of(script));
        for (int index = 0; index < Math.min(MAX_SCRIPTS, chain.size()); index++) {
            String code = textOf(chain.get(index), "cs");
            for (Matcher field = DECLARATION.matcher(code); field.find(); ) {
                String type =
                        field.group(3) != null ? field.group(3) : field.group(field.group(1) != null ? 1 : 2) + "[]";
                found.merge(field.group(4), type, (one, other) -> one.equals(other) ? one : "");
            }
            BASE.matcher(code)
                    .results()
                    .flatMap(base -> Stream.ofNullable(scripts.get(base.group(1) + ".cs")))
                    .filter(base -> !chain.contains(base))
                    .forEach(chain::add);
        }
        return found;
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
