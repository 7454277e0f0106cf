package levelwright.rulesets.custom.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Names;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/**
 * Charts of the columns and rows that formulas fill. Names are never joined by a line.
 *
 * @param quantity what the cells of a heat map hold
 */
public record CustomCharts(String view, Table table, String quantity) {
    private static final int MAX_LINES = 8;

    /** The selected column alone, beside all the columns. A wide heat map shows the selected column and row. */
    public List<Chart> automatic(Position selected) {
        boolean heatMap = table.shading() != Shading.NONE;
        int width = heatMap ? table.ownColumns() : table.columns().size();
        List<Integer> numeric =
                IntStream.range(0, width).filter(this::isNumeric).boxed().toList();
        Chart one = column(selected.column());
        if (table.rows().isEmpty() || numeric.size() < 2) {
            return List.of(one);
        }
        if (heatMap && numeric.size() > MAX_LINES) {
            return List.of(one, row(selected.row()));
        }
        if (!heatMap && hasNamedRows()) {
            int up = nearestNumeric(selected.column());
            return List.of(one, scatter(numeric.get(numeric.get(0) == up ? 1 : 0), up));
        }
        int centred = numeric.indexOf(nearestNumeric(selected.column())) - MAX_LINES / 2;
        int first = Math.max(0, Math.min(centred, numeric.size() - MAX_LINES));
        List<Integer> shown = numeric.subList(first, Math.min(numeric.size(), first + MAX_LINES));
        return List.of(one, columns(heatMap ? quantity : "Every column", shown, false, !heatMap));
    }

    /** What the designer chose. With no columns named, it is of the selected one. */
    Chart chosen(String title, String kind, List<Integer> named, Position selected) {
        List<Integer> shown = named.isEmpty() ? List.of(nearestNumeric(selected.column())) : named;
        if (kind.equals("scatter")) {
            return shown.size() == 2 ? scatter(shown.get(0), shown.get(1)) : scatter(nearestNumeric(0), shown.get(0));
        }
        return columns(shown.size() == 1 ? titleOf(shown.get(0)) : title, shown, kind.equals("bars"), false);
    }

    /** A column of text has nothing to chart, so the nearest column of numbers stands in. */
    public Chart column(int index) {
        int column = nearestNumeric(index);
        return columns(titleOf(column), List.of(column), table.rows().size() == 1, false);
    }

    /** The columns with this one's label, such as each class's Attack, the nearest first. Empty if it is the only one. */
    public Optional<Chart> namesakes(int column) {
        String label = table.columns().get(column).label();
        List<Integer> shown = IntStream.range(0, table.columns().size())
                .filter(other ->
                        isNumeric(other) && table.columns().get(other).label().equals(label))
                .boxed()
                .sorted(Comparator.comparingInt(other -> Math.abs(other - column)))
                .limit(MAX_LINES)
                .sorted()
                .toList();
        return shown.size() < 2 ? Optional.empty() : Optional.of(columns(label, shown, false, false));
    }

    private String titleOf(int column) {
        return table.columns().get(column).title();
    }

    private boolean hasNamedRows() {
        return table.key().format() == Format.TEXT;
    }

    private boolean isNumeric(int column) {
        return table.columns().get(column).format() != Format.TEXT;
    }

    public int nearestNumeric(int column) {
        return IntStream.range(0, table.columns().size())
                .filter(this::isNumeric)
                .boxed()
                .min(Comparator.comparingInt(other -> Math.abs(other - column)))
                .orElse(column);
    }

    private Chart row(int index) {
        int ownColumns = table.ownColumns();
        List<Column> across = table.columns().subList(0, ownColumns);
        String axis = across.get(0).id().split(" ", 2)[0];
        List<String> keys = across.stream()
                .map(column -> column.id().substring(axis.length() + 1))
                .toList();
        boolean numbered = keys.stream().allMatch(key -> key.matches("-?\\d+(\\.\\d+)?"));
        String title = CustomTableView.rowTitle(table, index);
        List<Curve.Point> points = IntStream.range(0, ownColumns)
                .mapToObj(column -> point(numbered ? Double.parseDouble(keys.get(column)) : column + 1, index, column))
                .toList();
        return new Chart(
                Names.capitalised(title),
                numbered ? Chart.Axis.linear(Names.asLabel(axis)) : Chart.Axis.named(Names.asLabel(axis), keys),
                valueAxis(List.of(0)),
                List.of(Curve.of(title, 0, points)),
                numbered ? Chart.Style.LINES : Chart.Style.BARS);
    }

