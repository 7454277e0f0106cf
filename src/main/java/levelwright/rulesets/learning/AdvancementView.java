package levelwright.rulesets.learning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Format;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.learning.game.Award;
import levelwright.rulesets.learning.game.Career;
import levelwright.rulesets.learning.game.PointCost;
import levelwright.rulesets.learning.game.Stat;
import org.commonmark.node.Heading;

/** What each point of one stat costs in chances, exactly. */
final class AdvancementView implements View {
    private static final String ID = "advancement";
    private static final List<Column> COLUMNS = List.of(
            new Column("percent", "Each chance", "succeeds", Format.PERCENT),
            new Column("chances", "Chances", "for the next point", Format.TENTHS),
            new Column("sd", "Deviation", "of those", Format.TENTHS),
            new Column("total_chances", "Chances", "in all, from 1", Format.TENTHS),
            new Column("total_sd", "Deviation", "of the total", Format.TENTHS));

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Advancement",
                "The exact cost of going from each value to the next.",
                Optional.of(FocusParameters.FOCUS));
    }

    @Override
    public Table table(Values values) {
        Career career = RuleParameters.career(values);
        Stat stat = Stat.of(values.text(FocusParameters.STAT));
        Award.Type type = FocusParameters.TYPE.index(values) == 0 ? Award.Type.SUCCESS : Award.Type.TRAINING;
        int wisdom = career.value(Stat.WISDOM);
        List<Table.Row> rows = new ArrayList<>();
        double mean = 0;
        double variance = 0;
        for (int value = 1; value < stat.highest(); value++) {
            int at = value;
            PointCost cost = PointCost.of(career.rules(), stat, value, wisdom, type);
            Cell percent = Cell.of(
                    cost.chance().percent(),
                    () -> ChanceStory.steps(career.rules(), stat, at, wisdom, type, cost.chance()));
            // A chance of 0 comes only from a cap or a block, and so holds for every later value too.
            Cell never = Cell.empty("never", percent.explanation(), ChanceStory.whyNone(career.rules(), cost.chance()));
            rows.add(new Table.Row(
                    Integer.toString(value),
                    cost.isReachable()
                            ? cells(percent, cost, mean, variance)
                            : List.of(percent, never, never, never, never)));
            mean += cost.isReachable() ? cost.mean() : 0;
            variance += cost.isReachable() ? cost.variance() : 0;
        }
        return new Table(
                new Column("value", "Value", "", Format.WHOLE),
                COLUMNS,
                rows,
                Shading.NONE,
                stat.label() + ", by " + type.id() + " chances");
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        String stat = Stat.of(results.values().text(FocusParameters.STAT)).label();
        return List.of(
                new Chart(
                        "Chances for the next point",
                        Chart.Axis.whole(stat),
                        Chart.Axis.logarithmic("Chances"),
                        List.of(Curve.ofColumn(stat, 0, results.table(ID), ID, "chances"))),
                new Chart(
                        "Each chance succeeds",
                        Chart.Axis.whole(stat),
                        Chart.Axis.whole("Percent"),
                        List.of(Curve.ofColumn(stat, 0, results.table(ID), ID, "percent"))));
    }

    @Override
    public Position start(Table table) {
        return new Position(4, 1);
    }

    /** For any stat, whichever the view itself is set to. */
    static Chart costChart(Career career, Stat stat) {
        List<Curve.Point> points = IntStream.range(1, stat.highest())
                .mapToObj(value -> {
                    PointCost cost =
                            PointCost.of(career.rules(), stat, value, career.value(Stat.WISDOM), Award.Type.SUCCESS);
                    return new Curve.Point(
                            value,
                            cost.isReachable() ? OptionalDouble.of(cost.mean()) : OptionalDouble.empty(),
                            Optional.empty());
                })
                .toList();
        return new Chart(
                "Chances for the next point",
                Chart.Axis.whole(stat.label()),
                Chart.Axis.logarithmic("Chances"),
                List.of(Curve.of("In the field", 0, points)));
    }

    private static List<Cell> cells(Cell percent, PointCost cost, double meanBefore, double varianceBefore) {
        double q = cost.chance().percent() / 100.0;
        Cell chances = Cell.worked(
                cost.mean(),
                percent.explanation(),
                "Chances",
                () -> Numbers.fill("{} sub-points ÷ {}", cost.subpoints(), q));
        Cell sd = Cell.worked(
                Math.sqrt(cost.variance()),
                percent.explanation(),
                "Standard deviation",
                () -> Numbers.fill("√({} × (1 − {}) ÷ {}²)", cost.subpoints(), q, q));
        return List.of(
                percent,
                chances,
                sd,
                Cell.worked(
                        meanBefore + cost.mean(),
                        chances.explanation(),
                        "Chances in all",
                        () -> Numbers.fill("{} for the earlier points + {}", meanBefore, cost.mean())),
                Cell.worked(
                        Math.sqrt(varianceBefore + cost.variance()),
                        sd.explanation(),
                        "Deviation of the total",
                        () -> Numbers.fill(
                                "√({}² for the earlier points + {}²)",
                                Math.sqrt(varianceBefore),
                                Math.sqrt(cost.variance()))));
    }
}
