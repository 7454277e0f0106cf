package levelwright.formula.function;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Expression;
import levelwright.formula.syntax.Operator;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;

/**
 * Turns an expression into a tree of {@link Calculation}s. Plain numbers take the first branch of each, which allocates
 * nothing. A fault travels up unchanged, so the first cause is the one that stays.
 */
public final class ExpressionCompiler {
    private ExpressionCompiler() {}

    public static Calculation compile(Expression expression) {
        if (expression instanceof Expression.Name name) {
            int reference = name.reference();
            return (frame, row) -> frame.read(reference, row);
        }
        if (expression instanceof Expression.Constant constant) {
            return constant(constant.value());
        }
        if (expression instanceof Expression.Text text) {
            return (frame, row) -> frame.text(text.text());
        }
        if (expression instanceof Expression.Cells cells) {
            return new CellSelector(cells)::value;
        }
        if (expression instanceof Expression.Chain chain) {
            return chain(chain);
        }
        Expression.Call call = (Expression.Call) expression;
        return call(call.function(), call.arguments());
    }

    private static Calculation constant(double value) {
        return (frame, row) -> value;
    }

    private static Calculation lookup(Builtin function, int lookup, Calculation operand) {
        return (frame, row) -> {
            double x = operand.at(frame, row);
            return Packed.isNumber(x)
                    ? frame.lookUp(lookup, function, x)
                    : Operands.numeric(frame, each -> frame.lookUp(lookup, function, each[0]), x);
        };
    }

    private static Calculation chain(Expression.Chain chain) {
        Calculation first = compile(chain.first());
        Operator[] operators =
                chain.links().stream().map(Expression.Link::operator).toArray(Operator[]::new);
        Calculation[] operands =
                compileAll(chain.links().stream().map(Expression.Link::operand).toList());
        if (chain.inFloats()) {
            return inFloats(first, operators, operands);
        }
        if (operands.length == 1 && operators[0] != Operator.JOIN) {
            return binary(operators[0], first, operands[0]);
        }
        return (frame, row) -> {
            double value = first.at(frame, row);
            for (int i = 0; i < operands.length && !Packed.isFault(value); i++) {
                value = Operators.apply(frame, operators[i], value, operands[i].at(frame, row));
            }
            return value;
        };
    }

    /** Each operand, and the result of each operator, is rounded to 32 bits. */
    private static Calculation inFloats(Calculation first, Operator[] operators, Calculation[] operands) {
        return (frame, row) -> {
            double value = asFloat(frame, first.at(frame, row));
            for (int i = 0; i < operands.length && !Packed.isFault(value); i++) {
                double operand = asFloat(frame, operands[i].at(frame, row));
                value = asFloat(frame, Operators.apply(frame, operators[i], value, operand));
            }
            return value;
        };
    }

    private static double asFloat(Frame frame, double value) {
        float rounded = (float) value;
        return Float.isFinite(rounded) ? rounded : unusualAsFloat(frame, value);
    }

    /** A number that overflows, a roll, a text or a fault. */
    private static double unusualAsFloat(Frame frame, double value) {
        if (Packed.isNumber(value)) {
            return NumberFunctions.ofOne(Builtin.FLOAT32, value);
        }
        return Packed.isRoll(value) ? Operands.eachOutcome(frame, value, each -> asFloat(frame, each)) : value;
    }

    /** The usual chain, with one operator and so no loop. */
    private static Calculation binary(Operator operator, Calculation left, Calculation right) {
        return (frame, row) -> {
            double a = left.at(frame, row);
            if (!Packed.isNumber(a)) {
                return Packed.isFault(a) ? a : Operators.apply(frame, operator, a, right.at(frame, row));
            }
            double b = right.at(frame, row);
            return Packed.isNumber(b) ? Operators.onNumbers(operator, a, b) : Operators.apply(frame, operator, a, b);
        };
    }

    private static Calculation call(Builtin function, List<Expression> written) {
        if (function.acceptsRanges()
                && (written.stream().anyMatch(argument -> argument instanceof Expression.Cells cells && cells.isRange())
                        || !(function == Builtin.PERCENTILE || function == Builtin.MIN || function == Builtin.MAX))) {
            return overRanges(function, written);
        }
        Calculation[] given = compileAll(written);
        return switch (function) {
            case TRUE -> constant(1);
            case FALSE -> constant(0);
            case PI -> constant(Math.PI);
            case LOOKUP, INTERPOLATE -> lookup(function, ((Expression.Name) written.get(0)).reference(), given[1]);
            case PREVIOUS -> (frame, row) -> row == 0 ? given[1].at(frame, row) : given[0].at(frame, row - 1);
            case IF -> condition(given[0], given[1], given.length > 2 ? given[2] : constant(0));
            case IFS -> (frame, row) -> firstThatHolds(frame, row, given);
            case IFERROR -> (frame, row) -> unlessFault(frame, given[0].at(frame, row), () -> given[1].at(frame, row));
            case CHOOSE ->
                (frame, row) -> Operands.atPosition(
                        frame, given[0].at(frame, row), given.length - 1, index -> given[index + 1].at(frame, row));
            case ISBLANK ->
                (frame, row) -> Operands.eachOutcome(frame, given[0].at(frame, row), value -> isBlank(frame, value));
            case AND, OR, MIN, MAX -> fold(function, given);
            case CLAMP ->
                (frame, row) -> Operands.numeric(
                        frame, x -> NumberFunctions.clamp(x[0], x[1], x[2]), values(frame, row, given));
            case BINOM_DIST ->
                (frame, row) -> Operands.numeric(
                        frame,
                        x -> NumberFunctions.binomial(x[0], x[1], x[2], x[3] != 0, frame.work()),
                        values(frame, row, given));
            case NORM_INV ->
                (frame, row) -> Operands.numeric(
                        frame, x -> NumberFunctions.onBellCurve(x[0], x[1], x[2]), values(frame, row, given));
            case DICE, HIGHEST, LOWEST, HAPPENS, RANDBETWEEN, RAND ->
                (frame, row) -> DiceFunctions.roll(frame, function, values(frame, row, given));
            case MEAN -> (frame, row) -> DiceFunctions.mean(frame, frame.summarised(given[0], row));
            case CHANCE -> (frame, row) -> DiceFunctions.chance(frame, frame.summarised(given[0], row));
            case PERCENTILE ->
                (frame, row) ->
                        DiceFunctions.percentile(frame, frame.summarised(given[0], row), given[1].at(frame, row));
            default -> given.length == 1 ? ofOne(function, given[0]) : fold(function, given);
        };
    }

