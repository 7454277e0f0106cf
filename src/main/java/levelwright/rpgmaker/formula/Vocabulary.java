package levelwright.rpgmaker.formula;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import levelwright.core.BadInputException;
import levelwright.core.Names;

/** The operators, functions and properties that a damage formula may use. */
final class Vocabulary {
    /** From the loosest binding to the tightest. {@code **} binds tighter still, and to the right. */
    static final List<Set<String>> OPERATORS = List.of(
            Set.of("||"),
            Set.of("&&"),
            Set.of("|"),
            Set.of("^"),
            Set.of("&"),
            Set.of("==", "!=", "===", "!=="),
            Set.of("<", "<=", ">", ">="),
            Set.of("+", "-"),
            Set.of("*", "/", "%"));

    /** {@link StrictMath} gives the same last digit on every machine. */
    static final Map<String, DoubleUnaryOperator> MATH = Map.ofEntries(
            Map.entry("abs", Math::abs),
            Map.entry("floor", Math::floor),
            Map.entry("ceil", Math::ceil),
            Map.entry("round", x -> Math.abs(x) < 1e15 ? Math.copySign((double) Math.round(x), x) : x),
            Map.entry("trunc", x -> x < 0 ? Math.ceil(x) : Math.floor(x)),
            Map.entry("sign", Math::signum),
            Map.entry("sqrt", Math::sqrt),
            Map.entry("cbrt", StrictMath::cbrt),
            Map.entry("exp", StrictMath::exp),
            Map.entry("log", StrictMath::log),
            Map.entry("log10", StrictMath::log10),
            Map.entry(
                    "log2",
                    x -> StrictMath.log(x / Math.scalb(1.0, Math.getExponent(x))) / Math.log(2) + Math.getExponent(x)),
            Map.entry("sin", StrictMath::sin),
            Map.entry("cos", StrictMath::cos),
            Map.entry("tan", StrictMath::tan),
            Map.entry("atan", StrictMath::atan));

    /** The methods of {@code a} and {@code b} that take an id. */
    static final Map<String, Combatant.Reading> METHODS_WITH_ID = Map.of(
            "param", Combatant.Reading.STAT,
            "paramBase", Combatant.Reading.BASE_STAT,
            "elementRate", Combatant.Reading.ELEMENT_RATE,
            "stateRate", Combatant.Reading.STATE_RATE,
            "isStateAffected", Combatant.Reading.HAS_STATE);

    static final Map<String, Combatant.Reading> METHODS = Map.of(
            "hpRate", Combatant.Reading.HP_SHARE,
            "mpRate", Combatant.Reading.MP_SHARE,
            "tpRate", Combatant.Reading.TP_SHARE,
            "isActor", Combatant.Reading.IS_ACTOR,
            "isEnemy", Combatant.Reading.IS_ENEMY,
            "isGuard", Combatant.Reading.IS_GUARDING,
            "isDying", Combatant.Reading.IS_DYING);

    private static final Map<String, Combatant.Reading> PROPERTIES = Map.of(
            "hp", Combatant.Reading.HP,
            "_hp", Combatant.Reading.HP,
            "mp", Combatant.Reading.MP,
            "_mp", Combatant.Reading.MP,
            "tp", Combatant.Reading.TP,
            "_tp", Combatant.Reading.TP,
            "level", Combatant.Reading.LEVEL,
            "_level", Combatant.Reading.LEVEL,
            "_actorId", Combatant.Reading.ACTOR_ID,
            "_enemyId", Combatant.Reading.ENEMY_ID);

    /** Each in the order of its ids. */
    private static final Map<Combatant.Reading, List<String>> NUMBERED = Map.of(
            Combatant.Reading.STAT, List.of("mhp mmp atk def mat mdf agi luk".split(" ", -1)),
            Combatant.Reading.EXTRA_RATE, List.of("hit eva cri cev mev mrf cnt hrg mrg trg".split(" ", -1)),
            Combatant.Reading.SPECIAL_RATE, List.of("tgr grd rec pha mcr tcr pdr mdr fdr exr".split(" ", -1)));

    private Vocabulary() {}

    static Optional<Expression> property(boolean ofUser, String name) {
        for (Map.Entry<Combatant.Reading, List<String>> kind : NUMBERED.entrySet()) {
            if (kind.getValue().contains(name)) {
                return Optional.of(new Expression.Read(
                        ofUser, kind.getKey(), kind.getValue().indexOf(name)));
            }
        }
        return Optional.ofNullable(PROPERTIES.get(name)).map(what -> new Expression.Read(ofUser, what, 0));
    }

    static Expression binary(String operator, Expression left, Expression right) {
        return switch (operator) {
            case "+", "-", "*", "/" -> new Expression.Arithmetic(operator.charAt(0), left, right);
            case "&&", "||" -> new Expression.Logical(operator.equals("&&"), left, right);
            case "%" -> new Expression.Call((x, y) -> x % y, left, right, false);
            case "**" -> new Expression.Call(StrictMath::pow, left, right, false);
            // In JavaScript, a.atk ^ 2 is no power. These three work on the bits of whole numbers.
            case "^" -> new Expression.Call((x, y) -> bits(x) ^ bits(y), left, right, false);
            case "|" -> new Expression.Call((x, y) -> bits(x) | bits(y), left, right, false);
            case "&" -> new Expression.Call((x, y) -> bits(x) & bits(y), left, right, false);
            case "<" -> new Expression.Call((x, y) -> x < y ? 1 : 0, left, right, true);
            case "<=" -> new Expression.Call((x, y) -> x <= y ? 1 : 0, left, right, true);
            case ">" -> new Expression.Call((x, y) -> x > y ? 1 : 0, left, right, true);
            case ">=" -> new Expression.Call((x, y) -> x >= y ? 1 : 0, left, right, true);
            default -> equality(operator, left, right);
        };
    }

    /** We keep true as 1 and undefined as NaN, so a test that could tell those apart is refused. */
    private static Expression equality(String operator, Expression left, Expression right) {
        Set<Expression.Type> types = EnumSet.copyOf(left.types());
        types.addAll(right.types());
        if (operator.length() == 3
                && types.contains(Expression.Type.NUMBER)
                && types.contains(Expression.Type.BOOLEAN)) {
            throw new BadInputException("it compares a number with true or false by " + Names.quote(operator));
        }
        // Two enemies' levels are both undefined, and so equal. A reading is NaN for no other reason.
        boolean mayBothBeUndefined = left.types().contains(Expression.Type.UNDEFINED)
                && right.types().contains(Expression.Type.UNDEFINED);
        if (mayBothBeUndefined && !(left instanceof Expression.Read && right instanceof Expression.Read)) {
            throw new BadInputException("it compares two values that may both be undefined");
        }
        boolean wantsEqual = operator.startsWith("=");
        return new Expression.Call(
                (x, y) -> (x == y || (mayBothBeUndefined && Double.isNaN(x) && Double.isNaN(y))) == wantsEqual ? 1 : 0,
                left,
                right,
                true);
    }

    private static int bits(double number) {
        return (int) (long) (number % 0x1p32);
    }
}
