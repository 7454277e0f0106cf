package levelwright.analysis.solve;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.ruleset.Headline;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/** What a designer wants of some cells: values to hit, and bounds to keep. */
public record SolveObjective(List<Target> targets, List<Check> bounds) {
    private static final Pattern BOUND = Pattern.compile("(?s)\\s*(?:(<=?|≤)|>=?|≥)(.*)");

    public SolveObjective {
        targets = List.copyOf(targets);
        bounds = List.copyOf(bounds);
    }

    public static SolveObjective of(List<Target> targets) {
        return new SolveObjective(targets, List.of());
    }

    /** A number is a value, and one after {@code <} or {@code >} a bound, which the cell may equal. Blank text asks nothing. */
    public static SolveObjective typed(CellReference cell, Table table, String text) {
        Position position = table.locate(cell);
        Format format = table.columnAt(position).format();
        Matcher bound = BOUND.matcher(text);
        if (!bound.matches()) {
            return of(
                    text.isBlank()
                            ? List.of()
                            : List.of(new Target(cell, format.read(text).toDouble())));
        }
        if (bound.group(2).isBlank()) {
            throw new BadInputException("type the bound after the sign, as in `< 15`");
        }
        Optional<Rational> limit = Optional.of(format.read(bound.group(2)));
        boolean upper = bound.group(1) != null;
        return new SolveObjective(
                List.of(),
                List.of(Check.bounds(
                        table.title(position),
                        cell.toString(),
                        upper ? Optional.empty() : limit,
                        upper ? limit : Optional.empty())));
    }

    /**
     * The same for a headline figure. One that is the largest of a range stays under a bound only if every cell does, and
     * its value is that of whichever cell is largest in the answer.
     */
    public static SolveObjective typed(Headline headline, Table table, String text) {
        SolveObjective one = typed(headline.cell(), table, text);
        if (!headline.movesBetweenCells()) {
            return one;
        }
        return new SolveObjective(
                one.targets().stream()
                        .map(target -> new Target(target.cell(), target.value(), Optional.of(headline.cells())))
                        .toList(),
                one.bounds().stream()
                        .map(bound -> Check.bounds(
                                headline.label(),
                                bound.max().isPresent() || !headline.cells().contains(CellRange.ALL)
                                        ? headline.cells()
                                        : bound.cells(),
                                bound.min(),
                                bound.max()))
                        .toList());
    }

    /**
     * The same for each of several cells. For those, {@code 100..200} also asks for even steps from the first to the last, and
     * {@code 15; 18; 20} gives each its own.
     */
    public static SolveObjective typed(List<CellReference> cells, Table table, String text) {
        if (text.contains(";")) {
            List<String> each = List.of(text.split(";"));
            if (each.size() != cells.size()) {
                throw new BadInputException(Numbers.count(each.size(), "value is", "values are") + " listed for "
                        + Numbers.count(cells.size(), "cell", "cells") + "; give one for each");
            }
            return all(IntStream.range(0, cells.size())
                    .mapToObj(index -> typed(cells.get(index), table, each.get(index)))
                    .toList());
        }
        int dots = text.indexOf(CellRange.TO);
        if (dots < 0 || cells.size() < 2) {
            return all(cells.stream().map(cell -> typed(cell, table, text)).toList());
        }
        Format format = table.columnOf(cells.get(0)).format();
        double first = format.read(text.substring(0, dots)).toDouble();
        double last = format.read(text.substring(dots + CellRange.TO.length())).toDouble();
        return of(IntStream.range(0, cells.size())
                .mapToObj(index -> new Target(cells.get(index), first + (last - first) * index / (cells.size() - 1)))
                .toList());
    }

    public static SolveObjective all(List<SolveObjective> objectives) {
        return new SolveObjective(
                objectives.stream()
                        .flatMap(objective -> objective.targets().stream())
                        .toList(),
                objectives.stream()
                        .flatMap(objective -> objective.bounds().stream())
                        .toList());
    }

    public boolean isEmpty() {
        return targets.isEmpty() && bounds.isEmpty();
    }
}
