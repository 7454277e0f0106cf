package levelwright.analysis.compare;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import levelwright.analysis.compare.SettingDifference.PresetValue;
import levelwright.core.Names;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.FileParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.parameter.SublistParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;
import levelwright.table.Position;

/** Finds the settings on which presets of one ruleset differ, list entries included. */
public final class DifferenceFinder {
    private static final int MAX_NAMES = 50;

    private DifferenceFinder() {}

    public static List<SettingDifference> among(List<Settings> settings) {
        List<Values> all = settings.stream().map(Settings::values).toList();
        List<SettingDifference> found = new ArrayList<>();

        // Of two workbooks, only the cells matter: not their checksums and paths, nor the sliders that each opened
        // with.
        boolean twoFiles = holdOtherFiles(settings);
        // A project's copy also holds what no table shows, such as traits, so its checksum is a difference.
        boolean showsAllCells = settings.get(0).ruleset().lists().stream().anyMatch(ChangeList.class::isInstance);
        for (Parameter parameter : settings.get(0).ruleset().parameters()) {
            boolean aboutTheFile = (parameter instanceof FileParameter && showsAllCells)
                    || parameter.info().origin() == Origin.DISPLAY;
            if (parameter.info().isInternal()
                    || (!(parameter instanceof ChangeList)
                            && (!differs(parameter, all) || (twoFiles && aboutTheFile)))) {
                continue;
            }
            if (parameter instanceof ChangeList changes) {
                addChanges(changes, all, found);
            } else if (parameter instanceof ListParameter list) {
                addEntries(list, all, found);
            } else {
                Address address = new Address.TopLevel((Scalar) parameter);
                found.add(new SettingDifference(
                        parameter,
                        parameter.id(),
                        "",
                        parameter.label(),
                        all.stream()
                                .map(values -> PresetValue.of(address, values))
                                .toList()));
            }
        }
        return found;
    }

    /** Whether they are of different workbooks, or versions of one. The rows that were added or deleted make a version too. */
    public static boolean holdOtherFiles(List<Settings> settings) {
        List<Values> all = settings.stream().map(Settings::values).toList();
        return settings.get(0).ruleset().parameters().stream()
                .anyMatch(parameter ->
                        (parameter instanceof FileParameter || parameter.info().isInternal())
                                && differs(parameter, all));
    }

    private static boolean differs(Parameter parameter, List<Values> all) {
        return all.stream()
                .anyMatch(values -> !values.get(parameter).equals(all.get(0).get(parameter)));
    }

    /** Each place at which a preset differs from the first, beside what the others have there. */
    private static void addChanges(ChangeList list, List<Values> all, List<SettingDifference> found) {
        Set<List<Optional<String>>> seen = new HashSet<>();
        Set<String> paths = new HashSet<>();
        for (int preset = 0; preset < all.size(); preset++) {
            Values own = all.get(preset);
            List<ChangeList.Counterparts> pairs = all.stream()
                    .map(other -> list.keys().counterparts(own, other))
                    .toList();
            for (ChangeList.Counterparts against : preset == 0 ? pairs : pairs.subList(0, 1)) {
                for (String key : against.ownParts()) {
                    List<Optional<ChangeList.Part>> parts =
                            pairs.stream().map(pair -> pair.part(key)).toList();
                    if (seen.add(parts.stream()
                            .map(each -> each.map(ChangeList.Part::key))
                            .toList())) {
                        List<PresetValue> held = parts.stream()
                                .map(each -> each.map(part -> PresetValue.of(part.content()))
                                        .orElse(PresetValue.MISSING))
                                .toList();
                        found.add(new SettingDifference(
                                list,
                                Names.unused(key, paths),
                                "",
                                parts.get(preset).orElseThrow().title(),
                                held));
                    }
                }
                for (Address.Keyed place : against.candidates()) {
                    List<Optional<Address.Keyed>> places =
                            pairs.stream().map(pair -> pair.of(place.key())).toList();
                    if (seen.add(places.stream()
                            .map(each -> each.map(Address.Keyed::key))
                            .toList())) {
                        addChange(place, places, all, paths, found);
                    }
                }
            }
        }
    }

