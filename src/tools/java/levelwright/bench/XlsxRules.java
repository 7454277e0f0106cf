package levelwright.bench;

import static levelwright.bench.XlsxParts.all;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.apache.xmlbeans.SchemaTypeLoaderException;
import org.apache.xmlbeans.XmlError;
import org.apache.xmlbeans.XmlException;
import org.apache.xmlbeans.XmlObject;
import org.apache.xmlbeans.XmlOptions;
import org.apache.xmlbeans.impl.schema.DocumentFactory;
import org.openxmlformats.schemas.drawingml.x2006.chart.ChartSpaceDocument;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CommentsDocument;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.TableDocument;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.WorkbookDocument;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.WorksheetDocument;
import org.w3c.dom.Element;

/** The XLSX format's own rules, which Excel enforces and LibreOffice does not: its schemas, and what they cannot say. */
public final class XlsxRules {
    private static final Map<String, DocumentFactory<? extends XmlObject>> SCHEMAS = Map.of(
            "worksheet",
            WorksheetDocument.Factory,
            "workbook",
            WorkbookDocument.Factory,
            "table",
            TableDocument.Factory,
            "comments",
            CommentsDocument.Factory,
            "chartSpace",
            ChartSpaceDocument.Factory);

    private final XlsxParts file;

    /** Each broken rule, with one place where it is broken. */
    private final Map<String, String> broken = new TreeMap<>();

    private XlsxRules(XlsxParts file, Set<String> changed) {
        this.file = file;
        changed.stream()
                .filter(file.names()::contains)
                .filter(part -> part.endsWith(".xml"))
                .forEach(this::checkSchema);
        file.sheets().values().forEach(this::checkSheet);
        checkPackage();
    }

    /** The rules that a changed file breaks, and its original did not. Newer programs add much that the schemas lack. */
    public static List<String> brokenBy(XlsxParts original, XlsxParts edited) {
        Set<String> changed = edited.names().stream()
                .filter(part -> !Arrays.equals(original.bytes(part), edited.bytes(part)))
                .collect(Collectors.toSet());
        Map<String, String> broken = new XlsxRules(edited, changed).broken;
        if (!broken.isEmpty()) {
            broken.keySet().removeAll(new XlsxRules(original, changed).broken.keySet());
        }
        return broken.entrySet().stream()
                .map(rule -> rule.getKey() + " " + rule.getValue())
                .toList();
    }

    private void require(boolean kept, String part, String rule, String place) {
        if (!kept) {
            broken.putIfAbsent(part + ": " + rule, place);
        }
    }

    private void checkSchema(String part) {
        DocumentFactory<? extends XmlObject> schema =
                SCHEMAS.get(file.root(part).getLocalName());
        List<XmlError> errors = new ArrayList<>();
        try {
            if (schema != null) {
                schema.parse(new ByteArrayInputStream(file.bytes(part)))
                        .validate(new XmlOptions().setErrorListener(errors));
            }
        } catch (IOException | XmlException e) {
            require(false, part, "cannot be parsed", e.toString());
        } catch (SchemaTypeLoaderException e) {
            System.out.println(part + " was checked only in part; the profile `bench` has all of the schemas");
        }
        // Excel itself writes xml:space, which the schema forgot.
        errors.removeIf(error -> error.getMessage().contains("space@http://www.w3.org/XML"));
        errors.forEach(error -> require(false, part, error.getMessage(), ""));
    }

