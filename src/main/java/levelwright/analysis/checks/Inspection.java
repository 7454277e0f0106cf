package levelwright.analysis.checks;

import java.util.Optional;
import java.util.function.Supplier;
import levelwright.analysis.Change;
import levelwright.model.BadInputException;
import levelwright.model.CellRange;
import levelwright.model.CellReference;
import levelwright.model.Check;
import levelwright.model.Content;
import levelwright.model.Format;
import levelwright.model.Names;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Rational;
import levelwright.model.Table;

/** One check's walk over its cells. A trend runs down each column, or along the row if there is only one. */
final class Inspection {
    /** A level never reached is further out than any number. */
    private static final double UNREACHED = 1000;

    private final Check check;
    private final CellRange range;
    private final Table table;
    private final double min;
    private final double max;
    private int numbers;
    private int faults;
    private double total;
    private double worst;
    private Position worstCell;
    private Supplier<String> worstWords = () -> "";

    Inspection(Check check, CellRange range) {
        this.check = check;
        this.range = range;
        table = range.table();
        min = check.min().map(Rational::toDouble).orElse(Double.NEGATIVE_INFINITY);
        max = check.max().map(Rational::toDouble).orElse(Double.POSITIVE_INFINITY);
        worstCell = range.first();
    }

    Verdict verdict() {
        if (table.columns().subList(range.first().column(), range.last().column() + 1).stream()
                .allMatch(column -> column.format() == Format.TEXT)) {
            throw new BadInputException(Names.quote(check.cells()) + " holds words; a check needs numbers");
        }
        Optional<Position> before = Optional.empty();
        for (int column = range.first().column(); column <= range.last().column(); column++) {
            before = before.filter(last -> range.isOneRow());
            for (int row = range.first().row(); row <= range.last().row(); row++) {
                Position at = new Position(row, column);
                before = look(at, before) ? Optional.of(at) : before;
            }
        }
        Optional<CellReference> cell =
                numbers + faults == 0 ? Optional.empty() : Optional.of(table.reference(range.view(), worstCell));
        if (faults == 0) {
            return new Verdict(check, Verdict.Status.PASSES, cell, passing(), 0);
        }
        String others =
                faults == 1 ? "" : " " + Numbers.count(faults - 1, "other cell fails", "other cells fail") + " too.";
        return new Verdict(
                check,
                Verdict.Status.FAILS,
                cell,
                table.title(worstCell) + " " + worstWords.get() + "." + others,
                worst + total / Math.max(faults, numbers));
    }

    /** Says whether the cell holds a number. */
    private boolean look(Position at, Optional<Position> before) {
        Content content = table.cell(at).content();
        if (content instanceof Content.Empty empty
                && (empty.equals(Content.Empty.ERROR) || (empty.unreached() && check.isBounded()))) {
            fault(at, UNREACHED, () -> "has no value: " + empty.word());
        }
        if (!(content instanceof Content.Quantity quantity)) {
            return false;
        }
        numbers++;
        double value = quantity.value();
        double bound = value < min ? min : value > max ? max : value;
        if (value != bound && Change.minus(value, bound) != 0) {
            fault(
                    at,
                    share(value, bound),
                    () -> "is " + apart(at, value, bound) + (value < bound ? ", below " : ", above ")
                            + format(at).showExactly(bound));
        } else if (check.trend().isPresent() && before.isPresent()) {
            double earlier = table.cell(before.get()).number().orElseThrow();
            boolean rising = check.trend().get() == Check.Trend.RISING;
            if ((rising ? value < earlier : value > earlier) && Change.minus(value, earlier) != 0) {
                fault(
                        at,
                        share(value, earlier),
                        () -> (rising ? "falls to " : "rises to ") + apart(at, value, earlier) + " from "
                                + apart(at, earlier, value));
            }
        }
        return true;
    }

    private void fault(Position at, double excess, Supplier<String> words) {
        faults++;
        total += excess;
        if (excess > worst) {
            worst = excess;
            worstCell = at;
            worstWords = words;
        }
    }

    private String passing() {
        if (numbers == 0) {
            return "There is no number to check.";
        }
        String rule = check.rule(range.format());
        return range.first().equals(range.last())
                ? table.show(worstCell.row(), worstCell.column()) + " is " + rule + "."
                : Numbers.count(numbers, "cell", "cells") + ", " + rule + ".";
    }

    /** With more digits where rounding would make it look like the other. */
    private String apart(Position at, double value, double other) {
        String shown = format(at).show(value);
        return shown.equals(format(at).show(other)) ? format(at).showExactly(value) : shown;
    }

    private Format format(Position at) {
        return table.columns().get(at.column()).format();
    }

    private static double share(double value, double bound) {
        return Math.abs(value - bound) / (bound == 0 ? 1 : Math.abs(bound));
    }
}
