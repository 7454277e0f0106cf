package levelwright.files.formats.engines;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.Span;
import levelwright.files.formats.TextScanner;
import org.jspecify.annotations.Nullable;

/** Finds the scripts of a prefab. A variant has those of its base too, with the values that it overrides. */
final class UnityPrefab {
    private static final int MAX_BASES = 16;
    private static final String SIZE = ".Array.size";
    private static final Pattern INDEX = Pattern.compile("\\[(\\d{1,4})]");

    private final UnityProject project;
    private final List<String> notes;
    private final Set<String> guessed;
    private int bases;

    /** {@code guessed} is as for {@link UnityFields}. */
    UnityPrefab(UnityProject project, List<String> notes, Set<String> guessed) {
        this.guessed = guessed;
        this.project = project;
        this.notes = notes;
    }

    /** Those of the base come first, and then those of the topmost object. {@code text} is empty for a base, which is not written to. */
    List<UnityScanner.UnityObject> scriptsOf(List<UnityScanner.UnityObject> objects, String text) {
        List<UnityScanner.UnityObject> scripts = new ArrayList<>();
        Set<String> inner = new LinkedHashSet<>();
        Set<String> topmost = new HashSet<>();
        for (UnityScanner.UnityObject object : objects) {
            if (idIn(object.fields(), "m_Father").equals("0")) {
                topmost.add(idIn(object.fields(), "m_GameObject"));
            } else if (object.type().equals("PrefabInstance")) {
                DataNode changes = TextScanner.fieldOf(object.fields(), "m_Modification");
                String source = TextScanner.textOf(TextScanner.fieldOf(object.fields(), "m_SourcePrefab"), "guid");
                if (idIn(changes, "m_TransformParent").equals("0")) {
                    scripts.addAll(inherited(object.id(), source, changes, text));
                } else {
                    inner.add(project.nameOf(source).orElse(source));
                }
            }
        }
        objects.stream()
                .filter(object -> object.type().equals("MonoBehaviour") && !object.stripped())
                .sorted(Comparator.comparing(script -> !topmost.contains(idIn(script.fields(), "m_GameObject"))))
                .forEach(scripts::add);
        if (!inner.isEmpty()) {
            notes.add("Left out, since they are prefabs inside this one: " + Names.briefQuoted(List.copyOf(inner)));
        }
        return scripts;
    }

    private List<UnityScanner.UnityObject> inherited(
            String instance, String source, @Nullable DataNode changes, String text) {
        String name = Names.quote(project.nameOf(source).orElse(source));
        List<UnityScanner.UnityObject> base = ++bases > MAX_BASES ? List.of() : project.prefab(source);
        if (base.isEmpty()) {
            notes.add("Left out: all that comes from the base " + name + ", which is no prefab that can be read here");
        }
        Set<String> removed = new HashSet<>();
        TextScanner.itemsOf(changes, "m_RemovedComponents")
                .forEach(gone -> removed.add(TextScanner.textOf(gone, "fileID")));
        if (!TextScanner.itemsOf(changes, "m_RemovedGameObjects").isEmpty()) {
            notes.add("The scripts of objects that this variant removes from " + name + " are still shown");
        }
        List<DataNode> modifications = TextScanner.itemsOf(changes, "m_Modifications");
        int end = text.isEmpty() || modifications.isEmpty()
                ? -1
                : endOf(modifications.get(modifications.size() - 1), text);
        Map<String, List<DataNode>> overrides = modifications.stream()
                // A list gets its size before its entries get their values.
                .sorted(Comparator.comparingInt(
                        change -> pathOf(change).endsWith(SIZE) ? pathOf(change).length() : Integer.MAX_VALUE))
                .collect(Collectors.groupingBy(change -> idIn(change, "target")));
        List<UnityScanner.UnityObject> scripts = new ArrayList<>();
        for (UnityScanner.UnityObject script : scriptsOf(base, "")) {
            if (!removed.contains(script.id())) {
                DataNode saved =
                        new UnityFields(project, script.script(), Map.of(), guessed).withLists("", script.fields());
                DataNode fields = overridable(
                        saved,
                        "",
                        (path, leaf) -> end < 0 || path.startsWith(UnityFields.MANAGED + ".")
                                ? Span.refused("this value comes from the base prefab " + name
                                        + "; change it there, or override it once in Unity")
                                : Span.inserted(
                                        end,
                                        leaf.text(),
                                        List.of(override(
                                                script.id(),
                                                source,
                                                path,
                                                text.startsWith("\r\n", end) ? "\r\n" : "\n"))));
                for (DataNode change : overrides.getOrDefault(script.id(), List.of())) {
                    fields = overridden(fields, change);
                }
                // This is how Unity derives the id by which a further variant knows the script.
                long id = (new BigInteger(instance).longValue() ^ new BigInteger(script.id()).longValue())
                        & Long.MAX_VALUE;
                scripts.add(new UnityScanner.UnityObject(
                        Long.toString(id),
                        script.type(),
                        false,
                        fields instanceof DataNode.Fields own ? own : script.fields()));
            }
        }
        return scripts;
    }