    private void checkSheet(String part) {
        Element sheet = file.root(part);
        CellRangeAddress size = range(all(sheet, "dimension").stream()
                .findFirst()
                .map(each -> each.getAttribute("ref"))
                .orElse("A1:XFD1048576"));
        Map<String, Element> cells = new HashMap<>();
        Map<String, CellRangeAddress> shared = new HashMap<>();
        int lastRow = 0;
        for (Element row : all(all(sheet, "sheetData").get(0), "row")) {
            int number = row.hasAttribute("r") ? Integer.parseInt(row.getAttribute("r")) : lastRow + 1;
            require(number > lastRow, part, "rows are out of order", "at " + number);
            lastRow = number;
            int lastColumn = -1;
            for (Element cell : all(row, "c")) {
                CellReference at = cell.hasAttribute("r")
                        ? new CellReference(cell.getAttribute("r"))
                        : new CellReference(number - 1, lastColumn + 1);
                String name = at.formatAsString();
                require(at.getRow() + 1 == number && at.getCol() > lastColumn, part, "cells are out of order", name);
                require(!cell.hasChildNodes() || size.isInRange(at), part, "a cell lies outside the dimension", name);
                String[] spans = row.getAttribute("spans").split("[: ]", -1);
                require(
                        spans.length != 2
                                || (at.getCol() + 1 >= Integer.parseInt(spans[0])
                                        && at.getCol() < Integer.parseInt(spans[1])),
                        part,
                        "a cell lies outside its row's spans",
                        name);
                lastColumn = at.getCol();
                cells.put(name, cell);
                all(cell, "f").forEach(formula -> checkFormula(part, formula, at, shared));
            }
        }
        List<CellRangeAddress> merged = all(sheet, "mergeCell").stream()
                .map(each -> range(each.getAttribute("ref")))
                .toList();
        for (int at = 0; at < merged.size(); at++) {
            CellRangeAddress one = merged.get(at);
            require(
                    one.getNumberOfCells() > 1 && merged.subList(0, at).stream().noneMatch(one::intersects),
                    part,
                    "merged cells overlap, or are one cell",
                    one.formatAsString());
        }
        for (String entry : List.of("mergeCell", "dataValidation")) {
            all(sheet, entry + "s")
                    .forEach(list -> require(
                            !list.hasAttribute("count")
                                    || Integer.parseInt(list.getAttribute("count"))
                                            == all(list, entry).size(),
                            part,
                            "a count is wrong",
                            entry));
        }
        all(sheet, "ext").forEach(extension -> require(extension.hasChildNodes(), part, "an extension is empty", ""));
        file.related(part, "/table").values().forEach(table -> checkTable(table, cells, merged));
        checkChain(part, cells);
        checkComments(part);
    }

    private void checkFormula(String part, Element formula, CellReference at, Map<String, CellRangeAddress> shared) {
        String name = at.formatAsString();
        if (formula.getAttribute("t").equals("shared")) {
            if (formula.hasAttribute("ref")) {
                require(
                        shared.put(formula.getAttribute("si"), range(formula.getAttribute("ref"))) == null,
                        part,
                        "two shared formulas have one number",
                        name);
            }
            CellRangeAddress range = shared.get(formula.getAttribute("si"));
            require(range != null && range.isInRange(at), part, "a cell lies outside its shared formula", name);
        } else if (formula.getAttribute("t").equals("array")) {
            CellRangeAddress range = range(formula.getAttribute("ref"));
            require(
                    range.getFirstRow() == at.getRow() && range.getFirstColumn() == at.getCol(),
                    part,
                    "an array does not start at its formula",
                    name);
        } else {
            require(!formula.getTextContent().isBlank() || formula.hasAttribute("t"), part, "a formula is empty", name);
        }
    }

