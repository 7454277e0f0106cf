package levelwright.rulesets.custom.views;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.formula.dice.Distribution;
import levelwright.formula.value.Outcome;
import levelwright.table.Format;

/** The chance of each outcome of a roll, as bars, with its percentiles marked. */
public final class RollChart {
    private static final int MAX_BARS = 120;
    private static final int GROUPED_BARS = 50;

    /** The share at each end that a chart of very many outcomes leaves out, since a long tail would press the rest flat. */
    private static final double TAIL = 0.001;

    /** With fewer outcomes, the bars say it all. */
    private static final int MIN_MARKED = 5;

    private RollChart() {}

    public static Chart of(String title, Outcome.Rolled rolled) {
        Distribution distribution = rolled.distribution();
        if (rolled.mean().isEmpty()) {
            return ofWords(title, rolled.possibilities().get());
        }
        boolean whole = distribution.allMatch(outcome -> outcome % 1 == 0);
        // Bars are as wide as the least gap, so many outcomes far apart would be hairs.
        boolean grouped = distribution.size() > MAX_BARS
                || (distribution.size() > GROUPED_BARS
                        && distribution.percentile(1) - distribution.percentile(0) > 2 * MAX_BARS);
        List<Curve.Point> bars = grouped
                ? grouped(distribution, whole)
                : distribution
                        .rising()
                        .mapToObj(i -> new Curve.Point(distribution.outcome(i), 100 * distribution.chance(i)))
                        .toList();
        List<Curve> curves =
                new ArrayList<>(List.of(Curve.of(grouped ? "The middle 99.8%" : "Chance of each outcome", 0, bars)));
        if (distribution.size() >= MIN_MARKED) {
            curves.add(marker("10%", distribution.percentile(0.1), bars, 1));
            curves.add(marker("Median", distribution.percentile(0.5), bars, 2));
            curves.add(marker("90%", distribution.percentile(0.9), bars, 3));
        }
        Chart.Axis x = whole ? Chart.Axis.wholeNotFromZero("Outcome") : Chart.Axis.linear("Outcome");
        return new Chart(
                title,
                x,
                Chart.Axis.linear(grouped && !whole ? "Chance (%) per unit" : "Chance (%)"),
                curves,
                Chart.Style.BARS);
    }

    /** A bar's height is the chance of one outcome in it, so that a baseline's bars of another width can be laid over them. */
    private static List<Curve.Point> grouped(Distribution distribution, boolean whole) {
        double low = distribution.percentile(TAIL);
        double high = distribution.percentile(1 - TAIL);
        double width = (high - low) / GROUPED_BARS;
        double step = whole || width == 0 ? Math.max(1, Math.ceil(width)) : width;
        double[] chances = new double[(int) ((high - low) / step) + 1];
        distribution
                .rising()
                .filter(i -> distribution.outcome(i) >= low && distribution.outcome(i) <= high)
                .forEach(i -> chances[(int) ((distribution.outcome(i) - low) / step)] += distribution.chance(i));
        double middle = low + (whole ? step - 1 : step) / 2;
        return IntStream.range(0, chances.length)
                .mapToObj(bar -> new Curve.Point(middle + bar * step, 100 * chances[bar] / step))
                .toList();
    }

    private static Curve marker(String name, double outcome, List<Curve.Point> bars, int colour) {
        return line(name + ": " + Format.AS_NEEDED.show(outcome), outcome, bars, colour);
    }

    /** An upright line at one outcome, as high as the highest bar. */
    static Curve line(String name, double outcome, List<Curve.Point> bars, int colour) {
        double top =
                bars.stream().mapToDouble(bar -> bar.y().orElseThrow()).max().orElseThrow();
        return Curve.of(name, colour, List.of(new Curve.Point(outcome, 0), new Curve.Point(outcome, top)))
                .asReference();
    }

    private static Chart ofWords(String title, List<Outcome.Possibility> all) {
        List<Curve.Point> bars = IntStream.range(0, all.size())
                .mapToObj(i -> new Curve.Point(i + 1, 100 * all.get(i).chance()))
                .toList();
        List<String> names =
                all.stream().map(each -> FormulaExplainer.words(each.outcome())).toList();
        return new Chart(
                title,
                Chart.Axis.named("Outcome", names),
                Chart.Axis.linear("Chance (%)"),
                List.of(Curve.of("Chance of each outcome", 0, bars)),
                Chart.Style.BARS);
    }
}
