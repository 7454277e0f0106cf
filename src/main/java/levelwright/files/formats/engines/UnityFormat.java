package levelwright.files.formats.engines;

import static java.util.Objects.requireNonNull;

import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Literals;
import levelwright.files.formats.NoTableException;
import levelwright.files.formats.TextScanner;
import levelwright.files.formats.TreeFormat;
import levelwright.files.formats.text.YamlFormat;
import levelwright.files.sheets.Sheet;
import levelwright.table.Content;

/** A Unity asset or prefab that is saved as text. It is one record, of the fields of its scripts. */
public final class UnityFormat implements TreeFormat {
    private static final String SCRIPT = "MonoBehaviour";
    private static final String MAIN_ASSET = "11400000";
    /** Every prefab has these, so they are not named as left out. */
    private static final Set<String> STRUCTURE =
            Set.of(SCRIPT, "GameObject", "Transform", "RectTransform", "Prefab", "PrefabInstance");

    @Override
    public List<String> extensions() {
        return List.of("asset", "prefab");
    }

    @Override
    public boolean recognises(String text) {
        return text.startsWith("%YAML")
                && text.substring(0, Math.min(100, text.length())).contains("%TAG !u!");
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        List<UnityScanner.UnityObject> objects = UnityScanner.objects(text);
        UnityProject project = projects.around(file, UnityProject.class, UnityProject::rootOf, UnityProject::at)
                .orElseGet(() -> new UnityProject(Map.of()));
        List<String> notes = new ArrayList<>();
        Set<String> guessed = new LinkedHashSet<>();
        boolean prefab = objects.stream().anyMatch(object -> object.type().matches("GameObject|PrefabInstance"));
        List<UnityScanner.UnityObject> scripts =
                new ArrayList<>(prefab ? new UnityPrefab(project, notes, guessed).scriptsOf(objects, text) : objects);
        scripts.removeIf(object -> !object.type().equals(SCRIPT));
        // The game's own scripts come before those of Unity's packages.
        scripts.sort(Comparator.comparing(object -> prefab
                ? project.nameOf(object.script()).isEmpty()
                : !object.id().equals(MAIN_ASSET)));
        Map<String, String> names = new HashMap<>();
        Set<String> taken = new HashSet<>();
        objects.forEach(object -> names.put(object.id(), object.type()));
        for (UnityScanner.UnityObject script : scripts) {
            String own = TextScanner.textOf(script.fields(), "m_Name");
            names.put(script.id(), Names.unused(own.isEmpty() ? kindOf(script, project) : own, "_", taken));
        }

        Map<String, DataNode> record = new LinkedHashMap<>();
        String kind = "";
        for (UnityScanner.UnityObject script : scripts) {
            DataNode.Fields fields = new UnityFields(project, script.script(), names, guessed).of(script.fields());
            if (!prefab && kind.isEmpty()) {
                record.putAll(fields.fields());
                kind = kindOf(script, project);
            } else if (!fields.fields().isEmpty()) {
                String name = requireNonNull(names.get(script.id()));
                record.put(record.containsKey(name) ? name + "_" + script.id() : name, fields);
                kind = kind.isEmpty() ? kindOf(script, project) : kind;
            }
        }
        List<String> others = objects.stream()
                .map(UnityScanner.UnityObject::type)
                .filter(type -> !STRUCTURE.contains(type))
                .distinct()
                .toList();
        if (record.isEmpty()) {
            throw NoTableException.refusal("it holds no fields of a script"
                    + (others.isEmpty() ? "" : ", only Unity's own " + Names.briefQuoted(others))
                    + "; choose the assets or prefabs that hold your game's numbers");
        }
        if (!others.isEmpty()) {
            notes.add("Left out, since they are Unity's own components: " + Names.briefQuoted(others));
        }
        if (!guessed.isEmpty()) {
            notes.add(
                    "Unity saves a list of whole numbers as hex digits, and no script was found to say whether these are such lists, so check them against the Inspector: "
                            + Names.briefQuoted(List.copyOf(guessed)));
        }
        return new DataTree(
                new DataNode.Fields(record, 1), kind, notes.stream().distinct().toList());
    }

    /** The script's name, or else the start of its guid. The classes of one DLL share a guid, and differ in their ids. */
    private static String kindOf(UnityScanner.UnityObject script, UnityProject project) {
        String guid = script.script();
        String id = TextScanner.textOf(TextScanner.fieldOf(script.fields(), "m_Script"), "fileID");
        return project.nameOf(guid).orElse("script_" + guid.substring(0, Math.min(8, guid.length())))
                + (id.equals("11500000") ? "" : "_" + id.replace("-", ""));
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        return (value, style) -> {
            String bare = Literals.bare(value, style);
            return value instanceof Content.Quantity || bare.isEmpty() ? bare : YamlFormat.write(value, style);
        };
    }
}
