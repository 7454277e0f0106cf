package levelwright.analysis.checks;

import java.util.Optional;
import levelwright.analysis.compare.ChangeMode;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/** One check's walk over its cells. A trend runs down each column, or along the row if there is only one. */
final class CheckEvaluator {
    /** A level never reached is further out than any number. */
    private static final double UNREACHED = 1000;

    private final Check check;
    private final CellRange range;
    private final Table table;
    private final double min;
    private final double max;
    private int numbers;
    private int failures;
    private double total;
    private double worst;
    private Position worstCell;
    /** What the worst cell went past: a bound, or for a trend the number before it. */
    private double worstLimit;

    private boolean byTrend;

    CheckEvaluator(Check check, CellRange range) {
        this.check = check;
        this.range = range;
        table = range.table();
        min = check.min().map(Rational::toDouble).orElse(Double.NEGATIVE_INFINITY);
        max = check.max().map(Rational::toDouble).orElse(Double.POSITIVE_INFINITY);
        worstCell = range.first();
    }

    CheckResult evaluate() {
        if (table.columns().subList(range.first().column(), range.last().column() + 1).stream()
                .allMatch(column -> column.format() == Format.TEXT)) {
            throw new BadInputException(Names.quote(check.cells()) + " holds words; a check needs numbers");
        }
        double before = Double.NaN;
        for (int column = range.first().column(); column <= range.last().column(); column++) {
            before = range.isOneRow() ? before : Double.NaN;
            for (int row = range.first().row(); row <= range.last().row(); row++) {
                before = checkCell(row, column, before);
            }
        }
        Optional<CellReference> cell =
                numbers + failures == 0 ? Optional.empty() : Optional.of(table.reference(range.view(), worstCell));
        if (failures == 0) {
            return new CheckResult(check, CheckResult.Status.PASSES, cell, describePass(), 0);
        }
        String others = failures == 1
                ? ""
                : " " + Numbers.count(failures - 1, "other cell fails", "other cells fail") + " too.";
        return new CheckResult(
                check,
                CheckResult.Status.FAILS,
                cell,
                table.title(worstCell) + " " + describeWorst() + "." + others,
                worst + total / Math.max(failures, numbers));
    }

    /** Gives the last number seen, which is NaN until there is one. It runs for every cell in every frame, so it words nothing. */
    private double checkCell(int row, int column, double before) {
        Content content = table.cell(row, column).content();
        if (content instanceof Content.Empty empty
                && empty.unreached()
                && (check.isBounded() || empty.equals(Content.Empty.ERROR))) {
            recordFailure(row, column, UNREACHED, Double.NaN, false);
        }
        if (!(content instanceof Content.Quantity quantity)) {
            return before;
        }
        numbers++;
        double value = quantity.value();
        double bound = value < min ? min : value > max ? max : value;
        if (differs(value, bound)) {
            recordFailure(row, column, relativeDifference(value, bound), bound, false);
        } else if (check.trend().isPresent()
                && (check.trend().get() == Check.Trend.RISING ? value < before : value > before)
                && differs(value, before)) {
            recordFailure(row, column, relativeDifference(value, before), before, true);
        }
        return value;
    }

    /** By more than the noise of binary fractions. */
    private static boolean differs(double value, double other) {
        return value != other && (relativeDifference(value, other) > 1e-9 || ChangeMode.minus(value, other) != 0);
    }

    private void recordFailure(int row, int column, double excess, double limit, boolean trend) {
        failures++;
        total += excess;
        if (excess > worst) {
            worst = excess;
            worstCell = new Position(row, column);
            worstLimit = limit;
            byTrend = trend;
        }
    }

    private String describeWorst() {
        if (table.cell(worstCell).content() instanceof Content.Empty empty) {
            return "has no value: " + empty.word();
        }
        double value = table.cell(worstCell).number().orElseThrow();
        return byTrend
                ? (value < worstLimit ? "falls to " : "rises to ") + showDistinctFrom(worstCell, value, worstLimit)
                        + " from " + showDistinctFrom(worstCell, worstLimit, value)
                : "is " + showDistinctFrom(worstCell, value, worstLimit)
                        + (value < worstLimit ? ", below " : ", above ")
                        + format(worstCell).showExactly(worstLimit);
    }

    private String describePass() {
        if (numbers == 0) {
            return "There is no number to check.";
        }
        String rule = check.rule(range.format());
        return range.first().equals(range.last())
                ? table.show(worstCell.row(), worstCell.column()) + " is " + rule + "."
                : Numbers.count(numbers, "cell", "cells") + ", " + rule + ".";
    }

    /** With more digits where rounding would make it look like the other. */
    private String showDistinctFrom(Position at, double value, double other) {
        String shown = format(at).show(value);
        return shown.equals(format(at).show(other)) ? format(at).showExactly(value) : shown;
    }

    private Format format(Position at) {
        return table.columnAt(at).format();
    }

    private static double relativeDifference(double value, double bound) {
        return Math.abs(value - bound) / (bound == 0 ? 1 : Math.abs(bound));
    }
}
