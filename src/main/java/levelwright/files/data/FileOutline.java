package levelwright.files.data;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import levelwright.files.formats.DataNode;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;

/**
 * What one file can give to a folder's tables: itself as a record, or one of its lists. It keeps none of the values.
 *
 * @param kind the record's script or type, if it names one
 * @param list the list's name; empty for a record
 * @param standsAlone no other file's list may join it
 * @param numeric the fields that hold numbers
 * @param nested how many items each list inside the entries has
 */
public record FileOutline(
        String kind,
        String list,
        boolean standsAlone,
        int rows,
        List<String> fields,
        List<String> numeric,
        Map<String, Integer> nested,
        long values) {
    /** The name of a list that is the whole file. */
    public static final String UNNAMED = "list";

    private static final int MAX_DEPTH = 3;

    static FileOutline of(String kind, String list, boolean standsAlone, List<FlatSheet.Entry> entries) {
        Set<String> fields = new LinkedHashSet<>();
        Set<String> numeric = new LinkedHashSet<>();
        Map<String, Integer> nested = new LinkedHashMap<>();
        long values = 0;
        for (FlatSheet.Entry entry : entries) {
            if (entry.node() instanceof DataNode.Fields own) {
                fields.addAll(own.fields().keySet());
                look(own, "", 1, numeric, nested);
            }
            values += valuesIn(entry.node());
        }
        return new FileOutline(
                kind, list, standsAlone, entries.size(), List.copyOf(fields), List.copyOf(numeric), nested, values);
    }

    /** For a spreadsheet's table. */
    static FileOutline of(Sheet sheet) {
        DataTableImport guess = DataTableImport.guess(sheet.start());
        List<String> amounts = guess.columns().stream()
                .filter(column -> Sheet.hasNumbers(guess.sheet().under(guess.header()), column))
                .map(guess::title)
                .toList();
        String name = sheet.name().isEmpty() ? UNNAMED : sheet.name();
        return new FileOutline(
                "", name, true, sheet.under(guess.header()).size(), guess.titles(), amounts, Map.of(), 0);
    }

    private static void look(
            DataNode.Fields object, String path, int depth, Set<String> numeric, Map<String, Integer> nested) {
        object.fields().forEach((key, node) -> {
            if (node instanceof DataNode.Fields inner && depth < MAX_DEPTH) {
                look(inner, path + key + ".", depth + 1, numeric, nested);
            } else if (node instanceof DataNode.Items list && !list.items().isEmpty()) {
                nested.merge(
                        path + key,
                        (int) list.items().stream()
                                .filter(item -> !item.is(DataNode.Type.NULL))
                                .count(),
                        Integer::sum);
                if (ListFinder.hasNumber(list)) {
                    numeric.add(path + key);
                }
            } else if (node instanceof DataNode.Leaf && ListFinder.hasNumber(node)) {
                numeric.add(path + key);
            }
        });
    }

    private static long valuesIn(DataNode node) {
        long values = 1;
        for (DataNode child : ListFinder.children(node)) {
            values += valuesIn(child);
        }
        return values;
    }
}