    private static void addChange(
            Address.Keyed place,
            List<Optional<Address.Keyed>> places,
            List<Values> all,
            Set<String> paths,
            List<SettingDifference> found) {
        boolean numbers = places.stream()
                .flatMap(Optional::stream)
                .allMatch(address -> address.parameter() instanceof NumberParameter);
        List<PresetValue> presetValues = IntStream.range(0, all.size())
                .mapToObj(preset -> places.get(preset)
                        .map(address -> PresetValue.of(numbers ? address : address.asText(), all.get(preset)))
                        .orElse(PresetValue.MISSING))
                .toList();
        if (presetValues.stream().map(PresetValue::content).distinct().count() > 1) {
            found.add(new SettingDifference(
                    place.list(), Names.unused(place.key(), paths), "", place.title(), presetValues));
        }
    }

    private static void addEntries(ListParameter list, List<Values> all, List<SettingDifference> found) {
        List<List<Values>> lists =
                all.stream().map(values -> values.entries(list)).toList();
        List<EntryMatcher.Match> matches = EntryMatcher.match(list, lists);
        Set<String> keys = new HashSet<>();
        for (EntryMatcher.Match match : matches) {
            if (IntStream.range(0, all.size())
                    .allMatch(preset -> match.indexIn(preset) >= 0
                            && lists.get(preset).get(match.indexIn(preset)).equals(match.entry()))) {
                continue;
            }
            OptionalInt position = list instanceof SequenceList ? sharedPosition(match, lists) : OptionalInt.empty();
            String key = Names.unused(
                    position.isPresent()
                            ? Integer.toString(position.getAsInt() + 1)
                            : Names.fold(ListParameter.nameOf(match.entry())),
                    keys);
            String entry = title(list, match.entry());
            for (Scalar field : list.fieldsOf(match.entry())) {
                if (field.info().isInternal()) {
                    continue;
                }
                List<PresetValue> presetValues = IntStream.range(0, all.size())
                        .mapToObj(preset -> match.indexIn(preset) < 0
                                ? PresetValue.MISSING
                                : PresetValue.of(
                                        new Address.Field(list, match.indexIn(preset), field), all.get(preset)))
                        .toList();
                List<Optional<Value>> held = IntStream.range(0, all.size())
                        .mapToObj(preset -> presetValues.get(preset).address().map(at -> at.read(all.get(preset))))
                        .toList();
                if (field instanceof DataTableParameter && areAlikeInShape(held)) {
                    addCells(list, presetValues, all, found);
                } else if (field instanceof SublistParameter inner && haveSameNames(inner, held)) {
                    addInner(inner, presetValues, all, found);
                } else if (!held.stream().allMatch(held.get(0)::equals)) {
                    found.add(new SettingDifference(
                            list, list.id() + "." + key + "." + field.id(), entry, field.label(), presetValues));
                }
            }
        }
        addOrder(
                list,
                matches.stream()
                        .filter(match -> IntStream.range(0, all.size()).allMatch(preset -> match.indexIn(preset) >= 0))
                        .toList(),
                all.size(),
                found);
    }

    /** An entry's name, and what tells it from its namesakes: "Rat (Cave)". */
    public static String title(ListParameter list, Values entry) {
        List<String> qualifiers = EntryMatcher.qualifiers(list, entry);
        return list.title(entry) + (qualifiers.isEmpty() ? "" : " (" + String.join(", ", qualifiers) + ")");
    }

    /** The entry's position, if it means this entry in every preset whose list is that long. */
    private static OptionalInt sharedPosition(EntryMatcher.Match match, List<List<Values>> lists) {
        int index = IntStream.range(0, lists.size()).map(match::indexIn).max().orElseThrow();
        return IntStream.range(0, lists.size())
                        .allMatch(preset -> match.indexIn(preset) == index
                                || (match.indexIn(preset) < 0
                                        && lists.get(preset).size() <= index))
                ? OptionalInt.of(index)
                : OptionalInt.empty();
    }

