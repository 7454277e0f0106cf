package levelwright.analysis.checks;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import levelwright.analysis.compare.ChangeMode;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.table.CellRange;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/**
 * One check's walk over its cells, row by row. A trend runs down each column, or along the row if there is only one.
 * Jumps are measured the same way, and in a heat map along the rows too.
 */
final class CheckEvaluator {
    /** A level never reached, or a jump from 0, is further out than any number. */
    private static final double UNBOUNDED = 1000;
    /** Equal neighbours only just miss a strict trend. */
    private static final double TIE = 1e-3;

    private final Check check;
    private final CellRange range;
    private final Table table;
    private final String prefix;
    private final CheckFailures failures;
    private final double min;
    private final double max;
    private final double maxJump;

    /** The prefix goes in front of each failure, to say under which settings it came about. */
    CheckEvaluator(Check check, CellRange range, String prefix, CheckFailures failures) {
        this.check = check;
        this.range = range;
        this.prefix = prefix;
        this.failures = failures;
        table = range.table();
        min = check.min().map(Rational::toDouble).orElse(Double.NEGATIVE_INFINITY);
        max = check.max().map(Rational::toDouble).orElse(Double.POSITIVE_INFINITY);
        maxJump = check.maxJump().map(Rational::toDouble).orElse(Double.NaN);
    }

    void run() {
        if (table.columns().subList(range.first().column(), range.last().column() + 1).stream()
                .allMatch(column -> column.format() == Format.TEXT)) {
            throw new BadInputException(Names.quote(check.cells()) + " holds words; a check needs numbers");
        }
        // The last number seen in each column, and in this row. Each is NaN until there is one.
        double[] above = new double[range.last().column() + 1];
        Arrays.fill(above, Double.NaN);
        for (int row = range.first().row(); row <= range.last().row(); row++) {
            double left = Double.NaN;
            for (int column = range.first().column(); column <= range.last().column(); column++) {
                Position at = new Position(row, column);
                Content content = table.cell(at).content();
                if (content instanceof Content.Quantity quantity) {
                    failures.tested(() -> table.reference(range.view(), at));
                    checkNumber(at, quantity.value(), above[column], left);
                    checkMargin(at, quantity);
                    above[column] = quantity.value();
                    left = quantity.value();
                } else if (content instanceof Content.Empty empty
                        && empty.unreached()
                        && (check.isBounded() || empty.error())) {
                    failures.tested(() -> table.reference(range.view(), at));
                    fail(
                            at,
                            UNBOUNDED,
                            () -> "has no number: " + empty.word()
                                    + empty.failure().map(cause -> ". " + cause).orElse(""));
                }
            }
        }
    }

    String describePass() {
        Format format = range.format();
        if (range.first().equals(range.last()) && check.forEach().isEmpty()) {
            return "It is " + table.show(range.first().row(), range.first().column()) + ", which is "
                    + check.rule(format) + ".";
        }
        String all = Numbers.fill("All {} ", failures.testedCount());
        boolean byLevel = table.key().id().equals("level")
                && range.first().column() == range.last().column()
                && check.forEach().isEmpty();
        // Hours are never below 0, so such a check fails only where a level is out of reach.
        if (byLevel
                && check.rule(Format.WHOLE).equals("at least 0")
                && table.columnAt(range.first()).id().contains("hours")) {
            return all + "levels can be reached.";
        }
        return all + "numbers "
                + Stream.of(
                                check.limits(format).map(limits -> "are " + limits),
                                check.trend()
                                        .map(trend -> trend.words()
                                                .replace("rising", "rise")
                                                .replace("falling", "fall")),
                                check.maxJump().map(ratio -> "are within " + ratio + "× of their neighbours"))
                        .flatMap(Optional::stream)
                        .collect(joining(" and "))
                + ".";
    }

    private void checkNumber(Position at, double value, double above, double left) {
        double bound = value < min ? min : value > max ? max : value;
        double before = range.isOneRow() ? left : above;
        if (differs(value, bound)) {
            fail(
                    at,
                    relativeDifference(value, bound),
                    () -> "is " + showDistinctFrom(at, value, bound) + (value < bound ? ", below " : ", above ")
                            + format(at).showExactly(bound));
        } else if (breaksTrend(value, before)) {
            fail(
                    at,
                    Math.max(differs(value, before) ? 0 : TIE, relativeDifference(value, before)),
                    () -> differs(value, before)
                            ? move(at, value, before)
                            : "stays at " + format(at).show(value));
        } else if (check.maxJump().isPresent()) {
            double neighbour =
                    table.shading() != Shading.NONE && jump(value, left) > jump(value, before) ? left : before;
            double jump = jump(value, neighbour);
            if (jump > maxJump && differs(jump, maxJump)) {
                fail(
                        at,
                        Math.min(UNBOUNDED, jump / maxJump - 1),
                        () -> move(at, value, neighbour)
                                + (Double.isFinite(jump) ? ", a jump of " + Format.RATIO.show(jump) : ""));
            }
        }
    }

    private void checkMargin(Position at, Content.Quantity sampled) {
        double limit = Math.abs(sampled.value() - min) < Math.abs(sampled.value() - max) ? min : max;
        if (sampled.margin() > 0
                && Double.isFinite(limit)
                && Math.abs(sampled.value() - limit) <= sampled.margin()
                && !isCertain(at, limit)) {
            failures.closeCall(() -> prefix + table.title(at) + " is "
                    + format(at).show(sampled.value()) + " " + format(at).showMargin(sampled.margin())
                    + ", and the limit is " + format(at).showExactly(limit));
        }
    }

    /** No luck can take a chance below 0 or above 1. */
    private boolean isCertain(Position at, double limit) {
        return format(at) == Format.CHANCE && (limit == min ? limit <= 0 : limit >= 1);
    }

    private boolean breaksTrend(double value, double before) {
        if (check.trend().isEmpty() || Double.isNaN(before)) {
            return false;
        }
        return differs(value, before)
                ? check.trend().get().rises() == (value < before)
                : check.trend().get().isStrict();
    }

    /** The larger over the smaller. It is infinite to or from 0 and across a change of sign, and 1 with no neighbour. */
    static double jump(double value, double neighbour) {
        if (value == neighbour || Double.isNaN(neighbour)) {
            return 1;
        }
        return Math.signum(value) != Math.signum(neighbour)
                ? Double.POSITIVE_INFINITY
                : Math.max(value / neighbour, neighbour / value);
    }

    /** By more than the noise of binary fractions. */
    private static boolean differs(double value, double other) {
        return value != other
                && (Double.isInfinite(value)
                        || relativeDifference(value, other) > 1e-9
                        || ChangeMode.minus(value, other) != 0);
    }

    private void fail(Position at, double excess, Supplier<String> how) {
        failures.add(new CheckFailures.Failure(
                table.reference(range.view(), at), excess, () -> prefix + table.title(at) + " " + how.get()));
    }

    private String move(Position at, double value, double before) {
        return (value < before ? "falls to " : "rises to ") + showDistinctFrom(at, value, before) + " from "
                + showDistinctFrom(at, before, value);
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
