package levelwright.rulesets.custom.views;

import java.util.ArrayList;
import java.util.List;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Lists;
import levelwright.formula.evaluation.Outcome;

/** The chance of each outcome of a roll, as bars. */
final class RollChart {
    private RollChart() {}

    static Chart of(String title, Outcome.Rolled rolled) {
        List<Outcome.Possibility> all = rolled.possibilities().get();
        boolean numbers = rolled.mean().isPresent();
        List<Curve.Point> points = new ArrayList<>();
        for (Outcome.Possibility each : all) {
            double x = numbers ? each.outcome().asNumber().orElseThrow() : points.size() + 1;
            points.add(new Curve.Point(x, 100 * each.chance()));
        }
        boolean whole = points.stream().allMatch(point -> point.x() % 1 == 0);
        List<String> names = new Lists.OnDemand<>(
                all.size(), i -> FormulaExplainer.words(all.get(i).outcome()));
        Chart.Axis x = !numbers
                ? Chart.Axis.named("Outcome", names)
                : whole ? Chart.Axis.wholeNotFromZero("Outcome") : Chart.Axis.linear("Outcome");
        List<Curve> bars = List.of(Curve.of("Chance of each outcome", 0, points));
        return new Chart(title, x, Chart.Axis.linear("Chance (%)"), bars, Chart.Style.BARS);
    }
}
