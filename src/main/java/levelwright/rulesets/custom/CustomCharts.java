package levelwright.rulesets.custom;

import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.ruleset.Evaluator;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** The charts of one of the designer's tables. */
record CustomCharts(Evaluator evaluator, String name, Table table) {
    private static final int MOST_LINES = 8;

    /** A table of columns shows them all, beside the selected one alone. A heat map shows the selected row and column. */
    List<Chart> of(Position selected) {
        Chart one = columns(List.of(selected.column()));
        if (table.rows().isEmpty() || table.columns().size() == 1) {
            return List.of(one);
        }
        if (table.shading() == Shading.NONE || table.columns().size() <= MOST_LINES) {
            int first = Math.max(
                    0,
                    Math.min(selected.column() - MOST_LINES / 2, table.columns().size() - MOST_LINES));
            return List.of(
                    one,
                    columns(IntStream.range(first, Math.min(table.columns().size(), first + MOST_LINES))
                            .boxed()
                            .toList()));
        }
        return List.of(one, row(selected.row()));
    }

    private Chart row(int index) {
        String axis = table.columns().get(0).id().split(" ", 2)[0];
        boolean numbered =
                table.columns().get(0).id().equals(table.columns().get(0).label());
        String row = CustomTableView.rowTitle(table, index);
        IntToDoubleFunction x = column -> numbered
                ? Double.parseDouble(table.columns().get(column).id().substring(axis.length() + 1))
                : column + 1;
        return new Chart(
                row,
                Chart.Axis.linear(numbered ? axis : axis + ", by its column"),
                Chart.Axis.linear("Value"),
                List.of(Curve.ofRow(row, 0, evaluator.table(name), name, index, x)));
    }

    private Chart columns(List<Integer> shown) {
        boolean named = table.key().format() == Format.TEXT;
        List<Curve> curves = shown.stream()
                .map(column -> Curve.of(
                        table.columns().get(column).label(),
                        table.shading() != Shading.NONE && table.columns().size() > MOST_LINES ? 0 : column,
                        IntStream.range(0, table.rows().size())
                                .mapToObj(row -> new Curve.Point(
                                        named
                                                ? row + 1
                                                : Double.parseDouble(
                                                        table.rows().get(row).key()),
                                        table.cell(row, column).number(),
                                        Optional.of(table.reference(name, new Position(row, column)))))
                                .toList()))
                .toList();
        boolean whole = curves.get(0).points().stream().allMatch(point -> point.x() == Math.rint(point.x()));
        Chart.Axis x = new Chart.Axis(
                table.key().label() + (named ? ", by its row" : ""), whole ? Chart.Scale.WHOLE : Chart.Scale.LINEAR);
        if (curves.size() == 1) {
            return new Chart(
                    curves.get(0).name(),
                    x,
                    Chart.Axis.linear(
                            table.shading() == Shading.NONE ? curves.get(0).name() : name),
                    curves);
        }
        // Columns of different units would lie flat under the largest.
        boolean positive = curves.stream()
                .flatMap(curve -> curve.points().stream())
                .allMatch(point -> point.y().orElse(0) >= 0);
        return new Chart(
                "Every column",
                x,
                table.shading() == Shading.NONE && positive ? Chart.Axis.logarithmic("Value") : Chart.Axis.linear(name),
                curves);
    }
}
