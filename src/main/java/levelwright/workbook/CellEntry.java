package levelwright.workbook;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.Numbers;
import levelwright.core.Rational;

/** What is typed into a cell: a constant, or else a formula without its equals sign. */
public record CellEntry(CellValue value, String formula) {
    public static final CellEntry EMPTY = of(CellValue.Blank.VALUE);

    private static final int LONGEST_FORMULA = 8192;

    private static final Pattern PLAIN_NUMBER = Pattern.compile("[-+]?\\d{1,400}(\\.\\d{1,400})?([eE][-+]?\\d{1,3})?");
    private static final Pattern MEANT_AS_NUMBER = Pattern.compile("[-+−]?[.,]?\\d[\\d.,/ ]*%?");

    private static final Pattern NOT_TEXT =
            Pattern.compile("(?is)[='].*|true|false|" + PLAIN_NUMBER + "|" + MEANT_AS_NUMBER);

    public static CellEntry of(CellValue value) {
        return new CellEntry(value, "");
    }

    public static CellEntry ofFormula(String formula) {
        return new CellEntry(CellValue.Blank.VALUE, formula);
    }

    /** Reads it as a spreadsheet would: "=" starts a formula, "25%" is 0.25, and an apostrophe keeps anything as text. */
    public static CellEntry parse(String typed) {
        String text = typed.strip();
        int longest = text.startsWith("=") ? LONGEST_FORMULA : WorkbookLimits.CELL_TEXT;
        if (text.length() > longest) {
            throw new BadInputException(
                    Numbers.fill("this is longer than the {} characters that a spreadsheet allows here", longest));
        }
        if (text.equals("=")) {
            throw new BadInputException("there is no formula after the `=`");
        }
        if (text.startsWith("=")) {
            return ofFormula(text.substring(1).strip());
        }
        return of(typed.startsWith("'") ? new CellValue.Text(typed.substring(1)) : constant(text));
    }

    private static CellValue constant(String text) {
        if (PLAIN_NUMBER.matcher(text).matches()) {
            double number = Double.parseDouble(text);
            if (Double.isInfinite(number)) {
                throw new BadInputException(Names.quote(text) + " is larger than a cell can hold");
            }
            return new CellValue.Numeric(number);
        }
        if (MEANT_AS_NUMBER.matcher(text).matches()) {
            Rational number = NumberReader.read(text.replace("%", ""));
            Rational exact = text.endsWith("%") ? number.dividedBy(Rational.of(100)) : number;
            return new CellValue.Numeric(
                    exact.decimal().map(BigDecimal::doubleValue).orElseGet(exact::toDouble));
        }
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return new CellValue.Logical(text.equalsIgnoreCase("true"));
        }
        return text.isEmpty() ? CellValue.Blank.VALUE : new CellValue.Text(text);
    }

    public boolean isFormula() {
        return !formula.isEmpty();
    }

    /** What it becomes once it is copied this far down and to the right. An error value can be typed only as a formula. */
    public CellEntry copied(int rows, int columns) {
        if (value instanceof CellValue.ErrorValue error) {
            return ofFormula(error.code());
        }
        return new CellEntry(
                value,
                GoogleFormula.changed(formula, text -> FormulaText.of(text).copied(rows, columns)));
    }

    /** The text that {@link #parse} reads back, with a number to 15 digits. */
    public String typed() {
        if (isFormula()) {
            return "=" + formula;
        }
        String text = value.plain();
        boolean couldBeMisread = value instanceof CellValue.Text
                && (text.isEmpty()
                        || !text.equals(text.strip())
                        || NOT_TEXT.matcher(text).matches());
        return couldBeMisread ? "'" + text : text;
    }
}
