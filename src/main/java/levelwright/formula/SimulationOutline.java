package levelwright.formula;

import java.util.List;
import java.util.Set;

/**
 * What a preset's views must know of its simulations before anything is computed.
 *
 * @param standingAlone the places of those that need no axis from outside, and so are views
 * @param simulatedViews the views that may rest on one, by the form in which tables' names are compared
 */
public record SimulationOutline(List<Integer> standingAlone, Set<String> simulatedViews) {
    public static final SimulationOutline NONE = new SimulationOutline(List.of(), Set.of());
}
