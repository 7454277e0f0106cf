package levelwright.analysis.checks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Numbers;
import levelwright.parameter.RosterList;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.View;
import levelwright.ruleset.source.SourceProject;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** Finds cliffs and outliers, high and low, in any table. It knows nothing of what the numbers mean. */
public final class TableTips {
    /** The smallest ratio that can be a cliff or an outlier. */
    private static final double ODD = 4;
    /** A cliff is also this many times the steps beside it, so that a steep but smooth curve has none. */
    private static final double UNUSUAL_STEP = 3;
    /** Among whole numbers below this, rounding alone makes large ratios. */
    private static final double SMALLEST_WHOLE = 10;

    private static final int FEWEST_ROWS = 5;
    private static final int MAX_CELLS = 200_000;
    private static final int MAX_ROSTER_ENTRIES = 100;
    private static final int MAX_OF_A_KIND = 3;

    private record Finding(String id, double size, Position at, Supplier<String> words) {}

    private record Tip(double size, Diagnostic diagnostic) {}

    private final Table table;
    private final List<Finding> findings = new ArrayList<>();

    private TableTips(Table table) {
        this.table = table;
    }

    /** The ruleset's own tips, and then the largest cliff and outlier of each of a few views. */
    public static List<Diagnostic> withRulesetsOwn(Evaluator evaluator) {
        Ruleset ruleset = evaluator.settings().ruleset();
        // Each entry of a roster adds columns to several views, and computing them all could take more memory than
        // there is.
        boolean tooWide = ruleset.lists().stream()
                .anyMatch(list -> list instanceof RosterList
                        && evaluator.values().entries(list).size() > MAX_ROSTER_ENTRIES);
        Map<String, List<Tip>> byKind = evaluator.views().stream()
                .filter(view -> !tooWide && !(view instanceof ProgressiveView))
                .flatMap(view -> tipsOf(view, evaluator))
                .sorted(Comparator.comparingDouble(tip -> -tip.size()))
                .collect(Collectors.groupingBy(tip -> tip.diagnostic().id(), TreeMap::new, Collectors.toList()));
        return Stream.concat(
                        ruleset.advice(evaluator).stream(),
                        byKind.values().stream()
                                .flatMap(tips -> tips.stream().limit(MAX_OF_A_KIND))
                                .map(Tip::diagnostic))
                .toList();
    }

