package levelwright.workbook.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import levelwright.core.Names;
import levelwright.workbook.Workbook;
import levelwright.workbook.rows.PackageRows;

/** What an XLSX file's main part lists: its sheets, its names and its options. */
final class XlsxIndex {
    /** A sheet of cells, as opposed to a chart sheet. */
    record SheetPart(String name, boolean hidden, String part) {}

    final String mainPart;
    final List<SheetPart> sheets = new ArrayList<>();
    final List<Workbook.DefinedName> names = new ArrayList<>();
    /** Whether it lacks the part in which Excel and LibreOffice give their names. */
    final boolean unsigned;

    boolean strict;
    boolean fromGoogle;
    boolean from1904;
    boolean roundsAsShown;
    boolean calculatesOnLoad;
    private int activeTab;
    private final Map<String, String> worksheetParts = new HashMap<>();

    /** For each tab, its index in {@link #sheets}, or −1 for a chart sheet. */
    private final List<Integer> tabs = new ArrayList<>();

    XlsxIndex(XlsxPackage parts) throws IOException {
        mainPart = parts.related("", "officeDocument").stream()
                .findFirst()
                .orElseThrow(() -> new IOException("it has no main part"));
        unsigned = !parts.parts().contains("docprops/app.xml");
        for (PackageRows.Relationship each : parts.relationships(mainPart)) {
            if (each.type().equals("worksheet")) {
                worksheetParts.put(each.id(), each.part());
            }
        }
        parts.forEachElement(mainPart, this::read);
    }

    private void read(SpreadsheetXml xml) throws IOException {
        switch (xml.name()) {
            case "workbook" -> {
                // Of the programs that leave no name, only Google Sheets declares this namespace.
                fromGoogle = unsigned && !xml.namespace("mx").isEmpty();
                strict |= xml.namespace("").contains("purl.oclc.org");
            }
            case "sheet" -> {
                String part = worksheetParts.get(xml.attribute("id"));
                tabs.add(part == null ? -1 : sheets.size());
                if (part != null) {
                    boolean hidden = Names.fold(xml.attribute("state")).endsWith("hidden");
                    sheets.add(new SheetPart(xml.attribute("name"), hidden, part));
                }
            }
            case "definedName" -> {
                String name = xml.attribute("name");
                int position = xml.whole("localSheetId", -1);
                names.add(new Workbook.DefinedName(name, sheetAt(position), xml.text()));
            }
            case "workbookView" -> activeTab = xml.whole("activeTab", 0);
            case "workbookPr" -> from1904 |= xml.isOn("date1904");
            case "calcPr" -> {
                calculatesOnLoad = xml.isOn("fullCalcOnLoad");
                roundsAsShown = xml.attribute("fullPrecision").matches("0|false");
            }
            default -> {}
        }
    }

    int activeSheet() {
        return Math.max(0, sheetAt(activeTab));
    }

    int sheetAt(int tab) {
        return tab >= 0 && tab < tabs.size() ? tabs.get(tab) : -1;
    }
}
