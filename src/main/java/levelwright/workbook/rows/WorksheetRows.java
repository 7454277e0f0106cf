package levelwright.workbook.rows;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;

/** Carries a row edit into one worksheet's XML. It may be the edited sheet, or one whose formulas read that. */
record WorksheetRows(RowShift shift, int sheet, boolean arraysSpill) {
    /** Those that name cells in {@code ref} or {@code sqref}, and go when the cells do. */
    private static final Set<String> PLACED = Set.of(
            "hyperlink", "autoFilter", "sortState", "sortCondition", "ignoredError", "protectedRange", "nsvFilter");

    private static final Set<String> OTHERS_KNOWN =
            Set.of("dimension", "selection", "mergeCell", "conditionalFormatting", "dataValidation");
    private static final Pattern NAMES_CELLS =
            Pattern.compile("<(?:\\w++:)?(\\w++)(?=\\s)[^<>]*?\\s(?:r|ref|sqref|sourceRef)\\s*=");
    private static final Map<String, String> UNMOVABLE = Map.of(
            "inputCells", "a what-if scenario",
            "cellWatch", "a cell in Excel's Watch Window",
            "dataRef", "a consolidation",
            "webPublishItem", "a range that is published as a web page");

    /** Each list and its entries, inner lists first. Excel refuses a list with no entries. */
    private static final List<List<String>> LISTS = Stream.of(
                    "mergeCells mergeCell",
                    "hyperlinks hyperlink",
                    "dataValidations dataValidation",
                    "conditionalFormattings conditionalFormatting",
                    "ignoredErrors ignoredError",
                    "protectedRanges protectedRange",
                    "rowBreaks brk",
                    "sparklineGroup sparkline",
                    "sparklineGroups sparklineGroup")
            .map(pair -> List.of(pair.split(" ", -1)))
            .toList();

    private static final Pattern EMPTY_EXTENSION = Pattern.compile("<((?:\\w+:)?ext)\\s[^<>]*(?<!/)>\\s*</\\1>");
    private static final Pattern EMPTY_EXTENSIONS = Pattern.compile("<((?:\\w+:)?extLst)>\\s*</\\1>");

    String moved(String xml) {
        // The cells are nearly all of the text, so they are set aside while the rest is searched.
        List<Element> data = new ArrayList<>();
        String frame = Element.replace(xml, "sheetData", cells -> {
            data.add(cells);
            return new Element(cells.tag(), "", null).xml();
        });
        String moved = readers(sheet == edit().sheet() ? places(frame) : frame);
        return Element.replace(
                moved.equals(frame) ? frame : tidied(moved),
                "sheetData",
                gap -> data.get(0)
                        .withInner(SheetDataRows.moved(data.get(0).inner(), shift, sheet, arraysSpill))
                        .xml());
    }

    private RowEdit edit() {
        return shift.edit();
    }

    /** What may read cells of the edited sheet. */
    private String readers(String frame) {
        String xml = Element.replace(
                frame, "conditionalFormatting", rule -> CellRules.moved(rule, shift, sheet, "conditional format"));
        xml = Element.replace(xml, "dataValidation", rule -> CellRules.moved(rule, shift, sheet, "validation"));
        xml = Element.replace(
                xml,
                "sparklineGroup",
                group -> group.withInner(Element.replaceText(
                                group.inner(), Set.of("f"), formula -> shift.formula(formula, sheet)))
                        .xml());
        return new DrawingRows(shift, sheet).links(xml);
    }

    /** What lies on the edited sheet's rows. */
    private String places(String frame) {
        checkKnown(frame);
        String xml = Element.replace(
                frame,
                "dimension",
                size -> size.changed(List.of("ref"), this::dimension).xml());
        xml = Element.replace(xml, "pane", this::pane);
        xml = Element.replace(xml, "mergeCell", this::merged);
        xml = Element.replace(
                xml,
                "rowBreaks",
                breaks -> breaks.withInner(Element.replace(breaks.inner(), "brk", this::pageBreak))
                        .xml());
        xml = Element.replace(xml, "sparkline", this::placedByChild);
        return new DrawingRows(shift, sheet).anchors(ranges(xml));
    }

    private static void checkKnown(String frame) {
        Matcher element = NAMES_CELLS.matcher(frame);
        while (element.find()) {
            String name = element.group(1);
            if (!PLACED.contains(name) && !OTHERS_KNOWN.contains(name)) {
                throw unmovable(UNMOVABLE.getOrDefault(name, "something of the kind " + Names.quote(name)));
            }
        }
    }

