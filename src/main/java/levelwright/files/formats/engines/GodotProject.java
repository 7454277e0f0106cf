package levelwright.files.formats.engines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.Lazy;
import levelwright.core.io.FileNames;
import levelwright.files.formats.GameProjects;

/** Finds the defaults of a resource in the scripts of its project. A script is only searched, and never run. */
final class GodotProject {
    private static final int MAX_BASES = 16;
    private static final int MAX_SCRIPT = 1_000_000;
    private static final Pattern CLASS_NAME =
            Pattern.compile("(?m)^(?:@\\w++ ++|extends \\S++ ++)*+class_name ++(\\w++)");

    /**
     * A script with its base classes.
     *
     * @param className of the nearest that has one, or empty
     * @param defaults as {@link GodotScript#defaults} gives them
     */
    record ResourceClass(String className, Map<String, String> defaults) {}

    private final Path root;
    private final Map<Path, Optional<ResourceClass>> read = new ConcurrentHashMap<>();
    private final Lazy<Map<String, Path>> classes = new Lazy<>(this::findClasses);

    GodotProject(Path root) {
        this.root = root;
    }

    /** The folder with {@code project.godot}, or else the given one. */
    static Path rootOf(Path folder) {
        return GameProjects.above(folder, each -> Files.exists(each.resolve("project.godot")))
                .orElse(folder);
    }

    /** Empty if the project has no such script. */
    Optional<ResourceClass> classOf(String script, Path resource) {
        return resolve(script, resource).flatMap(path -> read.computeIfAbsent(path, this::read));
    }

    private Optional<Path> resolve(String script, Path from) {
        return script.startsWith("res://")
                ? FileNames.usable(script.substring("res://".length())).map(root::resolve)
                : FileNames.usable(script).map(GameProjects.folderOf(from)::resolve);
    }

    private Optional<ResourceClass> read(Path script) {
        String className = "";
        List<GodotScript> chain = new ArrayList<>();
        Optional<Path> next = Optional.of(script);
        while (next.isPresent() && chain.size() < MAX_BASES) {
            Path file = next.get();
            String text = textOf(file);
            if (text.isEmpty()) {
                break;
            }
            GodotScript own = new GodotScript(text, FileNames.endsIn(file, "cs"));
            chain.add(0, own);
            Matcher declared = CLASS_NAME.matcher(text);
            className = className.isEmpty() && declared.find() ? declared.group(1) : className;
            next = own.base().flatMap(base -> base.contains(".") ? resolve(base, file) : named(base));
        }
        Map<String, String> all = new LinkedHashMap<>();
        Map<String, String> constants = new HashMap<>();
        for (GodotScript each : chain) {
            constants.putAll(each.constants());
            all.putAll(
                    each.defaults(name -> constants.containsKey(name) ? constants.get(name) : constantOfClass(name)));
            // A constructor runs after the defaults are set, and may replace them.
            all.replaceAll((name, value) -> each.constructorSets(name) ? "" : value);
        }
        return chain.isEmpty() ? Optional.empty() : Optional.of(new ResourceClass(className, all));
    }

    /** Such as {@code Elements.Types.NONE}; empty if it is not found. */
    private String constantOfClass(String name) {
        String[] parts = name.split("\\.", 2);
        return parts.length < 2
                ? ""
                : named(parts[0])
                        .map(file ->
                                new GodotScript(textOf(file), false).constants().get(parts[1]))
                        .orElse("");
    }

    private Optional<Path> named(String name) {
        return name.equals("Resource")
                ? Optional.empty()
                : Optional.ofNullable(classes.get().get(name));
    }

    private Map<String, Path> findClasses() {
        boolean project = Files.exists(root.resolve("project.godot"));
        Map<String, Path> found = new HashMap<>();
        for (Path file : GameProjects.filesIn(root, folder -> project, ".gd")) {
            Matcher name = CLASS_NAME.matcher(GameProjects.startOf(file, 8000));
            if (name.find()) {
                found.putIfAbsent(name.group(1), file);
            }
        }
        GameProjects.filesIn(root, folder -> project, ".cs")
                .forEach(file -> found.putIfAbsent(FileNames.stem(file), file));
        return found;
    }

    /** Empty unless it is a script inside the project, even with all links followed. */
    private String textOf(Path file) {
        try {
            Path realRoot = root.toRealPath();
            Path named = file.normalize();
            // The name is checked first, so that a path to another computer is never opened.
            boolean inside = (named.startsWith(root) || named.startsWith(realRoot))
                    && named.toRealPath().startsWith(realRoot);
            return inside && (FileNames.endsIn(file, "gd") || FileNames.endsIn(file, "cs"))
                    ? GameProjects.startOf(named.toRealPath(), MAX_SCRIPT)
                    : "";
        } catch (IOException e) {
            return "";
        }
    }
}
