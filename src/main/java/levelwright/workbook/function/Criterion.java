package levelwright.workbook.function;

import java.util.List;
import java.util.function.Function;
import levelwright.core.Wildcards;
import levelwright.workbook.CellValue;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.Comparisons;
import levelwright.workbook.value.Context;
import levelwright.workbook.value.Conversions;
import org.jspecify.annotations.Nullable;

/** The condition of SUMIF and its kin: a value, or a text such as {@code ">=10"}, {@code "<>Rare"} or {@code "Gob*"}. */
record Criterion(Context context, String sign, CellValue wanted) {
    /** In a test for equality, a text that spells a number counts as that number. */
    static final Function<CellValue, Object> KEYS = value -> Comparisons.key(asNumber(value));

    private static final List<String> SIGNS = List.of("<>", "<=", ">=", "<", ">", "=");

    /** An empty cell stands for 0. */
    static Criterion of(CellValue given, Context context) {
        if (!(given instanceof CellValue.Text words)) {
            boolean blank = given instanceof CellValue.Blank;
            return new Criterion(
                    context, "", blank ? (context.isGoogle() ? CellValue.Text.EMPTY : CellValue.of(0)) : given);
        }
        String sign =
                SIGNS.stream().filter(words.text()::startsWith).findFirst().orElse("");
        return new Criterion(
                context, sign, typed(words.text().substring(sign.length()), !sign.matches("=?|<>"), context));
    }

    /** What the text would be if it were typed into a cell. */
    private static CellValue typed(String text, boolean isBound, Context context) {
        if (text.equalsIgnoreCase("TRUE") || text.equalsIgnoreCase("FALSE")) {
            return CellValue.of(text.equalsIgnoreCase("TRUE"));
        }
        if (CellValue.ErrorValue.CODES.contains(text)) {
            return new CellValue.ErrorValue(text);
        }
        try {
            return Conversions.numberOrText(text, context);
        } catch (CannotComputeException regional) {
            // A name such as "1-2" matches cells with that text in every region. As a bound, it must be a date.
            if (isBound) {
                throw regional;
            }
            return CellValue.of(text);
        }
    }

    private static CellValue asNumber(CellValue value) {
        double number = value instanceof CellValue.Text words ? Conversions.numberIn(words.text()) : Double.NaN;
        return Double.isNaN(number) ? value : CellValue.of(number);
    }

    /** The key, by {@link #KEYS}, of all the cells that meet it. It is null if they have no one key. */
    @Nullable
    Object onlyKey() {
        boolean plain = !(wanted instanceof CellValue.Text words)
                || (!words.text().isEmpty() && !Wildcards.appearIn(words.text()));
        return plain && (sign.isEmpty() || sign.equals("=")) ? Comparisons.key(wanted) : null;
    }

    boolean isMetBy(CellValue cell) {
        return switch (sign) {
            case "" -> isEqual(asNumber(cell), cell) || (wanted.equals(CellValue.Text.EMPTY) && cell.equals(wanted));
            case "=" -> isEqual(asNumber(cell), cell);
            case "<>" -> !isEqual(cell, cell);
            default ->
                !wanted.equals(CellValue.Text.EMPTY)
                        && Comparisons.areSameKind(cell, wanted)
                        && isWithin(Comparisons.order(cell, wanted));
        };
    }

    private boolean isEqual(CellValue converted, CellValue cell) {
        if (!(wanted instanceof CellValue.Text pattern)) {
            return Comparisons.areSameKind(converted, wanted)
                    && (wanted instanceof CellValue.Numeric
                            ? Comparisons.order(converted, wanted) == 0
                            : converted.equals(wanted));
        }
        return pattern.text().isEmpty()
                ? cell instanceof CellValue.Blank
                : cell instanceof CellValue.Text words && Lookups.fits(words.text(), pattern.text(), context);
    }

    private boolean isWithin(int order) {
        return order == 0 ? sign.endsWith("=") : sign.startsWith(order < 0 ? "<" : ">");
    }
}
