package levelwright.formula.function;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import levelwright.core.Decimals;
import levelwright.core.Lists;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Operator;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;

/** One call of a function that takes ranges. The ranges and the other values are each in the order of the formula. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record RangeFunctions(Frame frame, Builtin function, List<CellBlock> ranges, double... values) {
    private static final int FEWEST_REMEMBERED = 32;
    private static final int SORTING = 20;

    double result() {
        return switch (function) {
            case SUM, AVERAGE, COUNT, PRODUCT, MIN, MAX -> total();
            case INDEX -> index();
            case PICK -> pick();
            default -> remembered();
        };
    }

    private double remembered() {
        if (ranges.isEmpty()
                || ranges.get(0).size() < FEWEST_REMEMBERED
                || Arrays.stream(values).anyMatch(Packed::isRoll)) {
            return fromEveryCell();
        }
        List<Long> bits =
                Arrays.stream(values).mapToObj(Double::doubleToRawLongBits).toList();
        return ranges.get(0).table().summaries.remembered(List.of(function, ranges, bits), this::fromEveryCell, frame);
    }

    private double fromEveryCell() {
        return switch (function) {
            case SUMPRODUCT -> sumOfProducts();
            case SUMIF, COUNTIF, SUMIFS, COUNTIFS, AVERAGEIFS, MINIFS, MAXIFS -> conditional(List.of());
            case MATCH ->
                Operands.plain(frame, x -> match(x[0], x.length > 1 ? Operands.number(frame, x[1]) : 1), values);
            case PERCENTILE ->
                Operands.numeric(frame, x -> statistic(new double[0], sorted -> percentile(sorted, x[0])), values);
            case MEDIAN -> Operands.plain(frame, given -> statistic(given, sorted -> percentile(sorted, 0.5)), values);
            default -> Operands.plain(frame, given -> statistic(given, RangeFunctions::deviation), values);
        };
    }

    /** Text in a range is left out, but text that is given as a value is a fault. */
    private double total() {
        Summary total = new Summary();
        for (double value : values) {
            double given = Packed.isText(value) ? Operands.number(frame, value) : value;
            if (Packed.isFault(given)) {
                total.addFault(given, frame.pool().isFatal(given));
            } else {
                total.add(given, frame.pool());
            }
        }
        ranges.forEach(range -> range.table().summaries.addTo(total, range, frame));
        return total.result(frame, function);
    }

    private double summand(CellBlock range, int index) {
        return blankIfEmpty(range.summand(index, frame.work()));
    }

    /** A built-in view's empty cell is a blank here. */
    private double blankIfEmpty(double value) {
        return frame.pool().isFault(value, ErrorCause.EMPTY) ? Packed.BLANK : value;
    }

    private double statistic(double[] given, ToDoubleFunction<double[]> ofSorted) {
        DoubleStream.Builder numbers = DoubleStream.builder();
        for (double value : given) {
            if (Packed.isText(value)) {
                return Operands.number(frame, value);
            }
            numbers.add(value);
        }
        for (CellBlock range : ranges) {
            frame.work().spend((long) SORTING * range.size());
            for (int i = 0; i < range.size(); i++) {
                double value = summand(range, i);
                if (Packed.isFault(value) || Packed.isRoll(value)) {
                    return Operands.number(frame, value);
                }
                numbers.add(value);
            }
        }
        double[] sorted = numbers.build().filter(Packed::isNumber).sorted().toArray();
        return sorted.length == 0 ? ErrorCause.NO_NUMBERS.fault() : ofSorted.applyAsDouble(sorted);
    }

    private static double percentile(double[] sorted, double share) {
        if (share < 0 || share > 1) {
            return ErrorCause.BAD_SHARE.fault();
        }
        double place = Decimals.withoutNoise(share * (sorted.length - 1));
        int below = (int) place;
        double part = place - below;
        return part == 0
                ? sorted[below]
                : NumberFunctions.finite(Decimals.add(sorted[below] * (1 - part), sorted[below + 1] * part));
    }

    private static double deviation(double[] sorted) {
        if (sorted.length < 2) {
            return ErrorCause.NO_NUMBERS.fault();
        }
        double mean = Arrays.stream(sorted).average().orElseThrow();
        double squares = Arrays.stream(sorted)
                .map(x -> Decimals.add(x, -mean))
                .map(gap -> gap * gap)
                .sum();
        return NumberFunctions.finite(Math.sqrt(squares / (sorted.length - 1)));
    }

    private double sumOfProducts() {
        if (!ranges.stream().allMatch(ranges.get(0)::hasShapeOf)) {
            return ErrorCause.UNEQUAL_RANGES.fault();
        }
        Summary total = new Summary();
        for (int i = 0; i < ranges.get(0).size(); i++) {
            double product = 1;
            for (CellBlock range : ranges) {
                double value = summand(range, i);
                product = Operators.apply(frame, Operator.MULTIPLY, product, Packed.isText(value) ? 0 : value);
            }
            total.add(product, frame.pool());
        }
        return total.result(frame, Builtin.SUM);
    }

    private double pick() {
        if (ranges.get(0).size() != ranges.get(1).size()
                || !(ranges.get(0).hasShapeOf(ranges.get(1)) || ranges.stream().allMatch(CellBlock::isLine))) {
            return ErrorCause.UNEQUAL_RANGES.fault();
        }
        IntFunction<double[]> cells =
                range -> IntStream.range(0, ranges.get(range).size())
                        .mapToDouble(index -> ranges.get(range).value(index, frame.work()))
                        .toArray();
        return DiceFunctions.pick(frame, cells.apply(0), cells.apply(1));
    }

    /** Reads the conditions one by one, since each may be a roll, and then totals the rows that meet them all. */
    private double conditional(List<Criterion> criteria) {
        if (criteria.size() < values.length) {
            return Operands.branching(
                    frame,
                    values[criteria.size()],
                    condition -> conditional(Lists.concat(criteria, List.of(Criterion.of(frame, condition)))));
        }
        if (!ranges.stream().allMatch(ranges.get(0)::hasShapeOf)) {
            return ErrorCause.UNEQUAL_RANGES.fault();
        }
        Summary total = new Summary();
        for (int i = 0; i < ranges.get(0).size(); i++) {
            total.add(ifMet(criteria, 0, i), frame.pool());
        }
        return total.result(frame, totalOfConditional());
    }

    private Builtin totalOfConditional() {
        return switch (function) {
            case AVERAGEIFS -> Builtin.AVERAGE;
            case MINIFS -> Builtin.MIN;
            case MAXIFS -> Builtin.MAX;
            default -> Builtin.SUM;
        };
    }

    /** What one cell adds to the total if it meets the conditions from {@code next} on, and otherwise a blank. */
    private double ifMet(List<Criterion> criteria, int next, int index) {
        if (next == criteria.size()) {
            return function == Builtin.COUNTIF || function == Builtin.COUNTIFS
                    ? 1
                    : summand(ranges.get(function == Builtin.SUMIF ? ranges.size() - 1 : 0), index);
        }
        int firstTested = function == Builtin.SUMIF ? 0 : ranges.size() - criteria.size();
        double value = blankIfEmpty(ranges.get(firstTested + next).value(index, frame.work()));
        Criterion criterion = criteria.get(next);
        if (isPassedOver(value)) {
            return criterion.comparison() == Operator.UNEQUAL ? ifMet(criteria, next + 1, index) : Packed.BLANK;
        }
        if (Packed.isRoll(value) && totalOfConditional() != Builtin.SUM) {
            return ErrorCause.ROLL_AS_KEY.fault();
        }
        double unmet = totalOfConditional() == Builtin.SUM ? 0 : Packed.BLANK;
        return Operands.branching(
                frame, value, each -> criterion.isMetBy(frame, each) ? ifMet(criteria, next + 1, index) : unmet);
    }

    /** As in a spreadsheet, a search passes over a cell that could not be computed. */
    private boolean isPassedOver(double value) {
        return Packed.isFault(value)
                && !frame.pool().isFatal(value)
                && !frame.pool().isFault(value, ErrorCause.UNREACHED)
                && !frame.pool().isFault(value, ErrorCause.ABSENT);
    }

    /** A spreadsheet gives any answer for cells that are out of order. Here that is a fault. */
    private double match(double wanted, double way) {
        CellBlock range = ranges.get(0);
        if (Packed.isFault(way) || !range.isLine()) {
            return Packed.isFault(way) ? way : ErrorCause.NOT_A_LINE.fault();
        }
        double found = ErrorCause.NO_MATCH.fault();
        double before = Packed.BLANK;
        for (int i = 0; i < range.size(); i++) {
            double value = blankIfEmpty(range.value(i, frame.work()));
            if (isPassedOver(value)) {
                continue;
            }
            if (Packed.isFault(value) || Packed.isRoll(value)) {
                return Operands.number(frame, value);
            }
            if (Packed.isBlank(value) || Packed.isText(value) != Packed.isText(wanted)) {
                continue;
            }
            if (way == 0) {
                if (Packed.isText(value)
                        ? Criterion.fits(frame.asText(value), frame.asText(wanted), frame.work())
                        : order(value, wanted) == 0) {
                    return i + 1;
                }
            } else if (!Packed.isBlank(before) && order(before, value) * way > 0) {
                return ErrorCause.UNSORTED.fault();
            } else if (order(value, wanted) * way <= 0) {
                found = i + 1;
            }
            before = value;
        }
        return found;
    }

    private int order(double a, double b) {
        return Packed.isText(a)
                ? frame.asText(a).compareToIgnoreCase(frame.asText(b))
                : Decimals.compare(a, Operands.number(frame, b));
    }

    private double index() {
        CellBlock range = ranges.get(0);
        if (values.length == 1) {
            return range.isLine() ? indexIn(values[0], 0, range.size()) : ErrorCause.NOT_A_LINE.fault();
        }
        return Operands.atPosition(
                frame, values[0], range.height(), row -> indexIn(values[1], row * range.width(), range.width()));
    }

    /** The cell at a position among so many, which start at an index of the range. */
    private double indexIn(double position, int start, int size) {
        return Operands.atPosition(frame, position, size, index -> ranges.get(0).value(start + index, frame.work()));
    }
}
