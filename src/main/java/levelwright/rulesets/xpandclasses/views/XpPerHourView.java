package levelwright.rulesets.xpandclasses.views;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.parameter.ListParameter;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.simplexp.views.AwardsView;
import levelwright.rulesets.xpandclasses.game.ClassProgress;
import levelwright.rulesets.xpandclasses.game.Hunt;
import levelwright.rulesets.xpandclasses.parameters.HuntingParameters;
import levelwright.table.Cell;
import levelwright.table.Explanation;
import levelwright.table.Position;
import levelwright.table.Table;

/** Where the shown class should hunt. */
public final class XpPerHourView extends ShownClassView {
    private static final String ID = "xp-per-hour";

    public XpPerHourView(ProgressSource source) {
        super(source);
    }

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "XP per hour",
                "What an hour of kills pays one hero, with fights and rests. Quest XP comes on top.");
    }

    @Override
    DoubleFunction<Cell> row(ClassProgress progress, int level) {
        HuntExplainer explainer = new HuntExplainer(progress);
        return cr -> {
            Hunt hunt = progress.hunt(level, cr);
            if (!hunt.cost().canWin()) {
                return Cell.empty("", "The class cannot win this fight.");
            }
            Explanation before =
                    () -> Lists.concat(explainer.award(level, cr).explanation().steps(), explainer.seconds(hunt));
            return Cell.worked(
                    hunt.xpPerHour(),
                    before,
                    "XP an hour",
                    () -> Numbers.fill("{} XP × 3,600 ÷ {} s", (double) hunt.xp(), hunt.seconds()));
        };
    }

    /** Each cell is a fight. */
    @Override
    public long cost(Evaluator evaluator) {
        return 3 * super.cost(evaluator);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Table table = evaluator.table(ID);
        int colour = ListParameter.colours(evaluator.values().entries(HuntingParameters.CLASSES))
                .get(HuntingParameters.SHOWN_CLASS.index(evaluator.values()));
        Curve row = AwardsView.rowCurve(table.subject(), colour, evaluator, ID, selected.row());
        return List.of(
                levelUpChart().apply(evaluator),
                new Chart(
                        "XP an hour at level " + (selected.row() + 1),
                        Chart.Axis.whole("Challenge rating"),
                        Chart.Axis.linear("XP an hour"),
                        List.of(part(row, table, selected.row(), true), part(row, table, selected.row(), false))));
    }

    /** The safe foes solid, or the unsafe ones thin and grey, so that their larger numbers do not look like choices. */
    private static Curve part(Curve row, Table table, int rowIndex, boolean safe) {
        List<Curve.Point> points = IntStream.range(0, row.points().size())
                .filter(column -> table.cell(rowIndex, column).marks().contains(UNSAFE) != safe)
                .mapToObj(row.points()::get)
                .toList();
        return safe
                ? Curve.of("Safe foes", row.colour(), points)
                : Curve.of("Not safe", Curve.GREY, points).asReference();
    }
}
