package levelwright.files.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;

/** Finds the lists in a data file that can be tables, wherever they sit. */
final class ListFinder {
    private static final int LONG_LIST = 20;

    private static final int MAX_LISTS = 200;
    /** The entries of a longer table are not searched for lists of their own. */
    private static final int MAX_SEARCHED = 300;

    /** The kinds, from the likeliest to be what the designer wants. */
    private enum Rank {
        ENTRIES,
        NUMBERS,
        INNER,
        WITHOUT_NUMBERS
    }

    private record Found(Rank rank, String name, List<FlatSheet.Entry> entries, List<String> notes) {}

    private final List<Found> found = new ArrayList<>();

    private ListFinder() {}

    /** Those of the likeliest kind come first, and the rest are marked as hidden. */
    static List<TableFile.Part> in(DataNode root) {
        ListFinder finder = new ListFinder();
        finder.search(root, "", 0);
        if (finder.found.isEmpty()) {
            throw new BadInputException(
                    "the file holds no list that could be a table; it needs a list of entries such as [{\"name\": \"Rat\", \"hp\": 20}], or a list of numbers");
        }
        finder.found.sort(Comparator.comparing(Found::rank));
        Set<String> names = new HashSet<>();
        List<TableFile.Part> parts = new ArrayList<>();
        for (Found list : finder.found.subList(0, Math.min(MAX_LISTS, finder.found.size()))) {
            String name = Names.unused(list.name().isEmpty() ? "list" : list.name(), names);
            parts.add(FlatSheet.of(
                    name, list.entries(), list.rank() != finder.found.get(0).rank(), list.notes()));
        }
        return parts;
    }

    /** {@code outer} is how many entries the table around the node has, or 0. */
    private void search(DataNode node, String path, int outer) {
        boolean inner = outer > 0;
        List<FlatSheet.Entry> entries = inner && !standsAlone(node, outer) ? List.of() : entriesOf(node, path, inner);
        if (!entries.isEmpty()) {
            Rank rank = inner ? Rank.INNER : rank(node, entries);
            found.add(new Found(rank, path, entries, rank == Rank.ENTRIES ? leftOut(node) : List.of()));
        }
        int within = Math.max(outer, entries.size());
        if (node instanceof DataNode.Fields fields) {
            fields.fields()
                    .forEach((key, child) -> searchChild(child, () -> path.isEmpty() ? key : path + "." + key, within));
        } else if (node instanceof DataNode.Items items) {
            IntStream.range(0, items.items().size())
                    .forEach(index -> searchChild(items.items().get(index), () -> path + "[" + index + "]", within));
        }
    }

    private static Rank rank(DataNode node, List<FlatSheet.Entry> entries) {
        if (entries.stream().noneMatch(entry -> hasNumber(entry.node()))) {
            return Rank.WITHOUT_NUMBERS;
        }
        return children(node).stream().allMatch(DataNode.Leaf.class::isInstance) ? Rank.NUMBERS : Rank.ENTRIES;
    }

    /** A note on the plain fields that stand beside the entries, if there are any. */
    private static List<String> leftOut(DataNode node) {
        Map<String, DataNode> plain =
                new LinkedHashMap<>(node instanceof DataNode.Fields own ? own.fields() : Map.of());
        plain.values().removeIf(value -> !(value instanceof DataNode.Leaf) || value.is(DataNode.Type.NULL));
        String names = Names.briefQuoted(List.copyOf(plain.keySet()));
        return plain.isEmpty() ? List.of() : List.of("Left out, since they are not entries of the list: " + names);
    }

    private void searchChild(DataNode child, Supplier<String> path, int outer) {

        if (!(child instanceof DataNode.Leaf)
                && outer <= MAX_SEARCHED
                && (outer == 0 || found.size() < MAX_LISTS)
                && found.size() < Limits.CHECKS) {
            search(child, path.get(), outer);
        }
    }

    /** Whether a list inside another's entry is offered by itself: a long one such as a curve, or named rows in one of a few sheets. */
    private static boolean standsAlone(DataNode node, int outer) {
        return node instanceof DataNode.Items list
                && (list.items().size() >= LONG_LIST
                        || (outer < LONG_LIST
                                && !list.items().isEmpty()
                                && list.items().get(0) instanceof DataNode.Fields first
                                && first.fields().keySet().stream()
                                        .anyMatch(key -> key.matches("(?i)name|id|key|level"))));
    }

