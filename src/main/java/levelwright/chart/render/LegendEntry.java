package levelwright.chart.render;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import levelwright.chart.Chart;
import levelwright.chart.Curve;

/**
 * A line of a chart's legend.
 *
 * @param colour −1 where it stands for several curves
 * @param place its preset's place among those compared
 */
public record LegendEntry(String name, Curve.Role role, int colour, int place) {
    private static final int MAX_CURVES = 10;

    /** Colours name the curves, and dashes name the presets. A preset with one curve needs only its own line. */
    static List<LegendEntry> legend(Chart chart) {
        Map<Curve.Owner, List<Curve>> owned = chart.curves().stream()
                .filter(curve -> !curve.owner().equals(Curve.Owner.NONE))
                .collect(Collectors.groupingBy(Curve::owner, LinkedHashMap::new, Collectors.toList()));
        List<LegendEntry> keys = new ArrayList<>(chart.curves().stream()
                .filter(curve -> curve.role() != Curve.Role.BASELINE
                        && owned.getOrDefault(curve.owner(), List.of()).size() != 1)
                .map(curve -> new LegendEntry(
                        curve.name(), curve.role().isBound() ? Curve.Role.KEPT_BOUND : curve.role(), curve.colour(), 0))
                .distinct()
                .toList());
        if (keys.size() > MAX_CURVES) {
            int more = keys.size() - MAX_CURVES + 1;
            keys.subList(MAX_CURVES - 1, keys.size()).clear();
            keys.add(new LegendEntry("and " + more + " more", Curve.Role.REFERENCE, -1, 0));
        }
        owned.forEach((owner, curves) -> keys.add(new LegendEntry(
                owner.name(),
                curves.get(0).role(),
                curves.size() == 1 ? curves.get(0).colour() : -1,
                owner.place())));
        // The title already names a lone curve.
        return keys.size() == 1
                        && owned.isEmpty()
                        && chart.title().startsWith(keys.get(0).name())
                ? List.of()
                : keys;
    }
}