    /** A long list is shown from where the orders first part. */
    private static void addOrder(
            ListParameter list, List<EntryMatcher.Match> shared, int presets, List<SettingDifference> found) {
        List<List<EntryMatcher.Match>> orders = IntStream.range(0, presets)
                .mapToObj(preset -> shared.stream()
                        .sorted(Comparator.comparingInt(match -> match.indexIn(preset)))
                        .toList())
                .toList();
        OptionalInt parting = IntStream.range(0, shared.size())
                .filter(place ->
                        orders.stream().anyMatch(order -> !order.get(place).equals(shared.get(place))))
                .findFirst();
        if (parting.isEmpty()) {
            return;
        }
        int skipped = shared.size() > MAX_NAMES ? parting.getAsInt() : 0;
        List<PresetValue> presetValues = new ArrayList<>();
        for (List<EntryMatcher.Match> order : orders) {
            String names = order.stream()
                    .skip(skipped)
                    .limit(MAX_NAMES)
                    .map(match -> ListParameter.nameOf(match.entry()))
                    .collect(joining(", ", skipped > 0 ? "… " : "", order.size() - skipped > MAX_NAMES ? " …" : ""));
            presetValues.add(PresetValue.of(names));
        }
        found.add(new SettingDifference(list, list.id(), "", list.label() + ": order", presetValues));
    }

    private static boolean haveSameNames(SublistParameter inner, List<Optional<Value>> lists) {
        return lists.stream()
                        .map(list -> list.map(found -> inner.entries(found).stream()
                                .map(ListParameter::nameOf)
                                .toList()))
                        .distinct()
                        .count()
                == 1;
    }

    /** Each field that differs, of a list within an entry. */
    private static void addInner(
            SublistParameter inner, List<PresetValue> lists, List<Values> all, List<SettingDifference> found) {
        List<Address.Field> owners = lists.stream()
                .map(each -> (Address.Field) each.address().orElseThrow())
                .toList();
        for (int row = 0; row < inner.entries(owners.get(0).read(all.get(0))).size(); row++) {
            for (Scalar field : inner.list().fields()) {
                Address first = new Address.Nested(owners.get(0), row, field);
                List<PresetValue> held = new ArrayList<>();
                for (int preset = 0; preset < all.size(); preset++) {
                    held.add(PresetValue.of(new Address.Nested(owners.get(preset), row, field), all.get(preset)));
                }
                if (held.stream().map(PresetValue::content).distinct().count() > 1) {
                    found.add(new SettingDifference(
                            owners.get(0).list(), first.path(all.get(0)), "", first.label(all.get(0)), held));
                }
            }
        }
    }

    private static boolean areAlikeInShape(List<Optional<Value>> tables) {
        return tables.get(0).orElse(null) instanceof Value.DataTable first
                && tables.stream()
                        .allMatch(
                                each -> each.orElse(null) instanceof Value.DataTable table && table.hasShapeOf(first));
    }

    private static void addCells(
            ListParameter list, List<PresetValue> dataTables, List<Values> all, List<SettingDifference> found) {
        List<Address.Field> fields = dataTables.stream()
                .map(each -> (Address.Field) each.address().orElseThrow())
                .toList();
        List<Value.DataTable> tables = IntStream.range(0, all.size())
                .mapToObj(preset -> (Value.DataTable) fields.get(preset).read(all.get(preset)))
                .toList();
        for (int column = 0; column < tables.get(0).columns().size(); column++) {
            Map<Boolean, Scalar> parameters = new HashMap<>();
            for (int row = 0; row < tables.get(0).rows().size(); row++) {
                Position at = new Position(row, column);
                List<Value> cells = tables.stream()
                        .map(table -> table.cell(at.row(), at.column()))
                        .toList();
                if (cells.stream().allMatch(cells.get(0)::equals)) {
                    continue;
                }
                Scalar parameter = parameters.computeIfAbsent(
                        cells.stream().allMatch(Value.Amount.class::isInstance),
                        numbers -> (numbers
                                        ? Address.DataCell.of(fields.get(0), all.get(0), at.row(), at.column())
                                        : Address.DataCell.asText(fields.get(0), all.get(0), at.row(), at.column()))
                                .parameter());
                IntFunction<Address> cell =
                        preset -> new Address.DataCell(fields.get(preset), at.row(), at.column(), parameter);
                found.add(new SettingDifference(
                        list,
                        cell.apply(0).path(all.get(0)),
                        "",
                        cell.apply(0).label(all.get(0)),
                        IntStream.range(0, all.size())
                                .mapToObj(preset -> PresetValue.of(cell.apply(preset), all.get(preset)))
                                .toList()));
            }
        }
    }
}