    /** None if the node is no table. */
    private static List<FlatSheet.Entry> entriesOf(DataNode node, String path, boolean inner) {

        List<DataNode> filled = children(node).stream()
                .filter(child -> !child.is(DataNode.Type.NULL))
                .toList();
        boolean objects = filled.stream().allMatch(DataNode.Fields.class::isInstance);
        boolean leaves = filled.stream().allMatch(DataNode.Leaf.class::isInstance);
        boolean numbers = filled.size() > 1
                && leaves
                && (path.isEmpty()
                        ? filled.stream().anyMatch(ListFinder::hasNumber)
                        : filled.stream().allMatch(ListFinder::hasNumber));
        List<DataNode> nested = filled.stream()
                .filter(child -> !(child instanceof DataNode.Leaf))
                .toList();
        // A few plain fields, such as a version, may stand beside the entries.
        if (node instanceof DataNode.Fields fields
                && (numbers
                        || (nested.size() * 2 > filled.size()
                                && nested.stream().allMatch(DataNode.Fields.class::isInstance)
                                && areAlike(nested)))) {
            return fields.fields().entrySet().stream()
                    .filter(field -> numbers || field.getValue() instanceof DataNode.Fields)
                    .map(field -> new FlatSheet.Entry("key", field.getKey(), named("value", field.getValue())))
                    .toList();
        }
        if (!(node instanceof DataNode.Items items)) {
            return List.of();
        }
        if (objects) {
            return filled.stream()
                    .map(entry -> new FlatSheet.Entry("", "", entry))
                    .toList();
        }
        if (filled.stream().anyMatch(DataNode.Fields.class::isInstance) && !inner) {
            throw new BadInputException(
                    "line " + items.line() + ": the list " + (path.isEmpty() ? "" : Names.quote(path) + " ")
                            + "mixes entries with other values; keep only entries, and null for an empty slot");
        }
        boolean rows = filled.stream()
                .allMatch(child -> child instanceof DataNode.Items row
                        && row.items().stream().allMatch(DataNode.Leaf.class::isInstance));
        if (rows && !inner) {
            return ofRows(filled.stream().map(ListFinder::children).toList());
        }
        // A list that has a name of its own, such as xp, gives it to the column.
        String column = path.matches(".*\\p{L}[^\\].]*") ? path.substring(path.lastIndexOf('.') + 1) : "value";
        List<FlatSheet.Entry> entries = new ArrayList<>();
        for (DataNode item : numbers ? items.items() : List.<DataNode>of()) {
            entries.add(new FlatSheet.Entry("row", Integer.toString(entries.size() + 1), named(column, item)));
        }
        return entries;
    }

    /** A list of lists, under a header if the first holds only text. */
    private static List<FlatSheet.Entry> ofRows(List<List<DataNode>> rows) {
        boolean headed = rows.size() > 1 && rows.get(0).stream().allMatch(cell -> cell.is(DataNode.Type.STRING));
        List<DataNode> header = headed ? rows.get(0) : List.of();
        List<FlatSheet.Entry> entries = new ArrayList<>();
        for (List<DataNode> row : rows.subList(headed ? 1 : 0, rows.size())) {
            Map<String, DataNode> fields = new LinkedHashMap<>();
            Set<String> taken = new HashSet<>();
            for (int column = 0; column < row.size(); column++) {
                String name = column < header.size() ? ((DataNode.Leaf) header.get(column)).text() : "column_" + column;
                fields.put(Names.unused(name, "_", taken), row.get(column));
            }
            entries.add(new FlatSheet.Entry("", "", new DataNode.Fields(fields, 1)));
        }
        return entries;
    }

    private static DataNode named(String column, DataNode value) {
        return value instanceof DataNode.Leaf ? new DataNode.Fields(Map.of(column, value), 1) : value;
    }

    /** Whether most of them share a field, as monsters do and the sections of a file do not. */
    private static boolean areAlike(List<DataNode> objects) {
        Map<String, Integer> counts = new HashMap<>();
        objects.forEach(object ->
                ((DataNode.Fields) object).fields().forEach((key, value) -> counts.merge(key, 1, Integer::sum)));
        return counts.values().stream().anyMatch(count -> count > 1 && count * 2 > objects.size());
    }

    private static boolean hasNumber(DataNode node) {
        return node.is(DataNode.Type.NUMBER)
                || (node instanceof DataNode.Leaf leaf
                        ? FlatSheet.isQuotedNumber(leaf)
                        : children(node).stream().anyMatch(ListFinder::hasNumber));
    }

    private static List<DataNode> children(DataNode node) {
        return node instanceof DataNode.Items items
                ? items.items()
                : node instanceof DataNode.Fields fields
                        ? List.copyOf(fields.fields().values())
                        : List.of();
    }
}