    private void checkTable(String part, Map<String, Element> cells, List<CellRangeAddress> merged) {
        Element table = file.root(part);
        CellRangeAddress area = range(table.getAttribute("ref"));
        int headers = table.getAttribute("headerRowCount").equals("0") ? 0 : 1;
        int totals = table.getAttribute("totalsRowCount").equals("1") ? 1 : 0;
        List<Element> columns = all(table, "tableColumn");
        require(area.getLastRow() - area.getFirstRow() >= headers + totals, part, "the table has no data", "");
        require(
                area.getLastColumn() - area.getFirstColumn() + 1 == columns.size(),
                part,
                "the table has other columns than its range",
                "");
        require(merged.stream().noneMatch(area::intersects), part, "the table has merged cells", "");
        for (Element filter : all(table, "autoFilter")) {
            CellRangeAddress filtered = range(filter.getAttribute("ref"));
            require(
                    filtered.getFirstRow() == area.getFirstRow() && filtered.getLastRow() == area.getLastRow() - totals,
                    part,
                    "the filter is not on the table",
                    filtered.formatAsString());
        }
        for (Element sorting : all(table, "sortState")) {
            CellRangeAddress sorted = range(sorting.getAttribute("ref"));
            require(
                    area.containsRow(sorted.getFirstRow()) && area.containsRow(sorted.getLastRow()),
                    part,
                    "the sorting is not in the table",
                    sorted.formatAsString());
        }
        for (int column = 0; headers > 0 && column < columns.size(); column++) {
            String name = new CellReference(area.getFirstRow(), area.getFirstColumn() + column).formatAsString();
            require(
                    cells.containsKey(name)
                            && text(cells.get(name)).equals(columns.get(column).getAttribute("name")),
                    part,
                    "header " + column + " is not its column's name",
                    name);
        }
    }

    private String text(Element cell) {
        if (!cell.getAttribute("t").equals("s")) {
            return cell.getTextContent();
        }
        String strings = file.related(file.mainPart(), "/sharedStrings")
                .values()
                .iterator()
                .next();
        return file.root(strings)
                .getElementsByTagNameNS("*", "si")
                .item(Integer.parseInt(cell.getTextContent()))
                .getTextContent();
    }

    private void checkChain(String part, Map<String, Element> cells) {
        List<String> tabs = List.copyOf(file.sheets().values());
        String name = List.copyOf(file.sheets().keySet()).get(tabs.indexOf(part));
        String id = all(file.root(file.mainPart()), "sheet").stream()
                .filter(sheet -> sheet.getAttribute("name").equals(name))
                .findFirst()
                .orElseThrow()
                .getAttribute("sheetId");
        for (String chain : file.related(file.mainPart(), "/calcChain").values()) {
            String sheet = "";
            for (Element link : file.names().contains(chain) ? all(file.root(chain), "c") : List.<Element>of()) {
                sheet = link.hasAttribute("i") ? link.getAttribute("i") : sheet;
                Element cell = cells.get(link.getAttribute("r"));
                require(
                        !sheet.equals(id) || (cell != null && !all(cell, "f").isEmpty()),
                        chain,
                        "the chain lists a cell with no formula",
                        link.getAttribute("r"));
            }
        }
    }

    /** Each comment has a box in the older kind of drawing, which says again which cell it is on. */
    private void checkComments(String part) {
        Pattern box = Pattern.compile("(?s):Row>(\\d+)<.*?:Column>(\\d+)<");
        Set<String> boxes = file.related(part, "/vmlDrawing").values().stream()
                .flatMap(vml -> box.matcher(new String(file.bytes(vml), StandardCharsets.ISO_8859_1))
                        .results())
                .map(found -> new CellReference(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2)))
                        .formatAsString())
                .collect(Collectors.toSet());
        for (String comments : file.related(part, "/comments").values()) {
            Set<String> cells = all(file.root(comments), "comment").stream()
                    .map(each -> each.getAttribute("ref"))
                    .collect(Collectors.toSet());
            require(
                    cells.equals(boxes),
                    comments,
                    "the comments and their boxes are on different cells",
                    cells + " " + boxes);
        }
    }

    private void checkPackage() {
        for (String part : file.names()) {
            file.related(part, "")
                    .values()
                    .forEach(target ->
                            require(file.names().contains(target), part, "it points to a missing part", target));
        }
        all(file.root("[Content_Types].xml"), "Override").stream()
                .map(type -> type.getAttribute("PartName").substring(1))
                .forEach(part ->
                        require(file.names().contains(part), part, "it has a content type, and is missing", ""));
    }

    private static CellRangeAddress range(String text) {
        return CellRangeAddress.valueOf(text);
    }
}
