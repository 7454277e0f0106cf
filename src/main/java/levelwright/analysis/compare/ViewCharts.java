package levelwright.analysis.compare;

import java.util.ArrayList;
import java.util.List;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.chart.Overlay;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.Position;
import levelwright.table.Table;

/** A view's charts with all that is laid over them, alike in the window and in exports. */
public final class ViewCharts {
    private static final int FIRST_OVERLAY_COLOUR = 3;

    private ViewCharts() {}

    public static Position start(Evaluator evaluator, View view) {
        Table table = evaluator.table(view);
        return table.rows().isEmpty() ? new Position(0, 0) : view.initialSelection(table);
    }

    /** The charts for a selected cell, with the other presets' curves and the designer's own figures. */
    public static List<Chart> of(
            Evaluator evaluator, View view, Position selected, List<ComparedPreset> others, List<Overlay> overlays) {
        Table table = evaluator.table(view);
        List<Chart> charts = new ArrayList<>(view.charts(evaluator, selected));
        for (int i = 0; i < overlays.size(); i++) {
            Overlay overlay = overlays.get(i);
            int colour = FIRST_OVERLAY_COLOUR + i;
            charts.replaceAll(chart -> overlay.over(chart, colour));
        }
        for (int i = 0; i < others.size(); i++) {
            Evaluator other = others.get(i).evaluator().withDisplaySettingsOf(evaluator);
            if (!other.has(view.id())) {
                continue;
            }
            Curve.Owner owner = new Curve.Owner(others.get(i).name(), i + 1);
            List<Chart> theirs = view.charts(
                    other,
                    table.rows().isEmpty()
                            ? selected
                            : view.counterpart(other, evaluator).nearest(table.reference(view.id(), selected)));
            // A chart is about what its title and axes say, so only its like may be laid over it.
            charts.replaceAll(chart -> theirs.stream()
                    .map(their -> view.isSheet() ? onNamesOf(chart, their) : their)
                    .filter(their ->
                            their.title().equals(chart.title()) && their.x().equals(chart.x()))
                    .findFirst()
                    .map(their -> chart.against(their, owner))
                    .orElse(chart));
        }
        return charts;
    }

    /** Another version of a list may have other rows, so each of its points goes to its namesake's place, if it has one. */
    private static Chart onNamesOf(Chart own, Chart other) {
        List<String> names = other.x().names();
        if (names.isEmpty() || own.x().names().isEmpty() || names.equals(own.x().names())) {
            return other;
        }
        List<Curve> curves = new ArrayList<>();
        for (Curve curve : other.curves()) {
            List<Curve.Point> points = new ArrayList<>();
            for (Curve.Point point : curve.points()) {
                String name = other.x().show(point.x());
                int place = own.x().names().indexOf(name);
                if (place >= 0
                        && place == own.x().names().lastIndexOf(name)
                        && names.indexOf(name) == names.lastIndexOf(name)) {
                    points.add(new Curve.Point(point.x() + place - names.indexOf(name), point.y(), point.cell()));
                }
            }
            curves.add(new Curve(curve.name(), curve.role(), curve.colour(), curve.stepped(), points));
        }
        return new Chart(other.title(), own.x(), other.y(), curves, other.style());
    }
}
