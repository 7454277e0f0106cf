package levelwright.workbook.rows;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.FormulaText;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.Reference;
import levelwright.workbook.Workbook;
import org.jspecify.annotations.Nullable;

/**
 * What one {@link RowEdit} does to a workbook's references, by Excel's rules.
 *
 * @param workbook any version of the workbook, for the names of its sheets
 * @param tables the Excel tables as they are before the edit
 */
public record RowShift(RowEdit edit, Workbook workbook, List<Workbook.NamedTable> tables) {
    /** The edit that follows this one. */
    public RowShift then(RowEdit next) {
        List<Workbook.NamedTable> later = tables.stream()
                .map(table -> new Workbook.NamedTable(
                        table.name(), moved(table), table.columns(), table.headerRows(), table.totalsRows()))
                .toList();
        return new RowShift(next, workbook, later);
    }

    /** A table takes in the rows that are added beside its data. Refuses what would leave it without a header or data. */
    CellArea moved(Workbook.NamedTable table) {
        CellArea area = table.area();
        CellArea data = table.data();
        if (!edit.deletes()) {
            return edit.moved(area).orElseThrow().spanning(edit.stretched(data).orElseThrow());
        }
        Optional<CellArea> left = edit.moved(data);
        Optional<CellArea> whole = edit.moved(area);
        if (left.isEmpty()) {
            throw new BadInputException("the Excel table " + Names.quote(table.name()) + " in " + area.a1()
                    + " would have no rows left; clear its cells instead, or delete it in your spreadsheet");
        }
        if (whole.orElseThrow().height() - left.get().height() != table.headerRows() + table.totalsRows()) {
            throw new BadInputException("the Excel table " + Names.quote(table.name()) + " in " + area.a1()
                    + " would lose its header or its totals; delete only the rows between them");
        }
        return whole.get();
    }

    /** Where a range goes. One that covers a table's data from top to bottom grows with the table. */
    public Optional<CellArea> range(CellArea area) {
        return range(area, null);
    }

    private Optional<CellArea> range(CellArea area, @Nullable CellAddress reader) {
        for (Workbook.NamedTable table :
                edit.deletes() || area.height() == 1 ? List.<Workbook.NamedTable>of() : tables) {
            CellArea data = table.data();
            boolean coversData = area.overlap(data)
                    .filter(shared -> shared.height() == data.height())
                    .isPresent();
            // A running total in the table's last row covers all the data too, but only by chance.
            if (coversData && (reader == null || !table.area().contains(reader) || reader.row() > data.lastRow())) {
                CellArea whole = moved(table);
                return edit.moved(area)
                        .map(later -> later.spanning(area.withRows(
                                whole.firstRow() + table.headerRows(), whole.lastRow() - table.totalsRows())));
            }
        }
        return edit.moved(area);
    }

    /** The formula of the cell that was at this address, once its references have followed their cells. */
    public String formula(String formula, CellAddress own) {
        return GoogleFormula.changed(formula, text -> rewritten(text, own.sheet(), own, false));
    }

    /** The same for a formula that is in no cell, such as a chart's. {@code sheet} is −1 if it belongs to none. */
    String formula(String formula, int sheet) {
        return rewritten(formula, sheet, null, false);
    }

    /** The same for a defined name, in which a row with no dollar sign is only a distance from the cell that uses it. */
    String fixedRows(String formula, int sheet) {
        return rewritten(formula, sheet, null, true);
    }

    /** False if no copy of the formula on this sheet can read the edited sheet. It saves parsing most formulas. */
    boolean mayReach(String formula, int sheet) {
        return sheet == edit.sheet() || formula.indexOf('!') >= 0;
    }

    private String rewritten(String formula, int sheet, @Nullable CellAddress own, boolean fixedOnly) {
        if (!mayReach(formula, sheet)) {
            return formula;
        }
        List<FormulaText.Token> tokens = FormulaText.of(formula).tokens();
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < tokens.size(); at++) {
            FormulaText.Token token = tokens.get(at);
            Reference reference = token.reference();
            if (reference == null || !isOnEditedSheet(reference, sheet)) {
                text.append(token.text());
            } else if (isOpenEnded(tokens, at) || (fixedOnly && !hasFixedRows(reference))) {
                text.append(byCorner(reference, fixedOnly));
            } else {
                CellArea area = reference.on(edit.sheet());
                CellArea later = range(area, own).orElse(null);
                text.append(
                        later == null
                                ? reference.prefix() + Reference.GONE
                                : later.equals(area) ? token.text() : reference.movedTo(reference.prefix(), later));
            }
        }
        return text.toString();
    }

    private boolean isOnEditedSheet(Reference reference, int ownSheet) {
        if (reference.prefix().isEmpty()) {
            return ownSheet == edit.sheet();
        }
        String[] run = reference.sheetName().split(":", 2);
        if (run.length == 1 || reference.isExternal()) {
            return workbook.sheetIndex(reference.sheetName()) == edit.sheet();
        }
        int one = workbook.sheetIndex(run[0]);
        int other = workbook.sheetIndex(run[1]);
        CellArea area = reference.on(edit.sheet());
        if (Math.min(one, other) <= edit.sheet()
                && edit.sheet() <= Math.max(one, other)
                && !edit.moved(area).equals(Optional.of(area))) {
            throw new BadInputException(
                    "a formula reads " + reference.prefix() + area.a1()
                            + ", the same cells on several sheets, which would no longer line up. Change the rows of all those sheets together in your spreadsheet");
        }
        return false;
    }

    private static boolean hasFixedRows(Reference reference) {
        return reference.first().row().fixed() && reference.last().row().fixed();
    }

    /** Google's {@code A2:A}, which comes as a cell, a colon and a name. It outlasts the loss of its first row. */
    private static boolean isOpenEnded(List<FormulaText.Token> tokens, int at) {
        if (at + 2 >= tokens.size() || !tokens.get(at + 1).text().equals(":")) {
            return false;
        }
        FormulaText.Token end = tokens.get(at + 2);
        return end.text().equals("$")
                || (end.kind() == FormulaText.Kind.NAME && end.text().matches("[A-Za-z]{1,3}"));
    }

    private String byCorner(Reference reference, boolean fixedOnly) {
        ToIntFunction<Reference.Corner> row =
                corner -> fixedOnly && !corner.row().fixed()
                        ? corner.row().index()
                        : edit.nearest(corner.row().index());
        return reference.movedTo(
                reference.prefix(),
                new CellArea(
                        edit.sheet(),
                        row.applyAsInt(reference.first()),
                        reference.first().column().index(),
                        row.applyAsInt(reference.last()),
                        reference.last().column().index()));
    }
}
