package levelwright.formula.evaluation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import levelwright.formula.ProgramSource;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.Axis;
import levelwright.formula.binding.DataColumn;
import levelwright.formula.evaluation.OverrideResolver.ResolvedOverride;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.ValuePool;

/**
 * The overrides of data tables' cells. One cell can be read as {@code monster.hp} in Wolf's row, as {@code foe.hp}
 * where {@code foe = monster}, as {@code monster.wolf.hp} and in the ends of an axis, and each must see the override.
 */
final class DataOverrides {
    /** By column, and then by row. Their keys are the other axes, such as the level, at which they hold. */
    private final Map<DataColumn, Map<Integer, List<ResolvedOverride>>> byCell = new HashMap<>();

    void add(DataColumn column, int row, ResolvedOverride override) {
        byCell.computeIfAbsent(column, absent -> new TreeMap<>())
                .computeIfAbsent(row, absent -> new ArrayList<>())
                .add(override);
    }

    List<ResolvedOverride> ofCell(DataColumn column, int row) {
        return byCell.getOrDefault(column, Map.of()).getOrDefault(row, List.of());
    }

    /** For a column that is read along an axis over its data table. */
    List<ResolvedOverride> along(DataColumn column, Axis axis) {
        List<ResolvedOverride> found = new ArrayList<>();
        byCell.getOrDefault(column, Map.of()).forEach((row, overrides) -> {
            for (ResolvedOverride override : overrides) {
                Map<String, String> keys = new HashMap<>(override.keys());
                String required = keys.putIfAbsent(axis.identity(), axis.key(row));
                if (required == null || required.equals(axis.key(row))) {
                    found.add(new ResolvedOverride(override.index(), keys, override.value()));
                }
            }
        });
        return found;
    }

    /** The packed value of a cell of data, or that of an override that holds in every row and column. */
    double value(ProgramSource source, DataColumn column, int row, ValuePool pool, WorkBudget work) {
        double[] set = isEmpty()
                ? new double[0]
                : ofCell(column, row).stream()
                        .filter(override -> override.keys().isEmpty())
                        .mapToDouble(ResolvedOverride::value)
                        .distinct()
                        .toArray();
        if (set.length == 0) {
            return SourceTable.given(source, column, row, pool, work);
        }
        return set.length == 1 ? SourceTable.given(set[0]) : ErrorCause.CONFLICTING_OVERRIDES.fault();
    }

    /** Whether the cell is set by hand only at certain values of other axes, such as one level. */
    boolean dependOnAxes(DataColumn column, int row) {
        return !isEmpty()
                && ofCell(column, row).stream()
                        .anyMatch(override -> !override.keys().isEmpty());
    }

    boolean isEmpty() {
        return byCell.isEmpty();
    }
}
