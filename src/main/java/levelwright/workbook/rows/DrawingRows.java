package levelwright.workbook.rows;

import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import levelwright.core.BadInputException;
import levelwright.workbook.CellArea;

/** Moves what floats over a sheet: charts, pictures, controls and comments. */
record DrawingRows(RowShift shift, int sheet) {
    private static final Set<String> ANCHORS = Set.of("twoCellAnchor", "oneCellAnchor", "anchor");
    private static final Set<String> LINKED = Set.of("sp", "controlPr", "formControlPr");
    private static final List<String> LINKS =
            List.of("textlink", "linkedCell", "listFillRange", "fmlaLink", "fmlaRange", "fmlaGroup", "fmlaTxbx");
    private static final Set<String> OLD_LINKS = Set.of("FmlaLink", "FmlaRange", "FmlaGroup", "FmlaTxbx", "FmlaPict");

    /** The cells that text boxes show, and that controls set. */
    String links(String xml) {
        UnaryOperator<String> moved = formula -> shift.formula(formula, sheet);
        return Element.replaceText(
                Element.replace(
                        xml, LINKED, shape -> shape.changed(LINKS, moved).xml()),
                OLD_LINKS,
                moved);
    }

    String anchors(String xml) {
        return sheet == shift.edit().sheet() ? Element.replace(xml, ANCHORS, this::anchor) : xml;
    }

    private String anchor(Element anchor) {
        List<Integer> rows = Element.all(anchor.inner(), "row").stream()
                .map(DrawingRows::number)
                .toList();
        if (rows.isEmpty() || anchor.attribute("editAs").equals("absolute")) {
            return anchor.xml();
        }
        boolean keepsSize = anchor.attribute("editAs").equals("oneCell");
        Iterator<Integer> later =
                corners(rows.get(0), rows.get(rows.size() - 1), keepsSize).iterator();
        return anchor.withInner(Element.replaceText(
                        anchor.inner(),
                        Set.of("row"),
                        row -> later.hasNext() ? later.next().toString() : row))
                .xml();
    }

    /** A chart whose rows are all deleted keeps its size, so that it is not lost. */
    private List<Integer> corners(int top, int bottom, boolean keepsSize) {
        int laterTop = shift.edit().nearest(top);
        int laterBottom = shift.edit().nearest(bottom);
        return List.of(laterTop, keepsSize || laterBottom == laterTop ? laterTop + bottom - top : laterBottom);
    }

    /** The older kind of drawing, which has the boxes of comments and the controls. */
    String shapes(String vml) {
        return links(sheet == shift.edit().sheet() ? Element.replace(vml, "shape", this::shape) : vml);
    }

    private String shape(Element shape) {
        List<Element> comment = Element.all(shape.inner(), "Row");
        int row = comment.isEmpty() ? 0 : number(comment.get(0));
        int later = comment.isEmpty() ? 0 : shift.edit().later(row);
        if (later < 0) {
            return "";
        }
        if (later >= CellArea.MAX_ROWS) {
            throw new BadInputException("a comment in the sheet's last rows would be pushed off it");
        }
        String inner = Element.replaceText(shape.inner(), Set.of("Row"), old -> Integer.toString(later));
        return shape.withInner(Element.replaceText(inner, Set.of("Anchor"), anchor -> {
                    // The column and the row of each corner, each with an offset.
                    String[] parts = anchor.split(",", -1);
                    if (parts.length != 8) {
                        return anchor;
                    }
                    int top = Integer.parseInt(parts[2].strip());
                    int bottom = Integer.parseInt(parts[6].strip());
                    int step = Math.max(-top, later - row);
                    List<Integer> rows =
                            comment.isEmpty() ? corners(top, bottom, false) : List.of(top + step, bottom + step);
                    parts[2] = parts[2].replaceFirst("\\d+", rows.get(0).toString());
                    parts[6] = parts[6].replaceFirst("\\d+", rows.get(1).toString());
                    return String.join(",", parts);
                }))
                .xml();
    }

    /** A comment goes with its cell. */
    String comments(String xml) {
        return Element.replace(
                xml,
                Set.of("comment", "threadedComment"),
                comment -> CellArea.parse(sheet, comment.attribute("ref"))
                        .map(cell -> shift.edit()
                                .moved(cell)
                                .map(later -> comment.with("ref", later.a1()).xml())
                                .orElse(""))
                        .orElse(comment.xml()));
    }

    private static int number(Element element) {
        return Integer.parseInt(element.text().strip());
    }
}
