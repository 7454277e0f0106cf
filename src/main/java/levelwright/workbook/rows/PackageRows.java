package levelwright.workbook.rows;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.workbook.CellArea;
import levelwright.workbook.Workbook;

/** Carries a row edit into every part of an XLSX file that names cells, or refuses it and names what is in its way. */
public record PackageRows(RowShift shift, Parts parts) {
    /** What a sheet may have that names no cells, or names them only through a table or a defined name. */
    private static final Set<String> UNPLACED = Set.of(
            "printerSettings",
            "image",
            "hyperlink",
            "oleObject",
            "package",
            "control",
            "customProperty",
            "slicer",
            "timeline",
            "queryTable");

    /** {@code type} is the last word of the relationship's type, such as "worksheet". */
    public record Relationship(String id, String type, String part) {}

    /** The parts of the file, by their names in lower case. */
    public interface Parts {
        Set<String> names();

        String mainPart();

        String sheetPart(int sheet);

        /** The sheet at a place among the tabs, some of which may be charts. −1 for none. */
        int sheetAt(int tab);

        /** Whether every array formula spills, as in Google Sheets. */
        boolean arraysSpill();

        List<Relationship> relationships(String part) throws IOException;

        /** Puts a part through a change, with one character for each byte. If that changes nothing, the part stays packed. */
        void edit(String part, UnaryOperator<String> change) throws IOException;
    }

    public void apply() throws IOException {
        if (parts.names().stream().anyMatch(part -> part.contains("/revisions/"))) {
            throw new BadInputException(
                    "this workbook tracks its changes as a shared workbook, which Levelwright cannot add to; change the rows in your spreadsheet");
        }
        shift.tables().forEach(shift::moved);
        for (int sheet = 0; sheet < shift.workbook().sheets().size(); sheet++) {
            edit(parts.sheetPart(sheet), new WorksheetRows(shift, sheet, parts.arraysSpill())::moved);
            for (Relationship related : parts.relationships(parts.sheetPart(sheet))) {
                if (parts.names().contains(related.part())) {
                    move(related, sheet);
                }
            }
        }
        edit(parts.mainPart(), xml -> Element.replace(xml, "definedName", this::definedName));
        for (String part : parts.names()) {
            if (part.matches(".*charts/chart[^/]*\\.xml")) {
                edit(
                        part,
                        xml -> Element.replaceText(xml, Set.of("f", "sqref"), formula -> shift.formula(formula, -1)));
            } else if (part.matches(".*pivotcachedefinition[^/]*\\.xml")) {
                edit(part, xml -> Element.replace(xml, Set.of("worksheetSource", "rangeSet"), this::pivotSource));
            }
        }
    }

    private void edit(String part, UnaryOperator<String> change) throws IOException {
        parts.edit(part, xml -> {
            if (xml.substring(0, Math.min(xml.length(), 100))
                    .matches("(?si).*(\\x00|<\\?xml[^>]*encoding=.(?!utf-8|us-ascii)).*")) {
                throw new BadInputException(
                        "the workbook is written in a way that cannot be changed here; save it again from your spreadsheet, and reload it");
            }
            return change.apply(xml);
        });
    }

    private void move(Relationship related, int sheet) throws IOException {
        DrawingRows drawings = new DrawingRows(shift, sheet);
        boolean edited = sheet == shift.edit().sheet();
        String part = related.part();
        switch (related.type()) {
            case "drawing", "ctrlProp" -> edit(part, xml -> drawings.links(drawings.anchors(xml)));
            case "vmlDrawing" -> edit(part, drawings::shapes);
            case "comments", "threadedComment" -> edit(part, drawings::comments);
            case "table" -> edit(part, xml -> Element.replace(xml, "table", table -> table(table, sheet)));
            case "namedSheetView" -> edit(part, new WorksheetRows(shift, sheet, false)::ranges);
            case "pivotTable" -> edit(part, xml -> edited ? Element.replace(xml, "location", this::pivotTable) : xml);
            default -> {
                if (edited && !UNPLACED.contains(related.type())) {
                    throw WorksheetRows.unmovable("a part of the kind " + Names.quote(related.type()));
                }
            }
        }
    }

    private String definedName(Element name) {
        String tab = name.attribute("localSheetId");
        int sheet = tab.isEmpty() ? -1 : parts.sheetAt(Integer.parseInt(tab));
        return name.withText(formula -> shift.fixedRows(formula, sheet)).xml();
    }

    private String table(Element element, int sheet) {
        Workbook.NamedTable table = shift.tables().stream()
                .filter(each -> each.area()
                        .equals(CellArea.parse(sheet, element.attribute("ref")).orElse(null)))
                .findFirst()
                .orElse(null);
        if (table == null) {
            return element.xml();
        }
        // This formula is only what Excel offers for a new row, so where no one suits all rows, it stays.
        CellRules column = new CellRules(shift, sheet, List.of(table.data()));
        String inner = Element.replaceText(
                element.inner(),
                Set.of("calculatedColumnFormula"),
                formula -> column.formula(formula).orElse(formula));
        inner = Element.replaceText(inner, Set.of("totalsRowFormula"), formula -> shift.formula(formula, sheet));
        return element.withInner(new WorksheetRows(shift, sheet, false).ranges(inner))
                .with("ref", shift.moved(table).a1())
                .xml();
    }

    private String pivotTable(Element location) {
        CellArea area =
                CellArea.parse(shift.edit().sheet(), location.attribute("ref")).orElseThrow();
        // Its filters stand over it, with an empty row between.
        String filters = location.attribute("rowPageCount");
        int above = filters.isEmpty() ? 0 : Integer.parseInt(filters) + 1;
        if (shift.edit().cuts(area.withRows(area.firstRow() - above, area.lastRow()))) {
            throw new BadInputException("that would change a part of the pivot table in " + area.a1()
                    + ", which Excel does not allow either; move the pivot table in your spreadsheet first");
        }
        return location.with("ref", shift.edit().moved(area).orElseThrow().a1()).xml();
    }

    private String pivotSource(Element source) {
        int sheet = shift.workbook().sheetIndex(source.attribute("sheet"));
        CellArea area = CellArea.parse(sheet, source.attribute("ref")).orElse(null);
        if (area == null
                || sheet != shift.edit().sheet()
                || !source.attribute("r:id").isEmpty()) {
            return source.xml();
        }
        if (shift.edit().later(area.firstRow()) < 0) {
            throw new BadInputException("row " + (area.firstRow() + 1)
                    + " has the headers of a pivot table's data; change the pivot table in your spreadsheet first");
        }
        return source.with("ref", shift.range(area).orElseThrow().a1()).xml();
    }
}
