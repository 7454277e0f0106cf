package levelwright.workbook;

import org.jspecify.annotations.Nullable;

/**
 * A cell that holds something.
 *
 * @param value a constant, or a formula's saved result; blank if the file saved none
 * @param formula without its equals sign; empty for a constant
 * @param array the cells that share one array formula, if this is one of them
 */
public record SheetCell(
        CellAddress address,
        CellValue value,
        String formula,
        @Nullable ArrayRange array,
        CellStyle style) {
    /** Stands for the formula of a what-if data table, which a file describes in another way. */
    public static final String DATA_TABLE = "TABLE()";

    public boolean isFormula() {
        return !formula.isEmpty();
    }

    /** Whether it is a number that was typed, and not computed. */
    public boolean isTypedNumber() {
        return !isFormula() && value instanceof CellValue.Numeric;
    }

    public SheetCell withValue(CellValue other) {
        return new SheetCell(address, other, formula, array, style);
    }

    public CellEntry entry() {
        return isFormula() ? CellEntry.ofFormula(formula) : CellEntry.of(value);
    }

    /** The cells of its array formula, or else itself. */
    public CellArea filled() {
        return array == null ? CellArea.of(address) : array.area();
    }

    public boolean spills() {
        return array != null && array.spills();
    }

    /** Whether it belongs to an array formula that starts in another cell. */
    public boolean continuesArray() {
        return array != null
                && (address.row() != array.area().firstRow()
                        || address.column() != array.area().firstColumn());
    }

    /** Whether both have one formula of their own, whatever its size and its saved result. */
    public boolean hasFormulaOf(SheetCell other) {
        return formula.equals(other.formula) && !continuesArray() && !other.continuesArray();
    }

    /** A text that is the same for every copy of its formula, whatever its spaces. */
    public String pattern() {
        return FormulaText.of(formula)
                .rewritten(token -> token.reference() != null
                        ? token.reference().relativeTo(address)
                        : token.text().isBlank() ? "" : token.text());
    }
}