    private static Stream<Tip> tipsOf(View view, Evaluator evaluator) {
        Table table = evaluator.table(view);
        if (table.rows().size() < 2
                || !table.error().isEmpty()
                || table.shading().isChange()
                || table.sheet().isPresent()
                || (long) table.rows().size() * table.columns().size() > MAX_CELLS) {
            return Stream.empty();
        }
        // Where each row is an entry of a list, such as a campaign's line, neighbours need not be alike.
        boolean rowsAreEntries =
                !view.entryAt(new Position(0, 0), evaluator).equals(view.entryAt(new Position(1, 0), evaluator));
        // A project's bosses stand out on purpose, and its ruleset has better tips.
        boolean isOfProject = SourceProject.hasTable(evaluator.settings(), view.id());
        TableTips tips = new TableTips(table);
        if (table.shading() != Shading.NONE && table.key().format() != Format.TEXT) {
            IntStream.range(0, table.rows().size())
                    .forEach(row -> tips.alongSeries(IntStream.range(0, table.ownColumns())
                            .mapToObj(column -> new Position(row, column))
                            .toList()));
        }
        for (int column = 0; column < table.columns().size(); column++) {
            int at = column;
            List<Position> cells = IntStream.range(0, table.rows().size())
                    .mapToObj(row -> new Position(row, at))
                    .toList();
            if (table.key().format() == Format.TEXT) {
                tips.amongPeers(isOfProject ? List.of() : cells);
            } else if (!rowsAreEntries) {
                tips.alongSeries(cells);
            }
        }
        return tips.findings.stream()
                .collect(Collectors.groupingBy(Finding::id, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(found -> tip(view, table, found));
    }

    private static Tip tip(View view, Table table, List<Finding> alike) {
        Finding largest = Collections.max(alike, Comparator.comparingDouble(Finding::size));
        String others = " " + Numbers.count(alike.size() - 1, "other place is", "other places are") + " like it.";
        String text =
                view.heading().title() + " has " + largest.words().get() + "." + (alike.size() == 1 ? "" : others);
        return new Tip(largest.size(), Diagnostic.advice(largest.id(), text, table.reference(view.id(), largest.at())));
    }

    /** In cells that follow each other, such as levels: a step unlike the steps beside it, or one value unlike both neighbours. */
    private void alongSeries(List<Position> cells) {
        double[] values = cells.stream().mapToDouble(this::sizeAt).toArray();
        IntToDoubleFunction stepTo = index -> index < 1 || index >= values.length
                ? Double.NaN
                : Math.max(values[index] / values[index - 1], values[index - 1] / values[index]);
        for (int index = 1; index < values.length; index++) {
            Position from = cells.get(index - 1);
            Position at = cells.get(index);
            double step = stepTo.applyAsDouble(index);
            double next = stepTo.applyAsDouble(index + 1);
            if (!(step >= ODD) || isRounding(values[index - 1], values[index])) {
                continue;
            }
            if (next >= ODD
                    && (values[index] > values[index - 1]) == (values[index] > values[index + 1])
                    && Math.max(step / next, next / step) < ODD) {
                findings.add(new Finding(
                        "outlier",
                        Math.min(step, next),
                        at,
                        () -> "an outlier: " + table.title(at) + " is " + show(at) + ", beside " + show(from)));
                index++;
            } else if (step
                    >= UNUSUAL_STEP
                            * Math.max(stepTo.applyAsDouble(index - 1), index == values.length - 1 ? 1 : next)) {
                findings.add(new Finding(
                        "cliff",
                        step,
                        at,
                        () -> "a cliff of " + Format.AS_NEEDED.show(Math.rint(step * 10) / 10) + "×: "
                                + table.title(from) + " is " + show(from) + ", and " + table.title(at) + " is "
                                + show(at)));
            }
        }
    }

    /** In rows of no order, such as monsters: more than three interquartile ranges out by ratio, and far from the median. */
    private void amongPeers(List<Position> cells) {
        double[] sorted = cells.stream()
                .mapToDouble(this::sizeAt)
                .filter(value -> value > 0)
                .sorted()
                .toArray();
        if (sorted.length < FEWEST_ROWS) {
            return;
        }
        double lower = sorted[(sorted.length - 1) / 4];
        double upper = sorted[sorted.length - 1 - (sorted.length - 1) / 4];
        double reach = Math.max(ODD, Math.pow(upper / lower, 3));
        for (Position at : cells) {
            double out = Math.max(sizeAt(at) / upper, lower / sizeAt(at));
            if (out >= reach) {
                Format format = table.columnAt(at).format();
                findings.add(new Finding(
                        "outlier",
                        out,
                        at,
                        () -> "an outlier: " + table.title(at) + " is " + show(at) + ", where most are "
                                + (lower == upper
                                        ? format.show(lower)
                                        : "from " + format.show(lower) + " to " + format.show(upper))));
            }
        }
    }

    private static boolean isRounding(double one, double other) {
        return one == Math.rint(one) && other == Math.rint(other) && Math.max(one, other) < SMALLEST_WHOLE;
    }

    /** NaN unless it is a number above 0, since only those have ratios. A dimmed cell is out of play. */
    private double sizeAt(Position at) {
        return table.cell(at).content() instanceof Content.Quantity quantity
                        && quantity.value() > 0
                        && table.cell(at).marks().stream().noneMatch(mark -> mark.shape() == Mark.Shape.DIMMED)
                ? quantity.value()
                : Double.NaN;
    }

    private String show(Position at) {
        return table.show(at.row(), at.column());
    }
}
