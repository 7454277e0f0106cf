package levelwright.rulesets.xpandclasses.views;

import java.util.List;
import java.util.function.DoubleFunction;
import levelwright.chart.Chart;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.views.AwardsView;
import levelwright.rulesets.xpandclasses.game.ClassProgress;
import levelwright.table.Cell;
import levelwright.table.Position;

/** The shown class's XP for one kill, over every class's level-up curve. */
public final class ClassAwardsView extends ShownClassView {
    public ClassAwardsView(ProgressSource source) {
        super(source);
    }

    @Override
    public Heading heading() {
        return new Heading(
                AwardsView.ID,
                "Awards",
                "One hero's share of the XP for a kill. A higher challenge rating (CR) is a tougher foe.");
    }

    @Override
    DoubleFunction<Cell> row(ClassProgress progress, int level) {
        HuntExplainer explainer = new HuntExplainer(progress);
        DoubleFunction<Award> pay = progress.rules().play().payAt(level);
        return cr -> explainer.award(pay.apply(cr));
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(levelUpChart().apply(evaluator));
    }
}
