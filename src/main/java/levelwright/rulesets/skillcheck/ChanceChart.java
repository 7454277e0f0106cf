package levelwright.rulesets.skillcheck;

import java.util.List;
import java.util.stream.IntStream;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Results;

/** Charts of probabilities, which all have the same upright axis. */
final class ChanceChart {
    private ChanceChart() {}

    static Chart of(String title, String across, List<Curve> curves) {
        return new Chart(title, Chart.Axis.whole(across), Chart.Axis.linear("Chance (1 is certain)"), curves);
    }

    /** A curve for each of some columns of a view, under the column's label. */
    static Chart ofColumns(String title, String across, Results results, String view, List<Column> columns) {
        return of(
                title,
                across,
                IntStream.range(0, columns.size())
                        .mapToObj(i -> Curve.ofColumn(
                                columns.get(i).label(),
                                i,
                                results.table(view),
                                view,
                                columns.get(i).id()))
                        .toList());
    }
}
