package levelwright.formula.syntax;

import org.jspecify.annotations.Nullable;

/** The signs that stand between two values. Those of a higher rank bind tighter. */
public enum Operator {
    EQUAL(0),
    UNEQUAL(0),
    LESS(0),
    AT_MOST(0),
    GREATER(0),
    AT_LEAST(0),
    ADD(1),
    SUBTRACT(1),
    MULTIPLY(2),
    DIVIDE(2),
    POWER(3);

    private final int precedence;

    Operator(int precedence) {
        this.precedence = precedence;
    }

    int precedence() {
        return precedence;
    }

    /** The typeset signs are taken too, because formulas get pasted from design documents. */
    public static @Nullable Operator of(Token token) {
        return switch (token.text()) {
            case "=" -> EQUAL;
            case "<>", "≠" -> UNEQUAL;
            case "<" -> LESS;
            case "<=", "≤" -> AT_MOST;
            case ">" -> GREATER;
            case ">=", "≥" -> AT_LEAST;
            case "+" -> ADD;
            case "-", "−" -> SUBTRACT;
            case "*", "×" -> MULTIPLY;
            case "/", "÷" -> DIVIDE;
            case "^" -> POWER;
            default -> null;
        };
    }
}
