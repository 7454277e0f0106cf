package levelwright.files.formats.engines;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.NoTableException;
import levelwright.files.formats.Span;
import levelwright.files.formats.TextScanner;

/** Reads the sections of a {@code .tres} file, and Godot's way of writing values. */
final class GodotScanner extends TextScanner {
    private static final String REFERENCE = "this is a reference to another resource; change it in Godot";
    private static final Pattern SUB_RESOURCE = Pattern.compile("SubResource\\(\\s*+\"?([^\"\\s()]++)");
    private static final Pattern LIST = Pattern.compile("(?:Packed|Pool)(\\w+)Array");
    private static final Map<String, List<String>> PARTS = Map.of(
            "Vector2", List.of("x", "y"),
            "Vector3", List.of("x", "y", "z"),
            "Vector4", List.of("x", "y", "z", "w"),
            "Rect2", List.of("x", "y", "width", "height"),
            "Color", List.of("r", "g", "b", "a"));

    /** By a script's path. Empty if the script is not found. */
    private final Function<String, Optional<GodotProject.ResourceClass>> classes;

    private final Map<String, String> paths = new HashMap<>();
    private final Map<String, DataNode.Fields> subResources = new LinkedHashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private final Set<String> lacking = new LinkedHashSet<>();
    private String script = "";

    GodotScanner(String text, Function<String, Optional<GodotProject.ResourceClass>> classes) {
        super(text, "Godot text");
        this.classes = classes;
    }

    @Override
    protected boolean skipComment() {
        return skipLineAfter(";");
    }

    @Override
    protected void escape(StringBuilder value) {
        if (take("U")) {
            value.appendCodePoint(codePoint(6));
        } else {
            super.escape(value);
        }
    }

    DataTree resource() {
        SUB_RESOURCE.matcher(text).results().forEach(use -> uses.merge(use.group(1), 1, Integer::sum));
        next();
        if (sees("[gd_scene")) {
            throw new BadInputException(
                    "this is a Godot scene, and only resources are read; in Godot, keep the numbers in a resource that is saved as a .tres file");
        }
        expect("[gd_resource");
        DataNode.Fields heading = attributes();
        while (next() != '[' || !take("[resource")) {
            if (take("[ext_resource")) {
                DataNode.Fields header = attributes();
                paths.put(textOf(header, "id"), textOf(header, "path"));
            } else if (take("[sub_resource")) {
                String id = textOf(attributes(), "id");
                subResources.put(id, properties());
            } else {
                throw expected("a section such as `[resource]`");
            }
        }
        attributes();
        DataNode.Fields record = properties();
        if (!atEnd()) {
            throw broken("no section may follow `[resource]`");
        }
        record.fields().remove("script");
        List<String> notes = new ArrayList<>();
        if (!lacking.isEmpty()) {
            notes.add(
                    "Values that were left at their defaults are absent, since the script was not found in the project: "
                            + Names.briefQuoted(List.copyOf(lacking)));
        }
        subResources.keySet().removeAll(uses.keySet());
        if (!subResources.isEmpty()) {
            notes.add("Left out, since nothing in the file uses them: the sub-resources "
                    + Names.briefQuoted(List.copyOf(subResources.keySet())));
        }
        if (record.fields().isEmpty()) {
            throw NoTableException.refusal("the resource holds no values; choose those that hold your game's numbers");
        }
        // Cards that each have a script of their own are still all of the class Card.
        String className = script.isEmpty()
                ? ""
                : classes.apply(script)
                        .map(GodotProject.ResourceClass::className)
                        .orElse("");
        String kind = Stream.of(className, textOf(heading, "script_class"), stem(script), textOf(heading, "type"))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("Resource");
        return new DataTree(record, kind, notes);
    }

    private DataNode.Fields attributes() {
        DataNode.Fields attributes = newFields();
        while (next() != ']') {
            String key = word();
            next();
            expect("=");
            put(attributes, key, nested(this::value));
        }
        at++;
        return attributes;
    }

