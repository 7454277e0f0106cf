package levelwright.files.formats.engines;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.Literals;
import levelwright.files.formats.Span;
import levelwright.files.formats.TextScanner;

/** Turns what Unity saved of one script into the fields that its Inspector shows. */
final class UnityFields {
    private static final Set<String> UNITYS_OWN = Set.of(
            "m_ObjectHideFlags",
            "m_CorrespondingSourceObject",
            "m_PrefabInstance",
            "m_PrefabAsset",
            "m_PrefabParentObject",
            "m_PrefabInternal",
            "m_GameObject",
            "m_Enabled",
            "m_EditorHideFlags",
            "m_Script",
            "m_Name",
            "m_EditorClassIdentifier");
    static final String MANAGED = "references";

    private static final String NO_OBJECT = "-2";
    private static final String BACKING = ">k__BackingField";
    private static final String REFERENCE = "this is a reference to another object; change it in Unity";
    /** Whole numbers of four bytes, lowest byte first, each between −16,777,216 and 16,777,215. */
    private static final Pattern SMALL_INTS = Pattern.compile("(?:[\\da-f]{6}(?:00|ff))++");

    private static final Pattern HEX = Pattern.compile("(?:[\\da-f]{2})++");
    private static final int MAX_HEX = 80_000;

    private final UnityProject project;
    private final String script;
    private final Map<String, String> localNames;
    private final Set<String> guessed;
    /** The objects of {@code [SerializeReference]} fields that no field has asked for yet, by their ids. */
    private final Map<String, DataNode> managed = new LinkedHashMap<>();

    private int depth;

    /**
     * @param localNames of the file's objects, by their ids
     * @param guessed gains the fields that were read as lists although no script says that they are
     */
    UnityFields(UnityProject project, String script, Map<String, String> localNames, Set<String> guessed) {
        this.project = project;
        this.script = script;
        this.localNames = localNames;
        this.guessed = guessed;
    }

    DataNode.Fields of(DataNode.Fields saved) {
        Map<String, DataNode> own = new LinkedHashMap<>(saved.fields());
        own.keySet().removeAll(UNITYS_OWN);
        TextScanner.itemsOf(own.get(MANAGED), "RefIds")
                .forEach(entry -> managed.put(TextScanner.textOf(entry, "rid"), entry));
        if (!managed.isEmpty()) {
            own.remove(MANAGED);
        }
        DataNode.Fields fields = fields(new DataNode.Fields(own, saved.line()));
        managed.remove(NO_OBJECT);
        if (!managed.isEmpty()) {
            List<DataNode> unused = List.copyOf(managed.values());
            managed.clear();
            fields.fields().put(MANAGED, value("", new DataNode.Items(unused, saved.line())));
        }
        return fields;
    }

    /** As it is saved, except that hex digits have become the lists that they stand for. */
    DataNode withLists(String name, DataNode saved) {
        if (saved instanceof DataNode.Leaf leaf) {
            return leaf(name, leaf);
        }
        if (saved instanceof DataNode.Items list) {
            return new DataNode.Items(
                    list.items().stream().map(item -> withLists("", item)).toList(), list.line());
        }
        Map<String, DataNode> fields = new LinkedHashMap<>(((DataNode.Fields) saved).fields());
        if (!fields.containsKey("fileID")) {
            fields.replaceAll((key, value) -> withLists(declared(key), value));
        }
        return new DataNode.Fields(fields, 1);
    }

    private static String declared(String key) {
        return key.startsWith("<") && key.endsWith(BACKING) ? key.substring(1, key.length() - BACKING.length()) : key;
    }

    /** An object stands where it is first used, with its class. */
    private DataNode managedObject(String id) {
        DataNode entry = id.equals(NO_OBJECT) || depth > Limits.NESTING ? null : managed.remove(id);
        if (entry == null) {
            return TextScanner.fixed(id.equals(NO_OBJECT) ? "" : "object " + id, REFERENCE);
        }
        Map<String, DataNode> fields = new LinkedHashMap<>();
        fields.put(
                "class", TextScanner.fixed(TextScanner.textOf(TextScanner.fieldOf(entry, "type"), "class"), REFERENCE));
        if (TextScanner.fieldOf(entry, "data") instanceof DataNode.Fields data) {
            fields.putAll(fields(data).fields());
        }
        return new DataNode.Fields(fields, 1);
    }

