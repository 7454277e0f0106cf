package levelwright.rulesets.learning.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.learning.game.Award;
import levelwright.rulesets.learning.game.CharacterSetup;
import levelwright.rulesets.learning.game.PointCost;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.parameters.DisplayParameters;
import levelwright.rulesets.learning.parameters.RuleParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** What each point of one stat costs in chances, exactly. */
public final class AdvancementView implements View {
    private static final String ID = "advancement";
    private static final List<Column> COLUMNS = List.of(
            new Column("percent", "Each chance", "succeeds", Format.PERCENT),
            new Column("chances", "Chances", "for the next point", Format.TENTHS),
            new Column("sd", "Deviation", "of the next point", Format.TENTHS),
            new Column("total_chances", "Chances", "in total, from 1", Format.TENTHS),
            new Column("total_sd", "Deviation", "of the total", Format.TENTHS));

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Advancement",
                "How many chances it takes, on average, to raise a stat from each value to the next.",
                Optional.of(DisplayParameters.FOCUS));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        CharacterSetup setup = RuleParameters.setup(values);
        Stat stat = Stat.of(values.text(DisplayParameters.STAT));
        Award.Type type = DisplayParameters.TYPE.index(values) == 0 ? Award.Type.SUCCESS : Award.Type.TRAINING;
        int wisdom = setup.value(Stat.WISDOM);
        List<Table.Row> rows = new ArrayList<>();
        double mean = 0;
        double variance = 0;
        for (int value = 1; value < stat.highest(); value++) {
            int at = value;
            PointCost cost = PointCost.of(setup.rules(), stat, value, wisdom, type);
            Cell percent = Cell.of(
                    cost.chance().percent(),
                    () -> ChanceExplainer.steps(setup.rules(), stat, at, wisdom, type, cost.chance()));
            // A chance of 0 comes only from a cap or a block, and so holds for every later value too.
            Cell never =
                    Cell.empty("never", percent.explanation(), ChanceExplainer.whyNone(setup.rules(), cost.chance()));
            rows.add(new Table.Row(
                    Integer.toString(value),
                    cost.isReachable()
                            ? cells(percent, cost, mean, variance)
                            : List.of(percent, never, never, never, never)));
            mean += cost.isReachable() ? cost.mean() : 0;
            variance += cost.isReachable() ? cost.variance() : 0;
        }
        Column key = new Column("value", "Value", "", Format.WHOLE);
        return new Table(key, COLUMNS, rows, Shading.NONE, stat.label() + ", by " + type.id() + " chances");
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        String stat = Stat.of(evaluator.values().text(DisplayParameters.STAT)).label();
        Chart chances = costChart(stat, evaluator.curve(stat, 0, ID, "chances"));
        List<Curve> percent = List.of(evaluator.curve(stat, 0, ID, "percent"));
        return List.of(
                chances,
                new Chart("Each chance succeeds", Chart.Axis.whole(stat), Chart.Axis.whole("Percent"), percent));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(4, 1);
    }

    /** For any stat, whichever the view itself is set to. */
    static Chart costChart(CharacterSetup setup, Stat stat) {
        List<Curve.Point> points = new ArrayList<>();
        for (int value = 1; value < stat.highest(); value++) {
            PointCost cost = PointCost.of(setup.rules(), stat, value, setup.value(Stat.WISDOM), Award.Type.SUCCESS);
            OptionalDouble mean = cost.isReachable() ? OptionalDouble.of(cost.mean()) : OptionalDouble.empty();
            points.add(new Curve.Point(value, mean, Optional.empty()));
        }
        return costChart(stat.label(), Curve.of("By successful use", 0, points));
    }

    private static Chart costChart(String stat, Curve curve) {
        return new Chart(
                "Chances for the next point",
                Chart.Axis.whole(stat),
                Chart.Axis.logarithmic("Chances"),
                List.of(curve));
    }

    private static List<Cell> cells(Cell percent, PointCost cost, double meanBefore, double varianceBefore) {
        double q = cost.chance().percent() / 100.0;
        double sdBefore = Math.sqrt(varianceBefore);
        double ownSd = Math.sqrt(cost.variance());
        Cell chances =
                percent.then(cost.mean(), "Chances", () -> Numbers.fill("{} sub-points ÷ {}", cost.subpoints(), q));
        Cell sd = percent.then(
                ownSd, "Standard deviation", () -> Numbers.fill("√({} × (1 − {}) ÷ {}²)", cost.subpoints(), q, q));
        Supplier<String> sum = () -> Numbers.fill("{} for the earlier points + {}", meanBefore, cost.mean());
        Supplier<String> root = () -> Numbers.fill("√({}² for the earlier points + {}²)", sdBefore, ownSd);
        Cell totalSd = sd.then(Math.sqrt(varianceBefore + cost.variance()), "Deviation of the total", root);
        return List.of(percent, chances, sd, chances.then(meanBefore + cost.mean(), "Total chances", sum), totalSd);
    }
}
