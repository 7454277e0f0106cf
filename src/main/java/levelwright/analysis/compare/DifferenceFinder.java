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
                    .filter(preset -> indexes.get(preset).containsKey(key))
                    .mapToObj(preset -> all.get(preset)
                            .entries(list)
                            .get(requireNonNull(indexes.get(preset).get(key))))
                    .findFirst()
                    .orElseThrow();
            String entry = list.title(first);
            for (Scalar field : list.fieldsOf(first)) {
                List<SettingDifference.PresetValue> presetValues = IntStream.range(0, all.size())
                        .mapToObj(preset -> Optional.ofNullable(
                                        indexes.get(preset).get(key))
                                .map(index -> SettingDifference.PresetValue.of(
                                        new Address.Field(list, index, field), all.get(preset)))
                                .orElse(SettingDifference.PresetValue.MISSING))
                        .toList();
                if (field instanceof DataTableParameter && areAlikeInShape(presetValues, all)) {
                    addNumbers(list, presetValues, all, found);
                } else if (IntStream.range(0, all.size())
                                .mapToObj(preset -> presetValues
                                        .get(preset)
                                        .address()
                                        .map(address -> address.read(all.get(preset))))
                                .distinct()
                                .count()
                        > 1) {
                    String place = list instanceof SequenceList ? key + ". " + entry : entry;
                    found.add(new SettingDifference(
                            list, list.id() + "." + key + "." + field.id(), place, field.label(), presetValues));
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

    private static boolean areAlikeInShape(List<SettingDifference.PresetValue> dataTables, List<Values> all) {
        IntFunction<Value.DataTable> dataTable = preset ->
                (Value.DataTable) dataTables.get(preset).address().orElseThrow().read(all.get(preset));
        return dataTables.stream().noneMatch(SettingDifference.PresetValue::isMissing)
                && IntStream.range(1, all.size())
                        .allMatch(preset -> dataTable.apply(preset).hasShapeOf(dataTable.apply(0)));
    }

    private static void addNumbers(
            ListParameter list,
            List<SettingDifference.PresetValue> dataTables,
            List<Values> all,
            List<SettingDifference> found) {
        IntFunction<Address.Field> field =
                preset -> (Address.Field) dataTables.get(preset).address().orElseThrow();
        Address.numbers(field.apply(0), all.get(0))
                .map(Address.DataCell.class::cast)
                .forEach(number -> {
                    List<SettingDifference.PresetValue> presetValues = IntStream.range(0, all.size())
                            .mapToObj(preset -> SettingDifference.PresetValue.of(
                                    new Address.DataCell(
                                            field.apply(preset), number.row(), number.column(), number.parameter()),
                                    all.get(preset)))
                            .toList();
                    if (presetValues.stream()
                                    .map(SettingDifference.PresetValue::shown)
                                    .distinct()
                                    .count()
                            > 1) {
                        found.add(new SettingDifference(
                                list, number.path(all.get(0)), "", number.label(all.get(0)), presetValues));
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
