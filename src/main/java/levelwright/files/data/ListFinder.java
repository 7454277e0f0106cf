package levelwright.files.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.NoTableException;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;

/** Finds the lists in a data file that can be tables, wherever they sit, and decides whether the file is one record instead. */
final class ListFinder {
    private static final int LONG_LIST = 20;

    private static final int MAX_LISTS = 200;
    private static final String RECORD = "record";
    /** The entries of a longer table are not searched for lists of their own. */
    private static final int MAX_SEARCHED = 300;

    /** The kinds, from the likeliest to be what the designer wants. */
    private enum Rank {
        ENTRIES,
        NUMBERS,
        INNER,
        WITHOUT_NUMBERS
    }

    private record Found(Rank rank, String name, DataNode node, List<FlatSheet.Entry> entries) {}

    private final DataTree tree;
    private final List<Found> found = new ArrayList<>();

    /** Lists that stand side by side and have the same fields, as one table. */
    private final List<NestedLists.Found> categories = new ArrayList<>();

    /** Why a list cannot be a table. It matters only if the file is no record. */
    private final List<String> faults = new ArrayList<>();

    /** Its arrays are the game's own, which counts their items from 0. */
    private final boolean indexed;

    ListFinder(DataTree tree) {
        this(tree, true);
    }

    private ListFinder(DataTree tree, boolean indexed) {
        this.tree = tree;
        this.indexed = indexed;
        if (tree.kind().isEmpty()) {
            search(tree.root(), "", 0);
        }
        found.sort(Comparator.comparing(Found::rank));
    }

    /** For a format whose file is never one record. */
    static List<TableFile.Part> in(DataNode root) {
        return new ListFinder(new DataTree(root), false).lists(false, new HashSet<>());
    }

    /** Those of the likeliest kind come first, and the rest are marked as hidden. As one record, the file has this key. */
    List<TableFile.Part> tables(String key) {
        List<FlatSheet.Entry> record = List.of(new FlatSheet.Entry(FlatSheet.FILE, key, tree.root()));
        List<TableFile.Part> parts = new ArrayList<>();
        Set<String> names = new HashSet<>();
        if (!isRecord()) {
            parts.addAll(lists(false, names));
            if (shape().filter(shape -> shape.ownNumbers() > 0).isPresent()
                    && !outsideLists().isEmpty()) {
                parts.add(FlatSheet.of(Names.unused(RECORD, names), record, true, tree.notes()));
            }
            return parts;
        }
        parts.addAll(found.isEmpty() ? List.of() : lists(true, names));
        TableFile.Part whole = FlatSheet.of(
                Names.unused(tree.kind().isEmpty() ? RECORD : tree.kind(), names), record, false, tree.notes());
        parts.add(0, whole);
        for (NestedLists.Found nested : NestedLists.in(record, whole.sheet())) {
            if (names.add(Names.fold(nested.path()))) {
                parts.add(nested.asPart(nested.path(), true, tree.notes()));
            }
        }
        return parts;
    }

    private List<TableFile.Part> lists(boolean allHidden, Set<String> names) {
        if (!allHidden) {
            requireLists();
        }
        List<Found> lists = found.subList(0, Math.min(MAX_LISTS, found.size()));
        List<String> notes = Lists.concat(
                tree.notes(), leftOut("Left out, since they are not entries of the list: ", outsideLists()));
        List<TableFile.Part> parts = new ArrayList<>();
        for (Found list : lists) {
            parts.add(FlatSheet.of(
                    Names.unused(nameOf(list), names),
                    list.entries(),
                    allHidden || list.rank() != found.get(0).rank(),
                    notes));
        }
        List<Gathered> gathered = gathered(lists, parts, names);
        // A single entry's lists, and those with no numbers, are less likely to be wanted than these.
        int place = (int) lists.stream()
                .takeWhile(list -> list.rank().compareTo(Rank.INNER) < 0)
                .count();
        place = place == 0 ? lists.size() : place;
        if (!allHidden && !gathered.isEmpty() && gathered.get(0).isMain()) {
            Gathered main = gathered.remove(0);
            List<String> beside = leftOut("Left out, since they belong to the categories: ", main.fieldsOfCategories());
            parts.replaceAll(part -> new TableFile.Part(part.sheet().withHidden(true), part.places()));
            parts.add(0, main.table().asPart(main.name(), false, Lists.concat(notes, beside)));
            place++;
        }
        parts.addAll(
                place,
                gathered.stream()
                        .map(each -> each.table().asPart(each.name(), true, tree.notes()))
                        .toList());
        return parts;
    }

    /** A table that is gathered from several lists. It {@code isMain} if those are mere categories of the file's entries. */
    private record Gathered(String name, NestedLists.Found table, boolean isMain, List<String> fieldsOfCategories) {}

