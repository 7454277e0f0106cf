package levelwright.files.formats.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.io.TextFile;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Span;

/**
 * Follows {@code ParentName} as RimWorld does. An element takes what it lacks from its parent, and its {@code li} items come after
 * the parent's. A change to an inherited value is added to the element itself.
 */
final class XmlInheritance {
    static final String NAME = "Name";
    static final String PARENT = "ParentName";
    static final String ITEM = "li";

    private static final Span REFUSED =
            Span.refused("this value is inherited, and cannot be overridden alone; change it in the parent, by hand");

    private record Parents(Map<String, XmlScanner.Element> byName) {}

    private final XmlScanner scanner;
    private final Map<String, XmlScanner.Element> own;
    private final Supplier<Map<String, XmlScanner.Element>> elsewhere;
    private final Set<String> missing = new LinkedHashSet<>();

    XmlInheritance(XmlScanner scanner, XmlScanner.Element root, Supplier<Map<String, XmlScanner.Element>> elsewhere) {
        this.scanner = scanner;
        this.own = parentsIn(root);
        this.elsewhere = elsewhere;
    }

    private static Map<String, XmlScanner.Element> parentsIn(XmlScanner.Element root) {
        Map<String, XmlScanner.Element> parents = new HashMap<>();
        root.children().forEach(child -> parents.putIfAbsent(child.attribute(NAME), child));
        parents.remove("");
        return parents;
    }

    static Map<String, XmlScanner.Element> parentsAround(Path file, GameProjects projects) {
        return projects.around(file, Parents.class, XmlInheritance::rootOf, XmlInheritance::parentsUnder)
                .map(Parents::byName)
                .orElse(Map.of());
    }

    /** The {@code Defs} folder that this one is in, or else itself. */
    private static Path rootOf(Path folder) {
        return GameProjects.above(folder, each -> each.endsWith("Defs")).orElse(folder);
    }

    private static Parents parentsUnder(Path root) {
        Map<String, XmlScanner.Element> parents = new HashMap<>();
        for (Path file : GameProjects.filesIn(root, folder -> root.endsWith("Defs"), ".xml")) {
            try {
                parentsIn(new XmlScanner(TextFile.read(file)).document()).forEach(parents::putIfAbsent);
            } catch (BadInputException e) {
                // The parents in a damaged file are then named as missing.
            }
        }
        return new Parents(parents);
    }

    List<String> missing() {
        return List.copyOf(missing);
    }

    XmlScanner.Element resolved(XmlScanner.Element element) {
        return resolved(element, new HashSet<>());
    }

    private XmlScanner.Element resolved(XmlScanner.Element element, Set<String> visited) {
        String name = element.attribute(PARENT);
        if (name.isEmpty()) {
            return element;
        }
        if (!visited.add(name) || visited.size() > Limits.NESTING) {
            throw new BadInputException("line " + element.line() + ": " + Names.quote(name)
                    + " inherits from itself, or has too many ancestors; correct its `ParentName`");
        }
        XmlScanner.Element parent =
                own.containsKey(name) ? own.get(name) : elsewhere.get().get(name);
        if (parent == null) {
            missing.add(name);
            return element;
        }
        return merged(resolved(parent, visited), element);
    }

    private XmlScanner.Element merged(XmlScanner.Element parent, XmlScanner.Element child) {
        if (child.attribute("Inherit").equalsIgnoreCase("false")
                || !child.text().text().isEmpty()) {
            return child;
        }
        Map<String, XmlScanner.Element> inherited = new LinkedHashMap<>();
        List<XmlScanner.Element> items = new ArrayList<>();
        for (XmlScanner.Element each : parent.children()) {
            if (each.name().equals(ITEM) || inherited.putIfAbsent(each.name(), each) != null) {
                items.add(inherited(each, -1, List.of(), ""));
            }
        }
        List<XmlScanner.Element> children = new ArrayList<>();
        for (XmlScanner.Element each : child.children()) {
            XmlScanner.Element base = inherited.remove(each.name());
            (each.name().equals(ITEM) ? items : children).add(base == null ? each : merged(base, each));
        }
        inherited.values().forEach(each -> children.add(inherited(each, child.end(), List.of(), child.indent())));
        children.addAll(items);
        return new XmlScanner.Element(
                child.name(), child.attributes(), children, child.text(), child.end(), child.indent(), child.line());
    }

    /** A copy whose values are written at {@code end}, inside the tags that are missing there. −1 refuses them. */
    private XmlScanner.Element inherited(XmlScanner.Element element, int end, List<Span.Wrapper> outer, String indent) {
        scanner.count(1L + element.attributes().size());
        // An element that was added without its attributes would lose them.
        int at = element.name().equals(ITEM) || !element.attributes().isEmpty() ? -1 : end;
        List<Span.Wrapper> tags = Lists.concat(
                outer, List.of(new Span.Wrapper(indent + "<" + element.name() + ">", "</" + element.name() + ">")));
        Map<String, DataNode.Leaf> attributes = new LinkedHashMap<>();
        element.attributes()
                .forEach((key, value) -> attributes.put(key, new DataNode.Leaf(value.text(), value.type(), REFUSED)));
        DataNode.Leaf text = element.text();
        return new XmlScanner.Element(
                element.name(),
                attributes,
                element.children().stream()
                        .map(child -> inherited(child, at, tags, ""))
                        .toList(),
                new DataNode.Leaf(text.text(), text.type(), at < 0 ? REFUSED : Span.inserted(at, text.text(), tags)),
                -1,
                "",
                element.line());
    }
}
