package levelwright.rulesets.learning.views;

import levelwright.chart.Curve;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveComputation;
import levelwright.ruleset.ProgressiveView;
import levelwright.table.Table;

/** A view of the simulation. Each figure has three columns: the median, and its namesakes ending in _p10 and _p90. */
interface SimulatedView extends ProgressiveView<Simulation.Outcome> {
    @Override
    default ProgressiveComputation<Simulation.Outcome> computation() {
        return Simulation.INSTANCE;
    }

    static Curve median(Evaluator evaluator, String view, String column) {
        return Curve.ofColumn("Median", 0, evaluator.table(view), view, column);
    }

    static Curve band(Evaluator evaluator, String view, String column) {
        String name = "10th to 90th percentile";
        return Curve.band(
                name,
                Curve.ofColumn(name, 0, evaluator.table(view), view, column + "_p10"),
                Curve.ofColumn(name, 0, evaluator.table(view), view, column + "_p90"));
    }

    Table tableOf(Simulation.Outcome outcome);

    @Override
    default Table table(Evaluator evaluator) {
        return tableOf(evaluator.computation(computation()));
    }
}
