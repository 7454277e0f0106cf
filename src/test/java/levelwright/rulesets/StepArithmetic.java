package levelwright.rulesets;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.table.Step;

/**
 * Works out a step of an explanation from its text, as a designer with a calculator would. It shares no code with the
 * rulesets. The numbers in the text are rounded, so each stands for an interval: 47.619 is 47.6185 to 47.6195.
 */
final class StepArithmetic {
    enum Verdict {
        RIGHT,
        WRONG,
        /** The working is prose, or needs something that it does not show, such as a lookup table. */
        NOT_ARITHMETIC
    }

    private static final String NUMBER = "[−-]?\\d+(?:,\\d{3})*(?:\\.\\d+)?(?:[eE][+−-]\\d+)?";
    private static final Pattern WHOLE_TEXT_NUMBER = Pattern.compile(NUMBER);
    private static final Pattern OPERATOR = Pattern.compile("[×÷+^*√]| [−/-] | div |% of ");
    private static final Pattern TOKEN = Pattern.compile(NUMBER + "(?:/\\d+)?|% of|[A-Z]+\\(|[A-Za-z][\\w.'-]*|\\S");

    /** A remark in brackets, or a number that is part of a label, as in "100 XP for a foe of level 1". */
    private static final Pattern REMARK = Pattern.compile(" \\((?=[^()]*[a-z])(?![^()]* (?:[×÷+−*/-]|div) )[^()]*\\)"
            + "| (?:for (?:a foe of )?level|at the multiples of) \\d+| of [\\d,]+ new points");

    /** These steps quote a sum to say why it does not apply. */
    private static final Pattern QUOTES_OTHER_WORKING =
            Pattern.compile("Set by hand, instead of|The routine does not raise it");

    private static final Pattern NEGATIVE_BONUS = Pattern.compile("−[\\d,.]+(?=, which counts only as a bonus)");
    private static final Pattern CLAUSE_END = Pattern.compile("[;:.] |\\.$");
    private static final Pattern FORMULA = Pattern.compile(" [*/-] |[A-Z]{2}\\(|_|^\\D* = ");
    private static final Pattern LIMIT =
            Pattern.compile("(at least|but never below|at most|but the limit is) (" + NUMBER + ")");
    private static final Pattern WITHIN = Pattern.compile("kept within (" + NUMBER + ") and (" + NUMBER + ")");
    private static final Pattern EACH = Pattern.compile("at (" + NUMBER + "%) each");

    private StepArithmetic() {}

    /** A working that starts with an operator, such as "× 1.05", continues from the outcome of the step before. */
    static boolean continues(Step step) {
        return step.working().startsWith("× ") || step.working().startsWith("+ ");
    }

    static Verdict check(Step step, String outcomeBefore) {
        if (!WHOLE_TEXT_NUMBER.matcher(step.outcome()).matches()
                || QUOTES_OTHER_WORKING.matcher(step.working()).lookingAt()) {
            return Verdict.NOT_ARITHMETIC;
        }
        try {
            Optional<String> sum = CLAUSE_END
                    .splitAsStream(REMARK.matcher(
                                    NEGATIVE_BONUS.matcher(step.working()).replaceAll("0"))
                            .replaceAll(""))
                    .filter(clause -> OPERATOR.matcher(clause).find())
                    .reduce((earlier, later) -> later);
            if (sum.isEmpty()) {
                return Verdict.NOT_ARITHMETIC;
            }
            String text = continues(step) ? outcomeBefore + " " + sum.get() : sum.get();
            Optional<Interval> value = isFormula(text)
                    ? Optional.of(new Parser(text.substring(text.lastIndexOf('=') + 1), true).all())
                    : evaluate(text);
            return value.filter(Interval.shown(step.outcome())::overlaps).isPresent() ? Verdict.RIGHT : Verdict.WRONG;
        } catch (NotArithmeticException e) {
            return Verdict.NOT_ARITHMETIC;
        }
    }

    /** A designer's own formula is shown as "formula = the same with its numbers filled in". */
    private static boolean isFormula(String text) {
        return FORMULA.matcher(text).find();
    }