    static BadInputException unmovable(String thing) {
        return new BadInputException("this sheet has " + thing
                + ", which Levelwright cannot move with its cells; change the rows in your spreadsheet");
    }

    /** The filters, sortings, links and the like in this XML, which may be a table's. */
    String ranges(String xml) {
        return Element.replace(xml, PLACED, element -> {
            String attribute = element.attribute("ref").isEmpty() ? "sqref" : "ref";
            List<CellArea> earlier = CellRules.areas(sheet, element.attribute(attribute));
            if (earlier.isEmpty()) {
                return placedByChild(element);
            }
            List<CellArea> later = moved(earlier);
            boolean lostHeader = element.name().equals("autoFilter")
                    && edit().later(earlier.get(0).firstRow()) < 0;
            if (later.isEmpty() || lostHeader) {
                return "";
            }
            Element moved = later.equals(earlier) ? element : element.with(attribute, CellRules.text(later));
            return moved.withInner(ranges(element.inner())).xml();
        });
    }

    private List<CellArea> moved(List<CellArea> areas) {
        return areas.stream().flatMap(area -> shift.range(area).stream()).toList();
    }

    private String placedByChild(Element element) {
        String inner = Element.replaceText(
                element.inner(), Set.of("sqref"), cells -> CellRules.text(moved(CellRules.areas(sheet, cells))));
        boolean gone = Element.all(inner, "sqref").stream()
                .anyMatch(cells -> cells.text().isEmpty());
        return gone ? "" : element.withInner(inner).xml();
    }

    private String dimension(String cells) {
        return CellArea.parse(sheet, cells)
                .flatMap(edit()::stretched)
                .map(CellArea::a1)
                .orElse("A1");
    }

    /** A frozen pane counts its rows, and keeps at least one, since its sheet's view names the panes that it has. */
    private String pane(Element pane) {
        String split = pane.attribute("ySplit");
        int frozen =
                pane.attribute("state").startsWith("frozen") && !split.isEmpty() ? (int) Double.parseDouble(split) : 0;
        if (frozen == 0) {
            return pane.xml();
        }
        int rows = Math.max(1, edit().deletes() ? edit().nearest(frozen) : edit().nearest(frozen - 1) + 1);
        return pane.with("ySplit", rows)
                .changed(
                        List.of("topLeftCell"),
                        name -> CellArea.parse(sheet, name)
                                .map(cell -> new CellAddress(
                                                sheet,
                                                Math.max(rows, cell.firstRow() + rows - frozen),
                                                cell.firstColumn())
                                        .a1())
                                .orElse(name))
                .xml();
    }

    /** Duplicated rows get the merged cells that lie wholly within them. */
    private String merged(Element merge) {
        CellArea area = CellArea.parse(sheet, merge.attribute("ref")).orElse(null);
        if (area == null) {
            return merge.xml();
        }
        boolean copied = edit().kind() == RowEdit.Kind.DUPLICATE
                && area.firstRow() >= edit().row()
                && area.lastRow() < edit().start();
        return Stream.concat(
                        edit().moved(area).stream(), copied ? Stream.of(area.plus(edit().count(), 0)) : Stream.empty())
                .filter(later -> later.size() > 1)
                .map(later -> merge.with("ref", later.a1()).xml())
                .collect(joining());
    }

    private String pageBreak(Element pageBreak) {
        String id = pageBreak.attribute("id");
        int later = id.isEmpty() ? 0 : edit().later(Integer.parseInt(id));
        return later < 0 ? "" : pageBreak.with("id", later).xml();
    }

    private static String tidied(String frame) {
        String xml = frame;
        for (List<String> names : LISTS) {
            xml = Element.replace(xml, names.get(0), list -> {
                int count = Element.all(list.inner(), names.get(1)).size();
                return count == 0
                        ? ""
                        : list.changed(List.of("count"), old -> Integer.toString(count))
                                .changed(
                                        List.of("manualBreakCount"),
                                        old -> Integer.toString(Math.min(count, Integer.parseInt(old))))
                                .xml();
            });
        }
        return EMPTY_EXTENSIONS
                .matcher(EMPTY_EXTENSION.matcher(xml).replaceAll(""))
                .replaceAll("");
    }
}