    private DataNode.Fields fields(DataNode.Fields saved) {
        Map<String, DataNode> fields = new LinkedHashMap<>();
        saved.fields().forEach((key, value) -> {
            String declared = declared(key);
            String name = declared.startsWith("m_") && declared.length() > 2 ? declared.substring(2) : declared;
            boolean taken = saved.fields().containsKey(name) || fields.containsKey(name);
            fields.put(taken ? key : name, value(declared, value));
        });
        return new DataNode.Fields(fields, saved.line());
    }

    private DataNode value(String name, DataNode saved) {
        depth++;
        DataNode value = shown(name, saved);
        depth--;
        return value;
    }

    private DataNode shown(String name, DataNode saved) {
        if (saved instanceof DataNode.Leaf leaf) {
            return leaf(name, leaf);
        }
        if (saved instanceof DataNode.Items list) {
            return new DataNode.Items(
                    list.items().stream().map(item -> value("", item)).toList(), list.line());
        }
        if (((DataNode.Fields) saved).fields().keySet().equals(Set.of("rid"))) {
            return managedObject(TextScanner.textOf(saved, "rid"));
        }
        String id = TextScanner.textOf(saved, "fileID");
        if (id.isEmpty()) {
            return fields((DataNode.Fields) saved);
        }
        String guid = TextScanner.textOf(saved, "guid");
        return TextScanner.fixed(
                id.equals("0")
                        ? ""
                        : guid.isEmpty()
                                ? localNames.getOrDefault(id, "object " + id)
                                : project.nameOf(guid).orElse(guid),
                REFERENCE);
    }

    /** 64000000 is a number, or a list that holds 100. Only the script can tell. */
    private DataNode leaf(String name, DataNode.Leaf leaf) {
        String text = leaf.text();
        Span span = leaf.span();
        String type = project.typesIn(script).getOrDefault(name, "");
        boolean bare = span.end() - span.start() == text.length();
        if (type.equals("string")) {
            return new DataNode.Leaf(text, DataNode.Type.STRING, span);
        }
        if (type.equals("float") || type.equals("double")) {
            return Literals.asFloat(leaf);
        }
        if (type.endsWith("[]") && text.isEmpty()) {
            return new DataNode.Items(List.of(), 1);
        }
        if (!bare
                || text.length() > MAX_HEX
                || (type.isEmpty() ? text.length() < 8 : !type.endsWith("[]"))
                || !HEX.matcher(text).matches()) {
            return leaf;
        }
        if (type.isEmpty()) {
            if (!SMALL_INTS.matcher(text).matches() || text.matches("0{32}")) {
                return leaf;
            }
            guessed.add(name);
            return text.matches("[1-9]\\d{7}") ? leaf : numbers(leaf, 4, true);
        }
        int bytes = switch (type) {
            case "bool[]", "byte[]", "sbyte[]" -> 1;
            case "short[]", "ushort[]", "char[]" -> 2;
            case "long[]", "ulong[]" -> 8;
            default -> 4;
        };
        if (text.length() % (2 * bytes) != 0) {
            return new DataNode.Leaf(text, DataNode.Type.STRING, span);
        }
        return numbers(leaf, bytes, !type.matches("(bool|byte|char|ushort|uint|ulong)\\[]"));
    }

    private static DataNode numbers(DataNode.Leaf leaf, int bytes, boolean signed) {
        List<DataNode> numbers = new ArrayList<>();
        for (int from = 0; from < leaf.text().length(); from += 2 * bytes) {
            byte[] highFirst = HexFormat.of().parseHex(reversed(leaf.text().substring(from, from + 2 * bytes)));
            String number = (signed ? new BigInteger(highFirst) : new BigInteger(1, highFirst)).toString();
            int start = leaf.span().start() + from;
            Span span = new Span(start, start + 2 * bytes).encoded(number, wanted -> hex(wanted, bytes, signed));
            numbers.add(new DataNode.Leaf(number, DataNode.Type.NUMBER, span));
        }
        return new DataNode.Items(numbers, 1);
    }

    private static String hex(String wanted, int bytes, boolean signed) {
        if (!wanted.matches(signed ? "-?\\d+" : "\\d+")
                || new BigInteger(wanted).bitLength() > 8 * bytes - (signed ? 1 : 0)) {
            throw new BadInputException(
                    Names.quote(wanted) + " does not fit into a list of whole numbers of " + 8 * bytes + " bits");
        }
        return reversed(HexFormat.of().toHexDigits(new BigInteger(wanted).longValue(), 2 * bytes));
    }

    private static String reversed(String hex) {
        StringBuilder bytes = new StringBuilder();
        for (int end = hex.length(); end > 0; end -= 2) {
            bytes.append(hex, end - 2, end);
        }
        return bytes.toString();
    }
}
