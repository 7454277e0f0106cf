package levelwright.files.formats.text;

import static java.util.stream.Collectors.joining;

import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Literals;
import levelwright.files.formats.TreeFormat;
import levelwright.files.sheets.Sheet;

/** XML. Elements that repeat are a list, and attributes and child elements are fields. */
public final class XmlFormat implements TreeFormat {
    private static final Pattern START =
            Pattern.compile("\\s*+<(?:\\?xml|!--|[A-Za-z][\\w:.-]*+(?:>\\s*+<|\\s++[\\w:]++=))");
    /** Some programs save a table as a web page, or in Excel's old XML, and call it .xls. */
    private static final Pattern SPREADSHEET =
            Pattern.compile("(?i)^\\s*+<table\\b|<html\\b|<!doctype html|urn:schemas-microsoft-com:office:spreadsheet");

    private static final Pattern OTHER_ENCODING = Pattern.compile("(?i)<\\?xml[^>]*?encoding=[\"'](?!utf)");

    @Override
    public List<String> extensions() {
        return List.of("xml");
    }

    @Override
    public boolean recognises(String text) {
        return START.matcher(text).lookingAt() || (text.stripLeading().startsWith("<") && isSpreadsheet(text));
    }

    private static boolean isSpreadsheet(String text) {
        return SPREADSHEET.matcher(text).region(0, Math.min(500, text.length())).find();
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        if (isSpreadsheet(text)) {
            throw new BadInputException(
                    "this is a web page or XML for a spreadsheet; open it in your spreadsheet, and save it as XLSX or CSV");
        }
        XmlScanner scanner = new XmlScanner(text);
        XmlScanner.Element root = scanner.document();
        XmlInheritance inheritance =
                new XmlInheritance(scanner, root, () -> XmlInheritance.parentsAround(file, projects));
        List<String> notes = new ArrayList<>(scanner.notes());
        List<String> templates = new ArrayList<>();
        List<XmlScanner.Element> children = new ArrayList<>();
        for (XmlScanner.Element child : root.children()) {
            if (child.attribute("Abstract").equalsIgnoreCase("true")
                    && !child.attribute(XmlInheritance.NAME).isEmpty()) {
                templates.add(child.attribute(XmlInheritance.NAME));
            } else {
                children.add(inheritance.resolved(child));
            }
        }
        if (!templates.isEmpty()) {
            notes.add(
                    "Left out, since they are abstract and only pass on their values: " + Names.briefQuoted(templates));
        }
        if (!inheritance.missing().isEmpty()) {
            notes.add("What is inherited from these is absent, since they were not found: "
                    + Names.briefQuoted(inheritance.missing()));
        }
        XmlScanner.Element whole =
                new XmlScanner.Element(root.name(), root.attributes(), children, root.text(), -1, "", root.line());
        Set<String> lists = new HashSet<>();
        findLists(whole, lists);
        return new DataTree(fields(whole, lists, true), "", notes);
    }

    /** An element that repeats in one place is a list wherever it has the same parent, so that all rows have the same columns. */
    private static void findLists(XmlScanner.Element parent, Set<String> lists) {
        Set<String> seen = new HashSet<>();
        for (XmlScanner.Element child : parent.children()) {
            String name = child.name();
            if (!seen.add(name)
                    || isItemOf(parent.name(), name)
                    || parent.name().equals("Defs")) {
                lists.add(parent.name() + "/" + name);
            }
            findLists(child, lists);
        }
    }

    private static DataNode node(XmlScanner.Element element, Set<String> lists) {
        if (element.children().isEmpty() && element.attributes().isEmpty()) {
            return element.text();
        }
        DataNode.Fields fields = fields(element, lists, false);
        if (fields.fields().isEmpty()) {
            return element.text();
        }
        // The items of <drops><li/></drops> and <drops><drop/></drops> need no name of their own.
        Map.Entry<String, DataNode> first =
                fields.fields().entrySet().iterator().next();
        boolean onlyList = fields.fields().size() == 1 && first.getValue() instanceof DataNode.Items;
        return onlyList && isItemOf(element.name(), first.getKey()) ? first.getValue() : fields;
    }

    private static boolean isItemOf(String parent, String child) {
        return child.equals(XmlInheritance.ITEM)
                || parent.equalsIgnoreCase(child + "s")
                || (child.endsWith("y") && parent.equalsIgnoreCase(child.substring(0, child.length() - 1) + "ies"));
    }

    private static DataNode.Fields fields(XmlScanner.Element element, Set<String> lists, boolean top) {
        Map<String, DataNode> fields = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>();
        BiConsumer<String, DataNode> add = (name, value) -> fields.put(Names.unused(name, "_", taken), value);
        Map<String, List<XmlScanner.Element>> byName = new LinkedHashMap<>();
        element.children()
                .forEach(child -> byName.computeIfAbsent(child.name(), first -> new ArrayList<>())
                        .add(child));
        // RimWorld knows a row by its defName. Its Name is only what others inherit from.
        List<XmlScanner.Element> defName = byName.remove("defName");
        if (defName != null) {
            defName.forEach(name -> add.accept("defName", node(name, lists)));
        }
        element.attributes().forEach((name, value) -> {
            if (!name.matches("xmlns(:.*)?|xsi:(noNamespaceS|s)chemaLocation|Inherit")) {
                add.accept(defName != null && name.equals(XmlInheritance.NAME) ? "NameAsParent" : name, value);
            }
        });
        if (!element.text().text().isEmpty()) {
            add.accept("value", element.text());
        }
        byName.forEach((name, same) -> {
            List<DataNode> nodes = new ArrayList<>();
            for (XmlScanner.Element child : same) {
                DataNode.Leaf value = child.attributes().get("value");
                String key = child.attribute("key") + child.attribute("name");
                // <attribute key="weight" value="10"/> is the field weight, wherever it stands among the others.
                if (!top
                        && value != null
                        && !key.isEmpty()
                        && child.attributes().size() == 2
                        && child.children().isEmpty()
                        && child.text().text().isEmpty()) {
                    add.accept(key, value);
                } else {
                    nodes.add(node(child, lists));
                }
            }
            if (nodes.stream().anyMatch(DataNode.Fields.class::isInstance) && nodes.size() > 1) {
                nodes.replaceAll(node -> node instanceof DataNode.Fields
                        ? node
                        : new DataNode.Fields(Map.of("value", node), element.line()));
            }
            if (!nodes.isEmpty()) {
                add.accept(
                        name,
                        lists.contains(element.name() + "/" + name)
                                ? new DataNode.Items(nodes, same.get(0).line())
                                : nodes.get(0));
            }
        });
        return new DataNode.Fields(fields, element.line());
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        // A letter's code means the same in every encoding that the file may declare.
        int plainUpTo = OTHER_ENCODING.matcher(text).lookingAt() ? 0x7F : Character.MAX_CODE_POINT;
        return (value, style) -> Literals.bare(value, style)
                .codePoints()
                .mapToObj(letter -> {
                    if (letter < ' ' && "\t\n\r".indexOf(letter) < 0) {
                        throw new BadInputException("the text holds a control character; type it again");
                    }
                    int named = "&<>\"'".indexOf(letter);
                    return named >= 0
                            ? List.of("&amp;", "&lt;", "&gt;", "&quot;", "&apos;")
                                    .get(named)
                            : letter < ' ' || letter > plainUpTo ? "&#" + letter + ";" : Character.toString(letter);
                })
                .collect(joining());
    }
}
