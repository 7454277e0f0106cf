package levelwright.workbook;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.OptionalDouble;

/** What a workbook's cell holds, or what its formula gives. */
public sealed interface CellValue extends Operand {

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

    record Text(String text) implements CellValue {
        public static final Text EMPTY = new Text("");
    }

    record Logical(boolean on) implements CellValue {
        public static final Logical TRUE = new Logical(true);
        public static final Logical FALSE = new Logical(false);
    }

    /** An error value, such as {@code #DIV/0!}. */
    record ErrorValue(String code) implements CellValue {
        /** In Excel's order, which is that of their numbers in ERROR.TYPE. */
        public static final List<String> CODES = List.of(
                "#NULL! #DIV/0! #VALUE! #REF! #NAME? #NUM! #N/A #GETTING_DATA #SPILL! #CONNECT! #BLOCKED! #UNKNOWN! #FIELD! #CALC!"
                        .split(" ", -1));

        public static final ErrorValue NULL = new ErrorValue("#NULL!");
        public static final ErrorValue DIV_ZERO = new ErrorValue("#DIV/0!");
        public static final ErrorValue VALUE = new ErrorValue("#VALUE!");
        public static final ErrorValue REF = new ErrorValue("#REF!");
        public static final ErrorValue NAME = new ErrorValue("#NAME?");
        public static final ErrorValue NUM = new ErrorValue("#NUM!");
        public static final ErrorValue NA = new ErrorValue("#N/A");
        public static final ErrorValue SPILL = new ErrorValue("#SPILL!");
        public static final ErrorValue CALC = new ErrorValue("#CALC!");
    }

    record Blank() implements CellValue {
        public static final CellValue VALUE = new Blank();
    }

    /** A result that cannot be computed here, and for which the file has no value that still holds. */
    record Unknown(String reason) implements CellValue {}

    static CellValue of(double number) {
        return Double.isFinite(number) ? new Numeric(number) : ErrorValue.NUM;
    }

    static CellValue of(boolean on) {
        return on ? Logical.TRUE : Logical.FALSE;
    }

    static CellValue of(String text) {
        return new Text(text);
    }

    /** As it would be typed or read, with no number format. */
    default String plain() {
        if (this instanceof Numeric numeric) {
            if (numeric.number() == (int) numeric.number()) {
                return Integer.toString((int) numeric.number());
            }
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

    default OptionalDouble asNumber() {
        return this instanceof Numeric numeric ? OptionalDouble.of(numeric.number()) : OptionalDouble.empty();
    }
}