    /** Reads "sum = result, qualifier, qualifier". It is empty if the sum does not give the result that it states. */
    private static Optional<Interval> evaluate(String text) {
        String[] parts = text.split(", ", -1);
        String[] sides = parts[0].split(" = ", 2);
        Interval value = new Parser(sides[0], false).all();
        if (sides.length == 2) {
            Interval stated = new Parser(sides[1], false).all();
            if (!value.overlaps(stated)) {
                return Optional.empty();
            }
            value = stated;
        }
        for (int i = 1; i < parts.length; i++) {
            value = qualify(value, parts[i]);
        }
        return Optional.of(value);
    }

    private static Interval qualify(Interval value, String qualifier) {
        Matcher limit = LIMIT.matcher(qualifier);
        if (limit.matches()) {
            Interval bound = Interval.shown(limit.group(2));
            return switch (limit.group(1)) {
                case "at most" -> value.combine(bound, Math::min);
                case "but the limit is" -> bound;
                default -> value.combine(bound, Math::max);
            };
        }
        Matcher within = WITHIN.matcher(qualifier);
        if (within.matches()) {
            return value.clamp(Interval.shown(within.group(1)), Interval.shown(within.group(2)));
        }
        Matcher each = EACH.matcher(qualifier);
        if (each.matches()) {
            return value.times(new Parser(each.group(1), false).all());
        }
        if (qualifier.startsWith("+ ")) {
            return value.combine(new Parser(qualifier.substring(2), false).all(), Double::sum);
        }
        return switch (qualifier) {
            case "rounded down" -> value.floor();
            case "rounded up" -> value.ceiling();
            case "rounded" -> value.round();

            case "which counts only as a bonus", "both without failure chances" -> value;
            default -> throw new NotArithmeticException();
        };
    }

    private record Interval(double low, double high) {
        /** The error of double arithmetic, so that 0.7 × 90 rounds down to 63. */
        private static final double NOISE = 1e-9;

        /** Simple XP computes in 32 bits, as its game does, which holds about seven digits. */
        private static final double FLOAT_NOISE = 2e-7;

        static Interval exactly(double value) {
            return new Interval(value, value);
        }

        /** An explanation shows whole numbers in full, and others to three decimals or, below 1, to four digits. */
        static Interval shown(String text) {
            BigDecimal number = decimal(text);
            boolean exponent = text.contains("e") || text.contains("E");
            if (!exponent && number.scale() == 0) {
                return exactly(number.doubleValue());
            }
            int digits = Math.abs(number.doubleValue()) <= 1e-6 ? 1 : 4;
            int usualDecimals = Math.abs(number.doubleValue()) < 1 ? number.scale() - number.precision() + digits : 3;
            double half = Math.pow(10, -(exponent ? number.scale() : Math.max(number.scale(), usualDecimals))) / 2;
            return new Interval(number.doubleValue() - half, number.doubleValue() + half);
        }

        static BigDecimal decimal(String text) {
            return new BigDecimal(text.replace(",", "").replace('−', '-'));
        }

        boolean overlaps(Interval other) {
            double noise = FLOAT_NOISE * Math.max(Math.abs(low), Math.abs(high)) + NOISE;
            return low - noise <= other.high && other.low <= high + noise;
        }

        /** For an operation that only rises or only falls in each argument. */
        Interval combine(Interval other, DoubleBinaryOperator operation) {
            double a = operation.applyAsDouble(low, other.low);
            double b = operation.applyAsDouble(low, other.high);
            double c = operation.applyAsDouble(high, other.low);
            double d = operation.applyAsDouble(high, other.high);
            double[] corners = {a, b, c, d};
            Arrays.sort(corners);
            return new Interval(corners[0], corners[3]);
        }

        Interval map(DoubleUnaryOperator rising) {
            return new Interval(rising.applyAsDouble(low), rising.applyAsDouble(high));
        }

        Interval times(Interval other) {
            return combine(other, (a, b) -> a * b);
        }

        Interval dividedBy(Interval other) {
            return combine(other, (a, b) -> a / b);
        }

