package levelwright.rpgmaker.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;

/** Parses the JavaScript that reads and calculates. It refuses all else, since that may call a plugin or change the fight. */
final class FormulaParser {
    private static final int MAX_LENGTH = 2000;
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)[\\s\\p{Zs}]+|//[^\\n\\r\\p{Zl}\\p{Zp}]*|/\\*.*?\\*/|((?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?[\\w$]*|[\\w$]+|[=!]==?|[<>]=|\\*\\*|&&|\\|\\||\\+\\+|--|.)");
    /** With a 0 in front, JavaScript reads a number as octal. */
    private static final Pattern NUMBER = Pattern.compile("((0|[1-9]\\d*)(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");

    private static final Set<String> PREFIXES = Set.of("-", "+", "!");

    final Set<Integer> variables = new TreeSet<>();
    /** The stats that it names without an owner. */
    final Set<String> undeclared = new TreeSet<>();

    boolean discardsAPart;

    private final List<String> tokens;
    private final IntToDoubleFunction variableValues;
    private int at;
    private int depth;

    FormulaParser(String text, IntToDoubleFunction variableValues) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException(Numbers.fill("it is longer than the limit of {} characters", MAX_LENGTH));
        }
        this.variableValues = variableValues;
        tokens = TOKEN.matcher(text)
                .results()
                .map(token -> token.group(1))
                .filter(Objects::nonNull)
                .toList();
    }

    Expression formula() {
        return statements("").orElse(Expression.Constant.UNDEFINED);
    }

    /** A program's value is that of its last statement. Empty if there is none. */
    private Optional<Expression> statements(String end) {
        Optional<Expression> all = Optional.empty();
        while (!take(end)) {
            Optional<Expression> next = statement();
            if (all.isPresent() && next.isPresent()) {
                discardsAPart = true;
                all = Optional.of(new Expression.Call((earlier, last) -> last, all.get(), next.get(), false));
            } else if (next.isPresent()) {
                all = next;
            }
        }
        return all;
    }

    private Optional<Expression> statement() {
        if (take(";")) {
            return Optional.empty();
        }
        if (take("{")) {
            return nested(() -> statements("}"));
        }
        if (take("if")) {
            expect("(");
            Expression test = expression();
            expect(")");
            Expression then = branch();
            return Optional.of(
                    new Expression.Choice(test, then, take("else") ? branch() : Expression.Constant.UNDEFINED));
        }
        Expression value = expression();
        if (!take(";") && !next().equals("}") && !next().isEmpty()) {
            throw unexpected();
        }
        return Optional.of(value);
    }

    private Expression branch() {
        return nested(this::statement).orElse(Expression.Constant.UNDEFINED);
    }

    private Expression expression() {
        return nested(() -> {
            Expression test = binary(0);
            if (!take("?")) {
                return test;
            }
            Expression then = expression();
            expect(":");
            return new Expression.Choice(test, then, expression());
        });
    }

    private Expression binary(int level) {
        if (level == Vocabulary.OPERATORS.size()) {
            return power();
        }
        Expression left = binary(level + 1);
        while (Vocabulary.OPERATORS.get(level).contains(next())) {
            String operator = tokens.get(at++);
            left = Vocabulary.binary(operator, left, binary(level + 1));
        }
        return left;
    }

    /** JavaScript refuses {@code -2 ** 2}, so a power does not start with a sign. */
    private Expression power() {
        if (PREFIXES.contains(next())) {
            return prefixed();
        }
        Expression base = primary();
        return take("**") ? Vocabulary.binary("**", base, nested(this::power)) : base;
    }

    private Expression prefixed() {
        if (!PREFIXES.contains(next())) {
            return primary();
        }
        String prefix = tokens.get(at++);
        Expression operand = nested(this::prefixed);
        return prefix.equals("!")
                ? new Expression.Call((x, y) -> Expression.isTrue(x) ? 0 : 1, operand, number(0), true)
                : Vocabulary.binary("*", operand, number(prefix.equals("-") ? -1 : 1));
    }

    private Expression primary() {
        String token = next();
        if (take("(")) {
            Expression inner = expression();
            expect(")");
            return inner;
        }
        if (NUMBER.matcher(token).matches()) {
            at++;
            return number(Double.parseDouble(token));
        }
        if (take("true") || take("false")) {
            return new Expression.Constant(token.equals("true") ? 1 : 0, Expression.Type.BOOLEAN);
        }
        if (take("a") || take("b")) {
            expect(".");
            return member(token.equals("a"));
        }
        if (take("Math")) {
            expect(".");
            return math();
        }
        if (take("v")) {
            return variable(id("[", "]"));
        }
        if (take("$gameVariables")) {
            expect(".");
            expect("value");
            return variable(id("(", ")"));
        }
        if (Vocabulary.property(true, token).isEmpty()) {
            throw unexpected();
        }
        undeclared.add(tokens.get(at++));
        return new Expression.Undeclared();
    }

    private Expression variable(int id) {
        variables.add(id);
        return number(variableValues.applyAsDouble(id));
    }

    private Expression member(boolean ofUser) {
        String name = next();
        Optional<Expression> property = Vocabulary.property(ofUser, name);
        Combatant.Reading plain = Vocabulary.METHODS.get(name);
        Combatant.Reading withId = Vocabulary.METHODS_WITH_ID.get(name);
        if (property.isEmpty() && plain == null && withId == null) {
            throw unexpected();
        }
        at++;
        if (withId != null) {
            int id = id("(", ")");
            if (name.startsWith("param") && id > 7) {
                throw new BadInputException("it reads stat " + id + ", and the stats go from 0 to 7");
            }
            return new Expression.Read(ofUser, withId, id);
        }
        if (plain != null) {
            expect("(");
            expect(")");
            return new Expression.Read(ofUser, plain, 0);
        }
        return property.orElseThrow();
    }

    private Expression math() {
        String name = next();
        if (take("PI") || take("E")) {
            return number(name.equals("PI") ? Math.PI : Math.E);
        }
        DoubleUnaryOperator ofOne = Vocabulary.MATH.get(name);
        if (ofOne == null && !name.matches("min|max|pow|random|randomInt")) {
            throw unexpected();
        }
        at++;
        List<Expression> given = arguments();
        int needed = name.equals("pow") ? 2 : name.equals("random") ? 0 : 1;
        if (name.matches("min|max") ? given.isEmpty() : given.size() != needed) {
            throw new BadInputException("it gives " + Names.quote("Math." + name) + " the wrong number of values");
        }
        if (ofOne != null) {
            return new Expression.Call((x, y) -> ofOne.applyAsDouble(x), given.get(0), number(0), false);
        }
        DoubleBinaryOperator extreme = name.equals("min") ? Math::min : Math::max;
        return switch (name) {
            case "random" -> new Expression.Random();
            case "randomInt" ->
                new Expression.Call((x, y) -> Math.floor(x * y), given.get(0), new Expression.Random(), false);
            case "pow" -> Vocabulary.binary("**", given.get(0), given.get(1));
            default ->
                given.stream()
                        .reduce(
                                number(name.equals("min") ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY),
                                (left, right) -> new Expression.Call(extreme, left, right, false));
        };
    }

    private List<Expression> arguments() {
        expect("(");
        List<Expression> given = new ArrayList<>();
        while (!take(")")) {
            if (!given.isEmpty()) {
                expect(",");
            }
            given.add(expression());
        }
        return given;
    }

    private int id(String open, String close) {
        expect(open);
        if (!next().matches("0|[1-9]\\d{0,5}")) {
            throw unexpected();
        }
        int id = Integer.parseInt(tokens.get(at++));
        expect(close);
        return id;
    }

    private static Expression number(double value) {
        return new Expression.Constant(value, Expression.Type.NUMBER);
    }

    private <T> T nested(Supplier<T> part) {
        if (++depth > Limits.NESTING) {
            throw new BadInputException(Numbers.fill("it is nested deeper than the limit of {}", Limits.NESTING));
        }
        T parsed = part.get();
        depth--;
        return parsed;
    }

    /** Empty at the end. */
    private String next() {
        return at < tokens.size() ? tokens.get(at) : "";
    }

    private boolean take(String token) {
        boolean found = next().equals(token);
        at += found ? 1 : 0;
        return found;
    }

    private void expect(String token) {
        if (!take(token)) {
            throw unexpected();
        }
    }

    private BadInputException unexpected() {
        return new BadInputException(next().isEmpty() ? "it ends too soon" : "it uses " + Names.quote(next()));
    }
}