    private DataNode.Fields properties() {
        DataNode.Fields saved = newFields();
        script = "";
        int end = at;
        while (next() != '[' && !atEnd()) {
            String key = peek() == '"'
                    ? string(false).text()
                    : takeWhile(each -> each != '=' && each >= ' ').strip();
            skipSpaces();
            expect("=");
            skipSpaces();
            if (atLineEnd()) {
                throw expected("a value");
            }
            int start = at;
            put(saved, key, nested(this::value));
            if (key.equals("script") && text.startsWith("ExtResource", start)) {
                script = paths.getOrDefault(text.substring(start, at).replaceAll("^ExtResource|[\\s(\")]", ""), "");
            }
            skipSpaces();
            skipComment();
            if (!atLineEnd()) {
                throw expected("a new line");
            }
            end = at;
        }
        saved.fields().remove("metadata/_custom_type_script");
        return script.isEmpty() ? saved : withDefaults(saved, end);
    }

    /** In the script's order, so that all files of one script have the same. A changed default gets a line at the section's end. */
    private DataNode.Fields withDefaults(DataNode.Fields saved, int end) {
        Optional<GodotProject.ResourceClass> known = classes.apply(script);
        if (known.isEmpty()) {
            lacking.add(script);
            return saved;
        }
        Map<String, DataNode> fields = new LinkedHashMap<>();
        known.get().defaults().forEach((name, written) -> {
            DataNode value = saved.fields().get(name);
            if (value == null && !written.isEmpty()) {
                count(1);
                DataNode.Leaf literal = literal(written, 0, "");
                DataNode.Leaf leaf = literal != null
                        ? literal
                        : new DataNode.Leaf(
                                written.substring(1, written.length() - 1), DataNode.Type.STRING, new Span(0, 0));
                Span.Wrapper line = new Span.Wrapper(newline() + name + " = ", "");
                value = new DataNode.Leaf(
                        leaf.text(),
                        leaf.type(),
                        Span.inserted(end, literal != null ? leaf.text() : "\"\"", List.of(line)));
            }
            if (value != null) {
                fields.put(name, value);
            }
        });
        fields.putAll(saved.fields());
        return new DataNode.Fields(fields, saved.line());
    }

    private DataNode value() {
        char first = next();
        if (first == '[') {
            return list(']', this::value);
        }
        if (first == '{') {
            return map(this::key, ":", this::value);
        }
        if (first == '"' || sees("&\"") || sees("^\"") || sees("@\"")) {
            at += first == '"' ? 0 : 1;
            return string(true);
        }
        int start = at;
        String token = token();
        // The types in Array[int]([1, 2]) do not change its values.
        if (peek() == '[') {
            skipPast("]");
        }
        if (token.isEmpty() || peek() != '(') {
            at = start;
            return bare("null", "inf|inf_neg|nan");
        }
        return token.equals("Object") ? object() : constructed(token, list(')', this::value));
    }

    private String key() {
        int start = at;
        return nested(this::value) instanceof DataNode.Leaf leaf ? leaf.text() : text.substring(start, at);
    }

    /** As in {@code Object(InputEventKey,"keycode":32)}. */
    private DataNode object() {
        DataNode.Fields fields = newFields();
        at++;
        entries(')', ",", () -> {
            if (peek() != '"') {
                put(fields, "class", fixed(word(), REFERENCE));
                return;
            }
            String key = string(false).text();
            next();
            expect(":");
            put(fields, key, nested(this::value));
        });
        return fields;
    }

    private DataNode constructed(String type, DataNode.Items arguments) {
        List<DataNode> items = arguments.items();
        String id = !items.isEmpty() && items.get(0) instanceof DataNode.Leaf leaf ? leaf.text() : "";
        if (type.equals("ExtResource") || type.equals("Resource")) {
            return fixed(stem(paths.getOrDefault(id, id)), REFERENCE);
        }
        if (type.equals("SubResource")) {
            DataNode.Fields used = subResources.get(id);
            if (used == null) {
                throw broken("the sub-resource " + Names.quote(id) + " is not defined above");
            }
            return copy(
                    used,
                    uses.getOrDefault(id, 0) > 1
                            ? refusing(
                                    "this sub-resource is used in several places; make it unique in Godot, or change it there")
                            : UnaryOperator.identity());
        }
        if (items.size() == 1 && !LIST.matcher(type).matches()) {
            return items.get(0);
        }
        List<String> parts = PARTS.getOrDefault(type.replaceFirst("i$", ""), List.of());
        if (parts.isEmpty() || parts.size() != items.size()) {
            return arguments;
        }
        DataNode.Fields fields = newFields();
        IntStream.range(0, parts.size()).forEach(index -> put(fields, parts.get(index), items.get(index)));
        return fields;
    }

    private static String stem(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
