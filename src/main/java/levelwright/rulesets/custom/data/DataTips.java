package levelwright.rulesets.custom.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Extremes;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ruleset.source.SourceProject;
import levelwright.table.Column;
import levelwright.table.ColumnNames;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/** Tips on the data tables: rows that are far from their column's trend, and text among numbers. */
public final class DataTips {
    private static final int MAX_OF_A_KIND = 4;
    private static final int MAX_EXTRAPOLATION = 20;
    private static final int MAX_CELLS = 300_000;

    /** A row with so many times the number that the trend gives. */
    private record Far(Scatter scatter, int row, double expected, double ratio) {
        boolean isReward() {
            return Scatter.isReward(scatter.table().columns().get(scatter.up()));
        }

        Diagnostic tip() {
            Table table = scatter.table();
            String share = ratio > 1
                    ? Format.TENTHS.show(ratio) + " times"
                    : "only " + Format.WHOLE.show(100 * ratio) + "% of";
            String text = table.rows().get(row).label() + " has " + share + " the "
                    + table.columns().get(scatter.up()).label() + " of others with the same "
                    + table.columns().get(scatter.across()).label() + ": " + table.show(row, scatter.up())
                    + ", where the trend gives " + Format.TENTHS.show(expected) + ".";
            return Diagnostic.advice(
                    "off-trend", text, table.reference(scatter.view(), new Position(row, scatter.up())));
        }
    }

    private DataTips() {}

    public static List<Diagnostic> of(Evaluator evaluator) {
        List<Far> far = new ArrayList<>();
        List<Diagnostic> mixed = new ArrayList<>();
        for (View each : evaluator.views()) {
            // A project's bosses are off every trend on purpose, and its ruleset has better tips.
            if (!(each instanceof DataView view) || SourceProject.hasTable(evaluator.settings(), view.id())) {
                continue;
            }
            Table table = evaluator.table(view);
            long columns = Math.min(
                    table.ownColumns(),
                    (MAX_CELLS - 1L) / Math.max(1, table.rows().size()) + 1);
            for (int column = 0; column < columns; column++) {
                Column header = table.columns().get(column);
                if (header.format() != Format.TEXT && ColumnNames.isAmount(header.id())) {
                    if (table.key().format() == Format.TEXT) {
                        view.scatter(evaluator, column).ifPresent(scatter -> addFarRows(scatter, far));
                    }
                    textAmongNumbers(view, table, column).ifPresent(mixed::add);
                }
            }
        }
        far.sort(Comparator.comparing(Far::isReward)
                .thenComparingDouble(each -> Math.max(each.ratio(), 1 / each.ratio()))
                .reversed());
        return Stream.concat(
                        far.stream().limit(MAX_OF_A_KIND).map(Far::tip),
                        mixed.stream().limit(MAX_OF_A_KIND))
                .toList();
    }

    private static void addFarRows(Scatter scatter, List<Far> far) {
        double[] xs = scatter.values(scatter.across());
        double[] ys = scatter.values(scatter.up());
        Trend trend = Trend.fit(xs, ys).orElse(null);
        // A number that dwarfs all the others gets the plain tip on outliers.
        double reach = Extremes.limit(Arrays.stream(ys));
        // Far from the rows that it was fitted to, a trend may give numbers that no row comes near.
        double credible = MAX_EXTRAPOLATION
                * Arrays.stream(ys).filter(Double::isFinite).max().orElse(0);
        for (int row = 0; trend != null && row < xs.length; row++) {
            if (ys[row] <= reach && trend.at(xs[row]) <= credible && trend.isFar(xs[row], ys[row])) {
                far.add(new Far(scatter, row, trend.at(xs[row]), ys[row] / trend.at(xs[row])));
            }
        }
    }

    private static Optional<Diagnostic> textAmongNumbers(DataView view, Table table, int column) {
        int[] rows = IntStream.range(0, table.rows().size())
                .filter(row -> table.cell(row, column).content() instanceof Content.Text)
                .toArray();
        if (rows.length == 0) {
            return Optional.empty();
        }
        Position first = new Position(rows[0], column);
        String others = ", and " + Numbers.count(rows.length - 1, "other cell is", "other cells are") + " like it";
        String text = view.heading().title() + " has text among its numbers: " + table.title(first) + " is "
                + Names.quote(table.show(rows[0], column)) + (rows.length == 1 ? "" : others)
                + ". Sums and charts leave text out.";
        return Optional.of(Diagnostic.advice("mixed-column", text, table.reference(view.id(), first)));
    }
}