    /** With {@code mixedUnits}, small columns would lie flat under the largest, so the scale is logarithmic. */
    private Chart columns(String title, List<Integer> shown, boolean asBars, boolean mixedUnits) {
        boolean bars = asBars || hasNamedRows();
        // Bars that stand side by side need the rows at equal distances.
        boolean byName = hasNamedRows() || (bars && shown.size() > 1);
        List<Curve> curves = new ArrayList<>();
        for (int column : shown) {
            double offset = bars ? 0.8 * (curves.size() - (shown.size() - 1) / 2.0) / shown.size() : 0;
            List<Curve.Point> points = new ArrayList<>();
            for (Table.Row row : table.rows()) {
                points.add(point(
                        byName ? points.size() + 1 + offset : Double.parseDouble(row.key()), points.size(), column));
            }
            Column heading = table.columns().get(column);
            boolean byCaption = shown.size() > 1
                    && heading.label().equals(title)
                    && !heading.caption().isEmpty();
            curves.add(
                    byCaption
                            ? Curve.of(heading.caption(), curves.size(), points)
                            : Curve.of(heading.label(), colourOf(column), points));
        }
        boolean whole = curves.get(0).points().stream().allMatch(point -> point.x() % 1 == 0);
        String key = table.key().label();
        Chart.Axis x = byName
                ? Chart.Axis.named(
                        key, table.rows().stream().map(Table.Row::label).toList())
                : new Chart.Axis(key, whole ? Chart.Scale.WHOLE : Chart.Scale.LINEAR);
        Chart.Axis y = valueAxis(shown);
        if (mixedUnits
                && y.scale() != Chart.Scale.PERCENT
                && curves.stream()
                        .flatMap(curve -> curve.points().stream())
                        .allMatch(point -> point.y().orElse(0) >= 0)) {
            y = Chart.Axis.logarithmic("Value");
        }
        return new Chart(title, x, y, curves, bars ? Chart.Style.BARS : Chart.Style.LINES);
    }

    private int colourOf(int column) {
        return table.shading() != Shading.NONE && table.columns().size() > MAX_LINES ? 0 : column;
    }

    private Chart scatter(int across, int up) {
        return scatter(across, up, List.of(dots(across, up, colourOf(up))));
    }

    public Chart scatter(int across, int up, List<Curve> curves) {
        String title = table.columns().get(up).label() + " against "
                + table.columns().get(across).label();
        return new Chart(title, valueAxis(List.of(across)), valueAxis(List.of(up)), curves, Chart.Style.SCATTER);
    }

    /** A named point for each row that has a number across. */
    public Curve dots(int across, int up, int colour) {
        List<Curve.Point> points = new ArrayList<>();
        for (int row = 0; row < table.rows().size(); row++) {
            OptionalDouble x = table.cell(row, across).number();
            if (x.isPresent()) {
                points.add(point(x.getAsDouble(), row, up)
                        .named(table.rows().get(row).label()));
            }
        }
        return Curve.of(table.columns().get(up).label(), colour, points);
    }

    private Chart.Axis valueAxis(List<Integer> shown) {
        List<Column> columns = shown.stream().map(table.columns()::get).toList();
        boolean percent = columns.stream().allMatch(column -> column.format() == Format.CHANCE);
        List<String> units =
                columns.stream().map(FormulaColumns::unitOf).distinct().toList();
        String title = percent ? "Percent" : "Value";
        if (!quantity.isEmpty() && !columns.get(0).added()) {
            title = quantity;
        } else if (columns.stream().map(Column::label).distinct().count() == 1) {
            title = columns.get(0).label();
        } else if (units.size() == 1 && !units.get(0).isEmpty()) {
            title = Names.capitalised(units.get(0));
        }
        return new Chart.Axis(title, percent ? Chart.Scale.PERCENT : Chart.Scale.LINEAR);
    }

    private Curve.Point point(double x, int row, int column) {
        return new Curve.Point(
                x, table.cell(row, column).number(), Optional.of(table.reference(view, new Position(row, column))));
    }
}
