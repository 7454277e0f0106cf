package levelwright.formula.function;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Decimals;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Operator;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;
import levelwright.formula.value.ValuePool;

/** The totals of some values, from which SUM, COUNT, AVERAGE, PRODUCT, MIN and MAX follow. Two can be merged. */
final class Summary {
    private int count;
    /** Gains and losses are added apart, so that 0.1 + 0.2 - 0.3 comes to exactly 0. */
    private double gains;

    private double losses;
    private double product = 1;
    private double least = Double.POSITIVE_INFINITY;
    private double greatest = Double.NEGATIVE_INFINITY;
    private double fault;
    private boolean fatal;
    private List<Double> rolls = List.of();

    /** Text, blanks and a built-in view's empty cells are left out. */
    void add(double value, ValuePool pool) {
        if (Packed.isNumber(value)) {
            count++;
            gains += Math.max(0, value);
            losses += Math.min(0, value);
            product *= value;
            least = Math.min(least, value);
            greatest = Math.max(greatest, value);
        } else if (Packed.isRoll(value)) {
            addRolls(List.of(value));
        } else if (Packed.isFault(value) && !pool.isFault(value, ErrorCause.EMPTY)) {
            addFault(value, pool.isFatal(value));
        }
    }

    void add(Summary other) {
        count += other.count;
        gains += other.gains;
        losses += other.losses;
        product *= other.product;
        least = Math.min(least, other.least);
        greatest = Math.max(greatest, other.greatest);
        addRolls(other.rolls);
        if (Packed.isFault(other.fault)) {
            addFault(other.fault, other.fatal);
        }
    }

    void addFault(double value, boolean isFatal) {
        if (!Packed.isFault(fault) || (isFatal && !fatal)) {
            fault = value;
            fatal = isFatal;
        }
    }

    private void addRolls(List<Double> more) {
        if (!more.isEmpty()) {
            rolls = rolls.isEmpty() ? new ArrayList<>() : rolls;
            rolls.addAll(more);
        }
    }

    double result(Frame frame, Builtin function) {
        int values = count + rolls.size();
        if (Packed.isFault(fault) && (fatal || function != Builtin.COUNT)) {
            return fault;
        }
        if (function == Builtin.COUNT || values == 0) {
            return function == Builtin.AVERAGE ? ErrorCause.NO_NUMBERS.fault() : values;
        }
        double ofNumbers = switch (function) {
            case PRODUCT -> product;
            case MIN -> least;
            case MAX -> greatest;
            default -> Decimals.add(gains, losses);
        };
        double result = count == 0 ? rolls.get(0) : NumberFunctions.finite(ofNumbers);
        for (int i = count == 0 ? 1 : 0; i < rolls.size(); i++) {
            result = switch (function) {
                case PRODUCT -> Operators.apply(frame, Operator.MULTIPLY, result, rolls.get(i));
                case MIN, MAX ->
                    Operands.numeric(frame, x -> NumberFunctions.ofTwo(function, x[0], x[1]), result, rolls.get(i));
                default -> Operators.apply(frame, Operator.ADD, result, rolls.get(i));
            };
        }
        return function == Builtin.AVERAGE ? Operators.apply(frame, Operator.DIVIDE, result, values) : result;
    }
}