        Interval clamp(Interval least, Interval most) {
            return combine(least, Math::max).combine(most, Math::min);
        }

        Interval floor() {
            return map(x -> Math.floor(x + NOISE));
        }

        Interval ceiling() {
            return map(x -> Math.ceil(x - NOISE));
        }

        Interval round() {
            return map(x -> Math.copySign(Math.floor(Math.abs(x) + 0.5 + NOISE), x));
        }

        Interval truncate() {
            return map(x -> Math.copySign(Math.floor(Math.abs(x) + NOISE), x));
        }
    }

    /** A recursive descent parser. In prose, the words around a number are its label; in a formula they are unknowns. */
    private static final class Parser {
        private final List<String> tokens;
        private final boolean formula;
        private int position;

        Parser(String text, boolean formula) {
            this.formula = formula;
            tokens = TOKEN.matcher(text)
                    .results()
                    .map(MatchResult::group)
                    .filter(token -> formula || token.equals("div") || !Character.isLetter(token.charAt(0)))
                    .toList();
        }

        Interval all() {
            Interval value = sum();
            if (position < tokens.size()) {
                throw new NotArithmeticException();
            }
            return value;
        }

        private Interval sum() {
            Interval value = product();
            while (true) {
                if (accept("+")) {
                    value = value.combine(product(), Double::sum);
                } else if (accept("−", "-")) {
                    value = value.combine(product(), (a, b) -> a - b);
                } else {
                    return value;
                }
            }
        }

        private Interval product() {
            Interval value = power();
            while (true) {
                if (accept("×", "*")) {
                    value = value.times(power());
                } else if (accept("% of")) {
                    value = value.times(power()).map(x -> x / 100);
                } else if (accept("÷", "/")) {
                    value = value.dividedBy(power());
                } else if (accept("div")) {
                    value = value.dividedBy(power()).truncate();
                } else {
                    return value;
                }
            }
        }

        private Interval power() {
            Interval value = operand();
            if (accept("%")) {
                return value.map(x -> x / 100);
            }
            if (accept("²")) {
                return value.times(value);
            }
            return accept("^") ? value.combine(operand(), Math::pow) : value;
        }

        private Interval operand() {
            if (accept("√")) {
                return operand().map(x -> Math.sqrt(Math.max(0, x)));
            }
            String token = position < tokens.size() ? tokens.get(position++) : "";
            if (token.endsWith("(")) {
                return call(token);
            }
            String[] fraction = token.split("/", 2);
            if (!WHOLE_TEXT_NUMBER.matcher(fraction[0]).matches()) {
                throw new NotArithmeticException();
            }
            // A formula shows twelve digits.
            Interval number = formula
                    ? Interval.exactly(Interval.decimal(fraction[0]).doubleValue())
                    : Interval.shown(fraction[0]);
            return fraction.length == 2 ? number.dividedBy(Interval.shown(fraction[1])) : number;
        }

        private Interval call(String opening) {
            List<Interval> arguments = new ArrayList<>();
            do {
                arguments.add(sum());
            } while (accept(","));
            if (!accept(")")) {
                throw new NotArithmeticException();
            }
            Interval first = arguments.get(0);
            return switch (opening + arguments.size()) {
                // PREVIOUS is shown with the previous row's value filled in.
                case "(1", "PREVIOUS(2" -> first;
                case "INT(1" -> first.floor();
                case "ROUND(1" -> first.round();
                case "ROUNDUP(1" -> first.map(x -> Math.copySign(Math.ceil(Math.abs(x) - Interval.NOISE), x));
                case "MIN(2" -> first.combine(arguments.get(1), Math::min);
                case "MAX(2" -> first.combine(arguments.get(1), Math::max);
                case "CLAMP(3" -> first.clamp(arguments.get(1), arguments.get(2));
                default -> throw new NotArithmeticException();
            };
        }

        private boolean accept(String... wanted) {
            boolean found = position < tokens.size() && List.of(wanted).contains(tokens.get(position));
            position += found ? 1 : 0;
            return found;
        }
    }

    private static final class NotArithmeticException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        NotArithmeticException() {
            super("not arithmetic", null, false, false);
        }
    }
}
