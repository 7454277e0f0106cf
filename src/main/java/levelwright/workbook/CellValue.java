package levelwright.workbook;

import java.math.BigDecimal;
import java.math.MathContext;

/** What a workbook's cell holds, or what its formula gives. */
public sealed interface CellValue {

    /** The digits that a spreadsheet keeps. */
    MathContext DIGITS = new MathContext(15);

    record Numeric(double number) implements CellValue {
        public Numeric {
            number += 0.0; // turns −0 into 0
        }

        /** To the 15 digits that a spreadsheet shows in its formula bar. */
        public BigDecimal decimal() {
            return BigDecimal.valueOf(number).round(DIGITS).stripTrailingZeros();
        }
    }

    record Text(String text) implements CellValue {}

    record Logical(boolean on) implements CellValue {}

    /** An error value, such as {@code #DIV/0!}. */
    record ErrorValue(String code) implements CellValue {}

    record Blank() implements CellValue {
        public static final CellValue VALUE = new Blank();
    }

    /** A result that cannot be computed here, and for which the file has no value that still holds. */
    record Unknown(String reason) implements CellValue {}

    static CellValue of(double number) {
        return Double.isFinite(number) ? new Numeric(number) : new ErrorValue("#NUM!");
    }

    /** As it would be typed or read, with no number format. */
    default String plain() {
        if (this instanceof Numeric numeric) {
            BigDecimal decimal = numeric.decimal();
            return Math.abs(decimal.precision() - decimal.scale()) > 20 ? decimal.toString() : decimal.toPlainString();
        }
        if (this instanceof Logical logical) {
            return logical.on() ? "TRUE" : "FALSE";
        }
        if (this instanceof ErrorValue error) {
            return error.code();
        }
        return this instanceof Text words ? words.text() : this instanceof Unknown ? "unknown" : "";
    }
}
