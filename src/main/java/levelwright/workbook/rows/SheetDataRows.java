package levelwright.workbook.rows;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.FormulaText;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.Reference;

/** Moves the rows in one worksheet's {@code sheetData}, and the references in its formulas. */
final class SheetDataRows {
    /** A formula that the file writes once, for the first of many cells. */
    private record Shared(CellAddress first, FormulaText text) {}

    private static final Set<String> FORMULA = Set.of("f");

    private final RowShift shift;
    private final RowEdit edit;
    private final int sheet;
    private final boolean arraysSpill;

    /** Copies that lie on both sides of the edit are no longer alike, so each gets a text of its own. */
    private final Map<String, Shared> unshared = new HashMap<>();

    /** The rows whose look the new ones take, by their earlier number. */
    private final Map<Integer, Element> models = new HashMap<>();

    /** The columns in which a formula of Google's was deleted, which the next row may go on spilling from. */
    private final Set<Integer> lostSpills = new HashSet<>();

    private int row = -1;
    private int column;
    private boolean changed;

    private SheetDataRows(RowShift shift, int sheet, boolean arraysSpill) {
        this.shift = shift;
        this.sheet = sheet;
        this.arraysSpill = arraysSpill;
        edit = shift.edit();
    }

    /** {@code arraysSpill} says that every array formula does, as in Google Sheets, and not only those that are marked. */
    static String moved(String xml, RowShift shift, int sheet, boolean arraysSpill) {
        SheetDataRows rows = new SheetDataRows(shift, sheet, arraysSpill);
        String moved = Element.replace(xml, "row", rows::row);
        return sheet == shift.edit().sheet() ? moved + rows.newRows() : rows.changed ? moved : xml;
    }

    private String row(Element element) {
        String number = element.attribute("r");
        row = number.isEmpty() ? row + 1 : Integer.parseInt(number) - 1;
        column = -1;
        Element moved = element.withInner(Element.replace(element.inner(), "c", this::cell));
        if (sheet != edit.sheet()) {
            return moved.xml();
        }
        if (!edit.deletes() && row >= edit.model(0) && row <= edit.model(edit.count() - 1)) {
            models.put(row, element);
        }
        int later = edit.later(row);
        if (later >= CellArea.MAX_ROWS && !Element.all(element.inner(), "v").isEmpty()) {
            throw new BadInputException("the cells in the sheet's last rows would be pushed off it");
        }
        String added = row < edit.start() ? "" : newRows();
        return added
                + (later < 0 || later >= CellArea.MAX_ROWS
                        ? ""
                        : moved.with("r", later + 1).xml());
    }

    /** They are given once. Each has the height and the cell styles of its model, and is never hidden. */
    private String newRows() {
        StringBuilder rows = new StringBuilder();
        for (int offset = 0; offset < edit.count() && !models.isEmpty(); offset++) {
            Element model = models.get(edit.model(offset));
            int added = edit.start() + offset;
            if (model != null) {
                column = -1;
                String cells = Element.replace(model.inner(), "c", cell -> {
                    String name = new CellAddress(sheet, added, nextColumn(cell)).a1();
                    String style = cell.attribute("s");
                    return style.isEmpty()
                            ? ""
                            : new Element(cell.tag(), "", null)
                                    .with("s", style)
                                    .with("r", name)
                                    .xml();
                });
                rows.append(model.withInner(cells)
                        .with("r", added + 1)
                        .without("hidden")
                        .without("collapsed")
                        .xml());
            }
        }
        models.clear();
        return rows.toString();
    }

    private int nextColumn(Element cell) {
        column = CellAddress.columnOf(cell.attribute("r"), column);
        return column;
    }

    private String cell(Element cell) {
        CellAddress address = new CellAddress(sheet, row, nextColumn(cell));

        Element moved = cell.inner().indexOf('f') < 0
                ? cell
                : cell.withInner(Element.replace(
                        cell.inner(),
                        FORMULA,
                        formula ->
                                formula(formula, address, !cell.attribute("cm").isEmpty())));
        int later = sheet == edit.sheet() ? edit.later(row) : row;
        return (later == row
                        ? moved
                        : moved.with("r", address.plus(later - row, 0).a1()))
                .xml();
    }

    /** {@code marked} says that its cell has the mark that Excel gives a spill. */
    private String formula(Element element, CellAddress address, boolean marked) {
        String type = element.attribute("t");
        String text = element.text();
        Element own = element;
        if (type.equals("shared")) {
            String group = element.attribute("si");
            if (!text.isBlank() && shift.mayReach(text, sheet)) {
                unshared.putIfAbsent(group, new Shared(address, FormulaText.of(text)));
            }
            Shared shared = unshared.get(group);
            if (shared == null) {
                return element.xml();
            }
            CellAddress first = shared.first();
            text = text.isBlank() ? shared.text().copied(row - first.row(), column - first.column()) : text;
            own = element.without("t").without("si").without("ref");
        } else if (sheet == edit.sheet() && (type.equals("array") || type.equals("dataTable"))) {
            own = array(element, address, (marked || arraysSpill) && type.equals("array"));
        }
        if (sheet == edit.sheet() && edit.deletes()) {
            checkGoogleSpill(text, address);
        }
        String moved = shift.formula(text, address);
        changed |= !moved.equals(text);
        return own.withText(earlier -> moved).xml();
    }

    private Element array(Element formula, CellAddress address, boolean spills) {
        CellArea area = CellArea.parse(sheet, formula.attribute("ref")).orElse(CellArea.of(address));
        Optional<CellArea> later = edit.moved(area);
        if (later.isEmpty()) {
            return formula;
        }
        if (!spills && edit.cuts(area)) {
            throw new BadInputException("that would change a part of the array formula in " + area.a1()
                    + ", which Excel does not allow either; change the formula in your spreadsheet first");
        }
        if (edit.later(address.row()) < 0) {
            throw lostSpill(address);
        }
        return formula.with("ref", later.get().a1()).changed(List.of("r1", "r2"), input -> {
            String moved = shift.formula(input, sheet);
            if (moved.equals(Reference.GONE)) {
                throw new BadInputException(input + " is an input of the what-if data table in " + area.a1()
                        + "; delete that in your spreadsheet first");
            }
            return moved;
        });
    }

    private void checkGoogleSpill(String formula, CellAddress address) {
        if (GoogleFormula.of(formula).isEmpty()) {
            return;
        }
        boolean spilled = GoogleFormula.isSpilled(formula);
        if (edit.later(row) < 0 && !spilled) {
            lostSpills.add(column);
        } else if (spilled && row == edit.start() + edit.count() && lostSpills.contains(column)) {
            throw lostSpill(address.plus(-edit.count(), 0));
        }
    }

    private static BadInputException lostSpill(CellAddress first) {
        return new BadInputException(
                "the formula in " + first.a1()
                        + " fills the rows under it, and they would lose it; delete them too, or clear this row's other cells instead");
    }
}
