package levelwright.rpgmaker.formula;

import java.util.Collections;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;
import org.jspecify.annotations.Nullable;

/** A skill's or an item's damage formula, or the reason why we cannot follow it. */
public final class DamageFormula {
    private static final Pattern READING = Pattern.compile("\\b[ab]\\.\\w+(\\(\\d*\\))?|\\bv\\[\\d+]");

    private final String text;
    private final IntToDoubleFunction variableValues;
    private final Expression expression;
    private final @Nullable StatSum sum;
    private final boolean isKnown;
    private final String problem;
    private final Set<Integer> variables;
    private final Set<String> undeclared;
    private final boolean discardsAPart;

    /** {@code variableValues} gives the game's variables, by their numbers. Any text is accepted. */
    public DamageFormula(String text, IntToDoubleFunction variableValues) {
        this.text = text;
        this.variableValues = variableValues;
        FormulaParser parser;
        Expression parsed = Expression.Constant.UNDEFINED;
        String refusal = "";
        try {
            parser = new FormulaParser(text, variableValues);
            parsed = parser.formula();
        } catch (BadInputException e) {
            parser = new FormulaParser("", variableValues);
            refusal = e.reason();
        }
        expression = parsed;
        sum = StatSum.of(parsed);
        isKnown = refusal.isEmpty();
        problem = refusal;
        variables = parser.variables;
        undeclared = parser.undeclared;
        discardsAPart = parser.discardsAPart;
    }

    public String text() {
        return text;
    }

    public boolean isKnown() {
        return isKnown;
    }

    /** Why we cannot follow it, such as "it uses `addState`". Empty if we can. */
    public String problem() {
        return problem;
    }

    /** The numbers of the game's variables that it reads. */
    public Set<Integer> variables() {
        return Collections.unmodifiableSet(variables);
    }

    /** The stats that it names without {@code a.} or {@code b.} in front. */
    public Set<String> undeclared() {
        return Collections.unmodifiableSet(undeclared);
    }

    /** Whether it has several statements, of which only the last counts. */
    public boolean discardsAPart() {
        return discardsAPart;
    }

    /** Never below 0. As in the engine, an error or a result that is no number gives 0. It must be {@linkplain #isKnown known}. */
    public double value(Combatant user, Combatant target, DoubleSupplier random) {
        try {
            double value = sum != null ? sum.value(user, target) : expression.of(user, target, random);
            return value > 0 ? value : 0;
        } catch (Expression.Undeclared.Reached e) {
            return 0;
        }
    }

    /** The text with the numbers that it reads: {@code 24 * 4 - 12 * 2}. */
    public String filledIn(Combatant user, Combatant target) {
        return READING.matcher(text).replaceAll(reading -> {
            DamageFormula part = new DamageFormula(reading.group(), variableValues);
            double value = part.expression.of(user, target, () -> 0);
            if (Double.isNaN(value)) {
                return part.isKnown() ? "undefined" : reading.group();
            }
            return part.expression.types().contains(Expression.Type.BOOLEAN)
                    ? Boolean.toString(value != 0)
                    : Numbers.plain(value);
        });
    }
}