    /** The lists that stand side by side, and then the inner lists of each of these, whose sheets are {@code parts}. */
    private List<Gathered> gathered(List<Found> lists, List<TableFile.Part> parts, Set<String> names) {
        int likeliestRows = rowsOfLikeliest();
        List<Gathered> gathered = new ArrayList<>();
        for (NestedLists.Found joined : categories) {
            boolean main = joined.categorised() && joined.size() == likeliestRows;
            gathered.add(new Gathered(Names.unused(joined.path(), names), joined, main, List.of()));
        }
        for (int index = 0; index < lists.size() && gathered.size() < MAX_LISTS; index++) {
            Found list = lists.get(index);
            Sheet sheet = parts.get(index).sheet();
            if (list.rank() == Rank.INNER) {
                continue;
            }
            for (NestedLists.Found inner : NestedLists.in(list.entries(), sheet)) {
                String name =
                        names.contains(Names.fold(inner.path())) ? sheet.name() + "." + inner.path() : inner.path();
                boolean main = list.entries().size() == likeliestRows && isMainTable(inner, list);
                gathered.add(new Gathered(
                        Names.unused(name, names), inner, main, main ? fieldsBeside(inner.path(), list) : List.of()));
            }
        }
        return gathered;
    }

    private void requireLists() {
        if (!faults.isEmpty()) {
            throw new BadInputException(faults.get(0));
        }
        if (found.isEmpty()) {
            throw NoTableException.refusal(
                    "the file holds no list that could be a table; it needs a list of entries such as [{\"name\": \"Rat\", \"hp\": 20}], or a list of numbers");
        }
    }

    private static String nameOf(Found list) {
        return list.name().isEmpty() ? FileOutline.UNNAMED : list.name();
    }

    private int rowsOfLikeliest() {
        return found.stream()
                .filter(list -> list.rank() == found.get(0).rank())
                .mapToInt(list -> list.entries().size())
                .sum();
    }

    /** Whether a list's entries are mere categories: all their numbers belong to the entries inside them. */
    private static boolean isMainTable(NestedLists.Found inner, Found list) {
        return inner.categorised()
                && list.entries().stream()
                        .flatMap(entry -> ((DataNode.Fields) entry.node()).fields().entrySet().stream())
                        .noneMatch(field -> !field.getKey().equals(inner.path()) && hasNumber(field.getValue()));
    }

    private static List<String> fieldsBeside(String field, Found list) {
        return list.entries().stream()
                .flatMap(entry -> ((DataNode.Fields) entry.node()).fields().keySet().stream())
                .distinct()
                .filter(key -> !key.equals(field))
                .toList();
    }

    private Optional<RecordShape> shape() {
        Set<DataNode> tables = nodesOf(found.stream().filter(list -> list.rank() == Rank.ENTRIES));
        return tree.root() instanceof DataNode.Fields root && !tables.contains(root)
                ? Optional.of(RecordShape.of(root, tables::contains))
                : Optional.empty();
    }

    private static Set<DataNode> nodesOf(Stream<Found> lists) {
        Set<DataNode> nodes = Collections.newSetFromMap(new IdentityHashMap<>());
        lists.forEach(list -> nodes.add(list.node()));
        return nodes;
    }

    private boolean hasList(Predicate<Found> test) {
        return found.stream().anyMatch(list -> list.rank() == Rank.ENTRIES && test.test(list));
    }

    /** A record has numbers of its own. Without a name it needs several, and nothing that looks like the file's main list. */
    private boolean isRecord() {
        if (!tree.kind().isEmpty()) {
            return true;
        }
        RecordShape shape = shape().orElse(null);
        if (shape == null || shape.ownNumbers() == 0) {
            return false;
        }
        if (found.isEmpty() || shape.named()) {
            return !hasList(list -> list.entries().size() >= LONG_LIST);
        }
        boolean pairs = found.stream().anyMatch(list -> list.name().isEmpty());
        return shape.plainNumbers() > 1 && !pairs && !hasList(ListFinder::isMainList);
    }

    private static boolean isMainList(Found list) {
        return list.node() instanceof DataNode.Fields
                ? list.entries().size() > 2
                : standsAlone(list.node(), 1)
                        || RecordShape.hasName(list.entries().get(0).node());
    }

    /** Among other files, an object is one record unless it plainly holds a list and little else. */
    private boolean isRecordInFolder() {
        if (isRecord() || !(tree.root() instanceof DataNode.Fields root)) {
            return isRecord();
        }
        RecordShape shape = RecordShape.of(root, node -> true);
        if (shape.named()) {
            return shape.plainNumbers() > 1 || !hasList(list -> list.entries().size() >= LONG_LIST);
        }
        boolean curve = found.stream()
                .anyMatch(list -> list.rank() == Rank.NUMBERS
                        && (list.name().isEmpty()
                                ? list.entries().get(0).key().matches("\\d+")
                                : shape.plainNumbers() == 0 && list.entries().size() >= LONG_LIST));
        boolean wrapper = shape.plainNumbers() == 0
                && root.fields().values().stream().allMatch(node -> !(node instanceof DataNode.Fields))
                && hasList(list -> list.node() instanceof DataNode.Items);
        return !root.fields().isEmpty() && !curve && !wrapper && !hasList(ListFinder::isMainList);
    }

