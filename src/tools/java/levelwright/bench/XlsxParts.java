package levelwright.bench;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** An XLSX file as plain XML. It shares no code with the program's reader, so that it can check the program. */
public final class XlsxParts {
    private final Map<String, byte[]> parts = new TreeMap<>();
    private final Map<String, Element> parsed = new HashMap<>();

    public XlsxParts(byte[] file) {
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                parts.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Set<String> names() {
        return parts.keySet();
    }

    /** Empty if there is no such part. */
    byte[] bytes(String part) {
        return parts.getOrDefault(part, new byte[0]);
    }

    Element root(String part) {
        return parsed.computeIfAbsent(part, absent -> {
            try {
                return DocumentBuilderFactory.newDefaultNSInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(bytes(part)))
                        .getDocumentElement();
            } catch (IOException | SAXException | ParserConfigurationException e) {
                throw new IllegalArgumentException(part + " is not well formed: " + e.getMessage(), e);
            }
        });
    }

    static List<Element> all(Element parent, String name) {
        NodeList found = parent.getElementsByTagNameNS("*", name);
        return IntStream.range(0, found.getLength())
                .mapToObj(at -> (Element) found.item(at))
                .toList();
    }

    /** The parts that a part points to, by the id of the relationship. An empty type takes them all. */
    Map<String, String> related(String part, String type) {
        String folder = FilenameUtils.getPath(part);
        String list = folder + "_rels/" + FilenameUtils.getName(part) + ".rels";
        Map<String, String> found = new TreeMap<>();
        for (Element each : parts.containsKey(list) ? all(root(list), "Relationship") : List.<Element>of()) {
            String target = each.getAttribute("Target");
            if (each.getAttribute("Type").endsWith(type)
                    && !each.getAttribute("TargetMode").equals("External")) {
                found.put(
                        each.getAttribute("Id"),
                        target.startsWith("/") ? target.substring(1) : FilenameUtils.normalize(folder + target, true));
            }
        }
        return found;
    }

    /** The id of the relationship by which an element names a part. */
    static String idOf(Element element) {
        return element.getAttributeNS("http://schemas.openxmlformats.org/officeDocument/2006/relationships", "id");
    }

    String mainPart() {
        return related("", "/officeDocument").values().iterator().next();
    }

    /** The part of each sheet of cells, by its name, in the order of the tabs. */
    Map<String, String> sheets() {
        Map<String, String> byId = related(mainPart(), "/worksheet");
        Map<String, String> sheets = new LinkedHashMap<>();
        for (Element sheet : all(root(mainPart()), "sheet")) {
            String part = byId.get(idOf(sheet));
            if (part != null) {
                sheets.put(sheet.getAttribute("name"), part);
            }
        }
        return sheets;
    }
}