    private static Calculation ofOne(Builtin function, Calculation operand) {
        return (frame, row) -> {
            double x = operand.at(frame, row);
            return Packed.isNumber(x)
                    ? NumberFunctions.ofOne(function, x)
                    : Operands.numeric(frame, each -> NumberFunctions.ofOne(function, each[0]), x);
        };
    }

    /** As in a spreadsheet, AND and OR compute every test, so a fault in any of them is theirs too. */
    private static Calculation fold(Builtin function, Calculation[] operands) {
        boolean extreme = function == Builtin.MIN || function == Builtin.MAX;
        if (operands.length == 1) {
            return (frame, row) -> extreme
                    ? Operands.numeric(frame, x -> x[0], operands[0].at(frame, row))
                    : Operands.truth(frame, operands[0].at(frame, row));
        }
        return (frame, row) -> {
            double value = operands[0].at(frame, row);
            for (int i = 1; i < operands.length && !Packed.isFault(value); i++) {
                double next = operands[i].at(frame, row);
                if (Packed.isNumber(value) && Packed.isNumber(next)) {
                    value = NumberFunctions.ofTwo(function, value, next);
                } else if (extreme) {
                    value = new RangeFunctions(frame, function, List.of(), value, next).result();
                } else {
                    value = Operands.numeric(frame, x -> NumberFunctions.ofTwo(function, x[0], x[1]), value, next);
                }
            }
            return value;
        };
    }

    private static Calculation condition(Calculation test, Calculation then, Calculation otherwise) {
        return (frame, row) -> {
            double value = test.at(frame, row);
            if (Packed.isNumber(value)) {
                return (value != 0 ? then : otherwise).at(frame, row);
            }
            return Operands.branching(
                    frame, Operands.truth(frame, value), holds -> (holds != 0 ? then : otherwise).at(frame, row));
        };
    }

    /** A loop, and not nested IFs, because there may be more pairs than the stack has room for. */
    private static double firstThatHolds(Frame frame, int row, Calculation[] pairs) {
        double chosen = -1;
        for (int i = 0; i < pairs.length && (chosen < 0 || Packed.isRoll(chosen)); i += 2) {
            int pair = i;
            DoubleSupplier test = () -> Operands.numeric(frame, x -> x[0] != 0 ? pair : -1, pairs[pair].at(frame, row));
            chosen = Operands.branching(frame, chosen, earlier -> earlier >= 0 ? earlier : test.getAsDouble());
        }
        double none = ErrorCause.NO_TEST_HOLDS.fault();
        return Operands.branching(frame, chosen, pair -> pair < 0 ? none : pairs[(int) pair + 1].at(frame, row));
    }

    private static double unlessFault(Frame frame, double value, DoubleSupplier otherwise) {
        if (!Packed.isRoll(value)) {
            return Packed.isFault(value) && !frame.pool().isFatal(value) ? otherwise.getAsDouble() : value;
        }
        return frame.combined(x -> unlessFault(frame, x[0], () -> x[1]), value, otherwise.getAsDouble());
    }

    private static double isBlank(Frame frame, double value) {
        boolean empty =
                Packed.isFault(value) && frame.pool().failureOf(value).cause().isEmptyCell();
        return frame.pool().isFatal(value) ? value : NumberFunctions.truth(empty || Packed.isBlank(value));
    }

    private static Calculation overRanges(Builtin function, List<Expression> written) {
        List<CellSelector> selectors = new ArrayList<>();
        List<Expression> others = new ArrayList<>();
        for (int i = 0; i < written.size(); i++) {
            if (written.get(i) instanceof Expression.Cells cells && (cells.isRange() || function.needsRange(i))) {
                selectors.add(new CellSelector(cells));
            } else {
                others.add(written.get(i));
            }
        }
        Calculation[] given = compileAll(others);
        return (frame, row) -> {
            List<CellBlock> ranges = new ArrayList<>(selectors.size());
            for (CellSelector selector : selectors) {
                double fault = selector.addTo(ranges, frame, row);
                if (Packed.isFault(fault)) {
                    return fault;
                }
            }
            return new RangeFunctions(frame, function, ranges, values(frame, row, given)).result();
        };
    }

    private static Calculation[] compileAll(List<Expression> expressions) {
        Calculation[] compiled = new Calculation[expressions.size()];
        for (int i = 0; i < compiled.length; i++) {
            compiled[i] = compile(expressions.get(i));
        }
        return compiled;
    }

    private static double[] values(Frame frame, int row, Calculation[] calculations) {
        double[] values = new double[calculations.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = calculations[i].at(frame, row);
        }
        return values;
    }
}
