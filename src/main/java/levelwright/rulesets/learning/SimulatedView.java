package levelwright.rulesets.learning;

import levelwright.model.Curve;
import levelwright.model.Results;
import levelwright.model.StudiedView;
import levelwright.model.Study;

/** A view of the simulation. Each figure has three columns: the median, and its namesakes ending in _p10 and _p90. */
interface SimulatedView extends StudiedView<Simulation.Outcome> {
    @Override
    default Study<Simulation.Outcome> study() {
        return Simulation.STUDY;
    }

    static Curve median(Results results, String view, String column) {
        return Curve.ofColumn("Median", 0, results.table(view), view, column);
    }

    static Curve band(Results results, String view, String column) {
        String name = "10th to 90th percentile";
        return Curve.band(
                name,
                Curve.ofColumn(name, 0, results.table(view), view, column + "_p10"),
                Curve.ofColumn(name, 0, results.table(view), view, column + "_p90"));
    }
}
