package levelwright.files.sheets;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;

/**
 * A sheet's rows as a list's entries.
 *
 * @param filled the fields that the sheet has a column for
 * @param notes what was left out, converted or filled in
 * @param problems the first few cells that cannot be used; with any, there is nothing to import
 */
public record ListImport(
        ListParameter list, List<Values> entries, List<Scalar> filled, List<Sheet.Note> notes, List<String> problems) {

    /** What becomes of the entries that the list has already. */
    public enum Mode {
        ADD,
        /** A row changes the entry of the same name, or else is added. */
        UPDATE,
        REPLACE;

        /** Those that make sense for a list. The first is the one that changes least. */
        public static List<Mode> of(ListParameter list) {
            return list instanceof CatalogueList
                    ? List.of(UPDATE)
                    : list instanceof SequenceList ? List.of(ADD, REPLACE) : List.of(values());
        }
    }

    public static ListImport of(ColumnMapping mapping) {
        return new EntryImport(mapping).run();
    }

    /** The settings with these entries in them. A fixed list is always updated. */
    public Settings into(Settings settings, Mode mode) {
        if (!problems.isEmpty()) {
            throw new BadInputException(String.join("\n  ", problems));
        }
        List<Values> before = settings.values().entries(list);
        List<Values> after = switch (list instanceof CatalogueList ? Mode.UPDATE : mode) {
            case ADD -> Lists.concat(before, entries);
            case UPDATE -> updated(before);
            case REPLACE -> entries;
        };
        return settings.with(list, new Value.Entries(after));
    }

    /** The names that both a row and one of the list's entries have. */
    public List<String> namesakes(Settings settings) {
        Set<String> taken =
                settings.values().entries(list).stream().map(ListImport::key).collect(Collectors.toSet());
        return entries.stream()
                .filter(entry -> taken.contains(key(entry)))
                .map(ListParameter::nameOf)
                .toList();
    }

    private List<Values> updated(List<Values> before) {
        Map<String, Values> byName = new LinkedHashMap<>();
        before.forEach(entry -> byName.put(key(entry), entry));
        entries.forEach(entry -> byName.merge(key(entry), entry, this::updated));
        return List.copyOf(byName.values());
    }

    /** A row of a fixed list holds only the fields that it has a value for. */
    private Values updated(Values old, Values row) {
        Map<String, Value> given = new HashMap<>(row.byId());
        given.keySet().retainAll(filled.stream().map(Scalar::id).toList());
        given.remove(ListParameter.NAME.id());
        return old.withSharedFrom(new Values(given));
    }

    private static String key(Values entry) {
        return Names.fold(ListParameter.nameOf(entry));
    }
}
