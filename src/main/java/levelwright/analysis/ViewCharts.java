package levelwright.analysis;

import java.util.ArrayList;
import java.util.List;
import levelwright.model.Chart;
import levelwright.model.Curve;
import levelwright.model.Overlay;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Table;
import levelwright.model.View;

/** A view's charts with all that is laid over them, alike in the window and in exports. */
public final class ViewCharts {
    private static final int FIRST_OVERLAY_COLOUR = 3;

    private ViewCharts() {}

    public static Position start(Results results, View view) {
        Table table = results.table(view);
        return table.rows().isEmpty() ? new Position(0, 0) : view.start(table);
    }

    /** The charts for a selected cell, with the other presets' curves and the designer's own figures. */
    public static List<Chart> of(
            Results results, View view, Position selected, List<Side> others, List<Overlay> overlays) {
        Table table = results.table(view);
        List<Chart> charts = new ArrayList<>(view.charts(results, selected));
        for (int i = 0; i < overlays.size(); i++) {
            Overlay overlay = overlays.get(i);
            int colour = FIRST_OVERLAY_COLOUR + i;
            charts.replaceAll(chart -> overlay.over(chart, colour));
        }
        for (int i = 0; i < others.size(); i++) {
            Results other = others.get(i).results().lookingLike(results);
            if (!other.has(view.id())) {
                continue;
            }
            Curve.Owner owner = new Curve.Owner(others.get(i).name(), i + 1);
            List<Chart> theirs = view.charts(
                    other,
                    table.rows().isEmpty()
                            ? selected
                            : other.table(view).nearest(table.reference(view.id(), selected)));
            // A chart is about what its title and axes say, so only its like may be laid over it.
            charts.replaceAll(chart -> theirs.stream()
                    .filter(their ->
                            their.title().equals(chart.title()) && their.x().equals(chart.x()))
                    .findFirst()
                    .map(their -> chart.against(their, owner))
                    .orElse(chart));
        }
        return charts;
    }

    /** The columns that a view's charts plot, which are those that can take an overlay. */
    public static List<Overlay.Target> targets(Results results, View view, Position selected) {
        return view.charts(results, selected).stream()
                .flatMap(chart -> chart.curves().stream())
                .flatMap(curve -> Overlay.Target.of(curve).stream())
                .distinct()
                .toList();
    }
}
