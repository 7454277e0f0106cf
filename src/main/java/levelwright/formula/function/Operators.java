package levelwright.formula.function;

import levelwright.core.Decimals;
import levelwright.formula.syntax.Operator;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;

/** The operators, for every kind of value. */
final class Operators {

    private Operators() {}

    static double apply(Frame frame, Operator operator, double a, double b) {
        if (operator == Operator.JOIN) {
            return Operands.plain(frame, x -> frame.text(frame.asText(x[0]) + frame.asText(x[1])), a, b);
        }
        if (Packed.isNumber(a) && Packed.isNumber(b)) {
            return onNumbers(operator, a, b);
        }
        return operator.compares()
                ? Operands.plain(frame, x -> compare(frame, operator, x[0], x[1]), a, b)
                : Operands.numeric(frame, x -> onNumbers(operator, x[0], x[1]), a, b);
    }

    /** For any operator but {@code &}. */
    static double onNumbers(Operator operator, double a, double b) {
        return switch (operator) {
            case ADD -> NumberFunctions.finite(Decimals.add(a, b));
            case SUBTRACT -> NumberFunctions.finite(Decimals.add(a, -b));
            case MULTIPLY -> NumberFunctions.finite(a * b);
            case DIVIDE -> b == 0 ? ErrorCause.DIVISION_BY_ZERO.fault() : NumberFunctions.finite(a / b);
            case POWER -> NumberFunctions.power(a, b);
            default -> NumberFunctions.truth(holds(operator, Decimals.compare(a, b)));
        };
    }

    /** Whether a comparison holds, given the sign of the first value less the second. */
    static boolean holds(Operator comparison, int order) {
        return switch (comparison) {
            case EQUAL -> order == 0;
            case UNEQUAL -> order != 0;
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case GREATER -> order > 0;
            case AT_LEAST -> order >= 0;
            default -> throw new IllegalArgumentException(comparison + " is not a comparison");
        };
    }

    /** A spreadsheet puts all text above all numbers, which hides mistakes. Here text is only unequal to a number. */
    private static double compare(Frame frame, Operator operator, double a, double b) {
        if (!Packed.isText(a) && !Packed.isText(b)) {
            return onNumbers(operator, Operands.number(frame, a), Operands.number(frame, b));
        }
        if (!Packed.isNumber(a) && !Packed.isNumber(b)) {
            return NumberFunctions.truth(holds(operator, frame.asText(a).compareToIgnoreCase(frame.asText(b))));
        }
        return operator == Operator.EQUAL || operator == Operator.UNEQUAL
                ? NumberFunctions.truth(operator == Operator.UNEQUAL)
                : Operands.number(frame, Packed.isText(a) ? a : b);
    }
}
