package levelwright.analysis.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import levelwright.parameter.Address;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;
import levelwright.table.Content;

/** Finds the settings on which presets of one ruleset differ, list entries included. */
public final class DifferenceFinder {
    private DifferenceFinder() {}

    public static List<SettingDifference> among(List<Settings> settings) {
        List<Values> all = settings.stream().map(Settings::values).toList();
        List<SettingDifference> found = new ArrayList<>();
        for (Parameter parameter : settings.get(0).ruleset().parameters()) {
            if (all.stream()
                    .allMatch(values -> values.get(parameter).equals(all.get(0).get(parameter)))) {
                continue;
            }
            if (parameter instanceof ListParameter list) {
                addEntries(list, all, found);
            } else {
                Address address = new Address.TopLevel((Scalar) parameter);
                found.add(new SettingDifference(
                        parameter,
                        parameter.id(),
                        "",
                        parameter.label(),
                        all.stream()
                                .map(values -> SettingDifference.PresetValue.of(address, values))
                                .toList()));
            }
        }
        return found;
    }

    private static void addEntries(ListParameter list, List<Values> all, List<SettingDifference> found) {
        List<Map<String, Integer>> indexes =
                all.stream().map(values -> index(list, values.entries(list))).toList();
        Set<String> keys = new LinkedHashSet<>();
        indexes.forEach(index -> keys.addAll(index.keySet()));
        for (String key : keys) {
            Values first = IntStream.range(0, all.size())
                    .filter(side -> indexes.get(side).containsKey(key))
                    .mapToObj(side -> all.get(side)
                            .entries(list)
                            .get(requireNonNull(indexes.get(side).get(key))))
                    .findFirst()
                    .orElseThrow();
            String entry = list.title(first);
            for (Scalar field : list.fieldsOf(first)) {
                List<SettingDifference.PresetValue> sides = IntStream.range(0, all.size())
                        .mapToObj(side -> Optional.ofNullable(indexes.get(side).get(key))
                                .map(index -> SettingDifference.PresetValue.of(
                                        new Address.Field(list, index, field), all.get(side)))
                                .orElse(SettingDifference.PresetValue.MISSING))
                        .toList();
                if (field instanceof DataTableParameter && areAlikeInShape(sides, all)) {
                    addNumbers(list, sides, all, found);
                } else if (IntStream.range(0, all.size())
                                .mapToObj(side -> sides.get(side).address().map(address -> address.read(all.get(side))))
                                .distinct()
                                .count()
                        > 1) {
                    String place = list instanceof SequenceList ? key + ". " + entry : entry;
                    found.add(new SettingDifference(
                            list, list.id() + "." + key + "." + field.id(), place, field.label(), sides));
                }
            }
        }
        keys.removeIf(key -> !indexes.stream().allMatch(index -> index.containsKey(key)));
        if (indexes.stream()
                        .map(index ->
                                index.keySet().stream().filter(keys::contains).toList())
                        .distinct()
                        .count()
                > 1) {
            found.add(new SettingDifference(
                    list,
                    list.id(),
                    "",
                    list.label() + ": order",
                    all.stream()
                            .map(values -> values.entries(list).stream()
                                    .map(ListParameter::nameOf)
                                    .collect(joining(", ")))
                            .map(order ->
                                    new SettingDifference.PresetValue(new Content.Text(order), order, Optional.empty()))
                            .toList()));
        }
    }

    private static boolean areAlikeInShape(List<SettingDifference.PresetValue> grids, List<Values> all) {
        IntFunction<Value.DataTable> dataTable = side ->
                (Value.DataTable) grids.get(side).address().orElseThrow().read(all.get(side));
        return grids.stream().noneMatch(SettingDifference.PresetValue::isMissing)
                && IntStream.range(1, all.size())
                        .allMatch(side -> dataTable.apply(side).hasShapeOf(dataTable.apply(0)));
    }

    private static void addNumbers(
            ListParameter list,
            List<SettingDifference.PresetValue> grids,
            List<Values> all,
            List<SettingDifference> found) {
        IntFunction<Address.Field> grid =
                side -> (Address.Field) grids.get(side).address().orElseThrow();
        Address.numbers(grid.apply(0), all.get(0))
                .map(Address.DataCell.class::cast)
                .forEach(number -> {
                    List<SettingDifference.PresetValue> sides = IntStream.range(0, all.size())
                            .mapToObj(side -> SettingDifference.PresetValue.of(
                                    new Address.DataCell(
                                            grid.apply(side), number.row(), number.column(), number.parameter()),
                                    all.get(side)))
                            .toList();
                    if (sides.stream()
                                    .map(SettingDifference.PresetValue::shown)
                                    .distinct()
                                    .count()
                            > 1) {
                        found.add(new SettingDifference(
                                list, number.path(all.get(0)), "", number.label(all.get(0)), sides));
                    }
                });
    }

    private static Map<String, Integer> index(ListParameter list, List<Values> entries) {
        Map<String, Integer> index = new LinkedHashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            index.put(list.key(entries, i), i);
        }
        return index;
    }
}
