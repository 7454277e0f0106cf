package levelwright.files.formats.text;

import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Literals;
import levelwright.files.formats.TextScanner;
import levelwright.files.formats.TreeFormat;
import levelwright.files.sheets.Sheet;

/** A CastleDB database, which is JSON. Its sheets are the lists, and its schema only says how to read them. */
public final class CastleDbFormat implements TreeFormat {
    /** In a column's type, before the names of an enumeration. */
    private static final String ENUMERATION = "5:";

    @Override
    public List<String> extensions() {
        return List.of("cdb");
    }

    @Override
    public boolean recognises(String text) {
        return false;
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        List<DataNode> sheets = TextScanner.itemsOf(TreeParser.json(text), "sheets");
        Map<String, Map<String, String>> types = new HashMap<>();
        for (DataNode sheet : sheets) {
            Map<String, String> own = types.computeIfAbsent(TextScanner.textOf(sheet, "name"), name -> new HashMap<>());
            TextScanner.itemsOf(sheet, "columns")
                    .forEach(column ->
                            own.put(TextScanner.textOf(column, "name"), TextScanner.textOf(column, "typeStr")));
        }
        Map<String, DataNode> lists = new LinkedHashMap<>();
        List<String> empty = new ArrayList<>();
        for (DataNode sheet : sheets) {
            String name = TextScanner.textOf(sheet, "name");
            List<DataNode> lines = TextScanner.itemsOf(sheet, "lines");
            if (lines.isEmpty() && !name.contains("@")) {
                empty.add(name);
            } else if (!lines.isEmpty() && lists.put(name, typed(new DataNode.Items(lines, 1), name, types)) != null) {
                throw new BadInputException("two sheets are called " + Names.quote(name) + "; rename one in CastleDB");
            }
        }
        if (lists.isEmpty()) {
            throw new BadInputException("this is no CastleDB file, or none of its sheets has any lines");
        }
        return new DataTree(
                new DataNode.Fields(lists, 1),
                "",
                empty.isEmpty()
                        ? List.of()
                        : List.of("Left out, since the file holds no lines of them: the sheets "
                                + Names.briefQuoted(empty)));
    }

    /** The columns of a list inside a line are those of a sheet such as {@code foe@drops}. */
    private static DataNode typed(DataNode node, String sheet, Map<String, Map<String, String>> types) {
        if (node instanceof DataNode.Items list) {
            return new DataNode.Items(
                    list.items().stream().map(item -> typed(item, sheet, types)).toList(), list.line());
        }
        if (!(node instanceof DataNode.Fields line)) {
            return node;
        }
        Map<String, DataNode> fields = new LinkedHashMap<>();
        line.fields()
                .forEach((column, value) -> fields.put(
                        column,
                        value instanceof DataNode.Leaf leaf
                                ? typed(
                                        leaf,
                                        types.getOrDefault(sheet, Map.of()).getOrDefault(column, ""))
                                : typed(value, sheet + "@" + column, types)));
        return new DataNode.Fields(fields, line.line());
    }

    private static DataNode typed(DataNode.Leaf leaf, String type) {
        if (type.equals("4")) {
            return Literals.asFloat(leaf);
        }
        if (!type.startsWith(ENUMERATION) || !leaf.text().matches("\\d{1,4}")) {
            return leaf;
        }
        List<String> names = List.of(type.substring(ENUMERATION.length()).split(",", -1));
        int index = Integer.parseInt(leaf.text());
        return index >= names.size()
                ? leaf
                : new DataNode.Leaf(
                        names.get(index),
                        DataNode.Type.STRING,
                        leaf.span()
                                .encoded(
                                        "\"\"",
                                        quoted -> Integer.toString(
                                                Names.indexOf("choice", quoted.replace("\"", ""), names))));
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        return JsonFormat::write;
    }
}
