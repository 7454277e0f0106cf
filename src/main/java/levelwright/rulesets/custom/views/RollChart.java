package levelwright.rulesets.custom.views;

import java.util.List;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.formula.evaluation.Outcome;

/** The chance of each outcome of a roll, as bars. */
final class RollChart {
    private RollChart() {}

    static Chart of(String title, Outcome.Rolled rolled) {
        List<Outcome.Possibility> all = rolled.possibilities().get();
        boolean numbers = rolled.mean().isPresent();
        List<Curve.Point> points = IntStream.range(0, all.size())
                .mapToObj(i -> new Curve.Point(
                        numbers ? ((Outcome.Value) all.get(i).outcome()).number() : i + 1,
                        100 * all.get(i).chance()))
                .toList();
        Chart.Axis outcomes = !numbers
                ? Chart.Axis.named(
                        "Outcome",
                        all.stream()
                                .map(each -> FormulaExplainer.words(each.outcome()))
                                .toList())
                : points.stream().allMatch(point -> point.x() % 1 == 0)
                        ? Chart.Axis.wholeNotFromZero("Outcome")
                        : Chart.Axis.linear("Outcome");
        return new Chart(
                title,
                outcomes,
                Chart.Axis.linear("Chance (%)"),
                List.of(Curve.of("Chance of each outcome", 0, points)),
                Chart.Style.BARS);
    }
}
