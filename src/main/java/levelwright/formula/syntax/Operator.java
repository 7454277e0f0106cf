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
    JOIN(1),
    ADD(2),
    SUBTRACT(2),
    MULTIPLY(3),
    DIVIDE(3),
    POWER(4);

    private final int precedence;

    Operator(int precedence) {
        this.precedence = precedence;
    }

    public boolean compares() {
        return precedence == 0;
    }

    int precedence() {
        return precedence;
    }

    /** The typeset signs are taken too, because formulas get pasted from design documents. */
    public static @Nullable Operator of(Token token) {
        return of(token.text());
    }

    public static @Nullable Operator of(String sign) {
        return switch (sign) {
            case "=" -> EQUAL;
            case "<>", "≠" -> UNEQUAL;
            case "<" -> LESS;
            case "<=", "≤" -> AT_MOST;
            case ">" -> GREATER;
            case ">=", "≥" -> AT_LEAST;
            case "&" -> JOIN;
            case "+" -> ADD;
            case "-", "−" -> SUBTRACT;
            case "*", "×" -> MULTIPLY;
            case "/", "÷" -> DIVIDE;
            case "^" -> POWER;
            default -> null;
        };
    }
}