    /** What the file gives to its folder's tables. */
    List<FileOutline> outlines() {
        if (isRecordInFolder()) {
            return List.of(FileOutline.of(tree.kind(), "", false, List.of(new FlatSheet.Entry("", "", tree.root()))));
        }
        requireLists();
        return found.stream()
                .filter(list -> list.rank() == found.get(0).rank())
                .limit(MAX_LISTS)
                .map(list -> FileOutline.of(
                        "", nameOf(list), list.name().isEmpty() || list.rank() != Rank.ENTRIES, list.entries()))
                .toList();
    }

    List<FlatSheet.Entry> entriesOf(String name) {
        return found.stream()
                .filter(list -> nameOf(list).equals(name))
                .findFirst()
                .map(Found::entries)
                .orElse(List.of());
    }

    /** The paths of the values that are in none of the lists. */
    private List<String> outsideLists() {
        Set<DataNode> taken = nodesOf(found.stream());
        List<String> paths = new ArrayList<>();
        for (Found list : found) {
            if (list.rank() == Rank.ENTRIES && list.node() instanceof DataNode.Fields keyed) {
                keyed.fields().forEach((key, node) -> {
                    if (node instanceof DataNode.Leaf) {
                        collectOutside(node, join(list.name(), key), taken, paths);
                    }
                });
            }
        }
        collectOutside(tree.root(), "", taken, paths);
        return paths;
    }

    private static void collectOutside(DataNode node, String path, Set<DataNode> taken, List<String> paths) {
        if (taken.contains(node) || node.is(DataNode.Type.NULL)) {
            return;
        }
        if (node instanceof DataNode.Fields fields) {
            fields.fields().forEach((key, child) -> collectOutside(child, join(path, key), taken, paths));
        } else if (node instanceof DataNode.Leaf || children(node).stream().anyMatch(child -> !taken.contains(child))) {
            paths.add(path);
        }
    }

    private static String join(String path, String key) {
        return path.isEmpty() ? key : path + "." + key;
    }

    private static List<String> leftOut(String opening, List<String> names) {
        return names.isEmpty() ? List.of() : List.of(opening + Names.briefQuoted(names));
    }

    /** {@code outer} is how many entries the table around the node has, or 0. */
    private void search(DataNode node, String path, int outer) {
        boolean inner = outer > 0;
        List<FlatSheet.Entry> entries = inner && !standsAlone(node, outer) ? List.of() : entriesOf(node, path, inner);
        if (!entries.isEmpty()) {
            Rank rank = inner ? Rank.INNER : rank(node, entries);
            found.add(new Found(rank, path, node, entries));
        }
        int within = Math.max(outer, entries.size());
        if (node instanceof DataNode.Fields fields) {
            int before = found.size();
            fields.fields().forEach((key, child) -> searchChild(child, () -> join(path, key), within));
            if (within == 0) {
                joinCategories(fields, path, found.subList(before, found.size()));
            }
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

    /** Lists such as herbs and tools are categories if most of their fields are the same. */
    private void joinCategories(DataNode.Fields parent, String path, List<Found> inside) {
        Set<DataNode> tables = nodesOf(inside.stream().filter(list -> list.rank() == Rank.ENTRIES));
        Map<String, DataNode> lists = new LinkedHashMap<>(parent.fields());
        lists.values().removeIf(node -> !tables.contains(node));
        List<Set<String>> fields = lists.values().stream()
                .map(list -> children(list).stream()
                        .flatMap(entry -> entry instanceof DataNode.Fields own
                                ? own.fields().keySet().stream()
                                : Stream.<String>empty())
                        .collect(Collectors.toSet()))
                .toList();
        if (lists.size() > 1) {
            long shared = fields.get(0).stream()
                    .filter(field -> fields.stream().allMatch(own -> own.contains(field)))
                    .count();
            if (fields.stream().allMatch(own -> shared * 2 > own.size())) {
                categories.add(NestedLists.underCategories(path.isEmpty() ? "all" : path, lists));
            }
        }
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
    private List<FlatSheet.Entry> entriesOf(DataNode node, String path, boolean inner) {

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
            faults.add("line " + items.line() + ": the list " + (path.isEmpty() ? "" : Names.quote(path) + " ")
                    + "mixes entries with other values; keep only entries, and null for an empty slot");
            return List.of();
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
            Map<String, DataNode> fields = new LinkedHashMap<>(Map.of(column, item));
            if (indexed) {
                fields.putIfAbsent(DataTableImport.INDEX, FlatSheet.label(Integer.toString(entries.size())));
            }
            entries.add(
                    new FlatSheet.Entry("row", Integer.toString(entries.size() + 1), new DataNode.Fields(fields, 1)));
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

    static boolean hasNumber(DataNode node) {
        return node.is(DataNode.Type.NUMBER)
                || (node instanceof DataNode.Leaf leaf
                        ? FlatSheet.isQuotedNumber(leaf)
                        : children(node).stream().anyMatch(ListFinder::hasNumber));
    }

    static List<DataNode> children(DataNode node) {
        return node instanceof DataNode.Items items
                ? items.items()
                : node instanceof DataNode.Fields fields
                        ? List.copyOf(fields.fields().values())
                        : List.of();
    }
}