    private DataNode overridden(DataNode fields, DataNode change) {
        String path = pathOf(change);
        DataNode value =
                TextScanner.fieldOf(change, idIn(change, "objectReference").equals("0") ? "value" : "objectReference");
        List<String> steps =
                List.of(path.replace(".Array.data[", ".[").replace(SIZE, ".#").split("\\.", -1));
        DataNode changed =
                value == null || steps.size() > Limits.NESTING || steps.get(0).matches("[#\\[].*")
                        ? null
                        : with(fields, steps, value);
        if (changed == null) {
            // The base's value would be a wrong number, so the whole field goes.
            String field = path.startsWith("managedReferences[") ? UnityFields.MANAGED : steps.get(0);
            if (((DataNode.Fields) fields).fields().remove(field) != null) {
                notes.add("Left out, since its override cannot be followed: " + Names.quote(field));
            }
        }
        return changed == null ? fields : changed;
    }

    /** Null if the path does not fit the value. */
    private static @Nullable DataNode with(@Nullable DataNode node, List<String> path, DataNode value) {
        if (path.isEmpty()) {
            return value;
        }
        List<String> rest = path.subList(1, path.size());
        Matcher index = INDEX.matcher(path.get(0));
        if (node instanceof DataNode.Leaf leaf && !leaf.text().isEmpty()) {
            return null;
        }
        if (!index.matches() && !path.get(0).equals("#")) {
            Map<String, DataNode> fields =
                    new LinkedHashMap<>(node instanceof DataNode.Fields own ? own.fields() : Map.of());
            DataNode inner = path.get(0).contains("[") ? null : with(fields.get(path.get(0)), rest, value);
            if (inner == null) {
                return null;
            }
            fields.put(path.get(0), inner);
            return new DataNode.Fields(fields, 1);
        }
        List<DataNode> items = new ArrayList<>(node instanceof DataNode.Items list ? list.items() : List.of());
        if (!index.matches()) {
            return value instanceof DataNode.Leaf size && size.text().matches("\\d{1,4}")
                    ? new DataNode.Items(resized(items, Integer.parseInt(size.text())), 1)
                    : null;
        }
        // Unity keeps overrides of entries that a shorter list no longer has.
        int place = Integer.parseInt(index.group(1));
        DataNode inner = place < items.size() ? with(items.get(place), rest, value) : value;
        if (inner != null && place < items.size()) {
            items.set(place, inner);
        }
        return inner == null ? null : new DataNode.Items(items, 1);
    }

    private static List<DataNode> resized(List<DataNode> items, int size) {
        DataNode absent = new DataNode.Leaf(
                "", DataNode.Type.NULL, Span.refused("this entry is not overridden; set it once in Unity"));
        return IntStream.range(0, size)
                .mapToObj(place -> place < items.size() ? items.get(place) : absent)
                .toList();
    }

    /** A copy whose values have other places, each by its path as Unity writes that. */
    private static DataNode overridable(DataNode node, String path, BiFunction<String, DataNode.Leaf, Span> place) {
        if (node instanceof DataNode.Leaf leaf) {
            return new DataNode.Leaf(leaf.text(), leaf.type(), place.apply(path, leaf));
        }
        if (node instanceof DataNode.Items list) {
            return new DataNode.Items(
                    IntStream.range(0, list.items().size())
                            .mapToObj(index ->
                                    overridable(list.items().get(index), path + ".Array.data[" + index + "]", place))
                            .toList(),
                    list.line());
        }
        Map<String, DataNode> fields = new LinkedHashMap<>(((DataNode.Fields) node).fields());
        fields.replaceAll((key, value) -> overridable(value, path.isEmpty() ? key : path + "." + key, place));
        return new DataNode.Fields(fields, 1);
    }

    private static Span.Wrapper override(String script, String source, String path, String newline) {
        return new Span.Wrapper(
                String.join(
                        newline,
                        "",
                        "    - target: {fileID: " + script + ", guid: " + source + ", type: 3}",
                        "      propertyPath: " + path,
                        "      value: "),
                newline + "      objectReference: {fileID: 0}");
    }

    /** Just after the reference with which an override ends, or −1. */
    private static int endOf(DataNode change, String text) {
        if (!(TextScanner.fieldOf(TextScanner.fieldOf(change, "objectReference"), "fileID")
                instanceof DataNode.Leaf id)) {
            return -1;
        }
        int brace = text.indexOf('}', id.span().end());
        return brace < 0 ? -1 : brace + 1;
    }

    private static String pathOf(DataNode change) {
        return TextScanner.textOf(change, "propertyPath");
    }

    private static String idIn(@Nullable DataNode owner, String reference) {
        return TextScanner.textOf(TextScanner.fieldOf(owner, reference), "fileID");
    }
}
