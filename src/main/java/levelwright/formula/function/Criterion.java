package levelwright.formula.function;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import levelwright.core.Decimals;
import levelwright.core.Wildcards;
import levelwright.formula.WorkBudget;
import levelwright.formula.syntax.Operator;
import levelwright.formula.value.Packed;

/** The condition of SUMIF or COUNTIF: a value, or a text such as {@code ">=10"}, {@code "<>Rare"} or {@code "Gob*"}. */
record Criterion(Operator comparison, String text, OptionalDouble number) {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?%?");
    private static final List<String> SIGNS = List.of("<>", "<=", ">=", "<", ">", "=");

    static Criterion of(Frame frame, double value) {
        if (!Packed.isText(value)) {
            return new Criterion(Operator.EQUAL, "", OptionalDouble.of(Operands.number(frame, value)));
        }
        String written = frame.pool().textOf(value);
        String sign = SIGNS.stream().filter(written::startsWith).findFirst().orElse("");
        Operator comparison = Objects.requireNonNullElse(Operator.of(sign), Operator.EQUAL);
        String rest = written.substring(sign.length());
        String digits = rest.strip();
        if (!NUMBER.matcher(digits).matches()) {
            return new Criterion(comparison, rest, OptionalDouble.empty());
        }
        double number = Double.parseDouble(digits.replace("%", "")) / (digits.endsWith("%") ? 100 : 1);
        return new Criterion(comparison, rest, OptionalDouble.of(number));
    }

    /** The cell holds a number, a text or a blank. */
    boolean isMetBy(Frame frame, double cell) {
        if (number.isPresent() || Packed.isNumber(cell)) {
            return (number.isPresent() && Packed.isNumber(cell))
                    ? Operators.holds(comparison, Decimals.compare(cell, number.getAsDouble()))
                    : comparison == Operator.UNEQUAL;
        }
        String words = frame.asText(cell);
        if (comparison == Operator.EQUAL || comparison == Operator.UNEQUAL) {
            boolean equal = Packed.isText(cell) ? fits(words, text, frame.work()) : text.isEmpty();
            return equal == (comparison == Operator.EQUAL);
        }
        return Packed.isText(cell) && Operators.holds(comparison, words.compareToIgnoreCase(text));
    }

    static boolean fits(String words, String pattern, WorkBudget work) {
        return Wildcards.match(words, pattern, () -> work.spend(1));
    }
}
