package levelwright.files.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import levelwright.core.Lazy;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;
import levelwright.table.ColumnNames;

/** Makes a table of each list inside a table's entries, such as the monsters' drops. It has a row for each item, with its owner. */
final class NestedLists {
    private static final int MAX_TABLES = 60;
    private static final int MAX_DEPTH = 3;
    private static final Pattern COORDINATE = Pattern.compile("[xyzwrgba]");
    private static final Pattern NAMING = Pattern.compile("(?i).*(name|id|key|item)");

    /** A value in one of the owners. In a list, {@code key} is empty. */
    private record Item(int owner, String key, int index, DataNode node) {}

    /** The rows around the lists, which are made only if a table is read. */
    private record Owners(List<DataNode> nodes, Supplier<List<FlatSheet.Entry>> rows, int depth) {}

    /** One table. {@code categorised} says that its items have keys which differ from one owner to the next. */
    record Found(String path, int size, boolean categorised, Supplier<List<FlatSheet.Entry>> entries) {
        /** Most are never looked at, so the sheet is filled when it is first read. */
        TableFile.Part asPart(String name, boolean lesser, List<String> notes) {
            Lazy<TableFile.Part> part = new Lazy<>(() -> FlatSheet.of(name, entries.get(), lesser, notes));
            Sheet sheet = new Sheet(
                    name,
                    Lists.lazy(() -> part.get().sheet().lines()),
                    Sheet.Origin.GATHERED,
                    lesser,
                    Lists.lazy(() -> part.get().sheet().notes()),
                    Set.of());
            return new TableFile.Part(
                    sheet,
                    (row, column) -> part.get().places().of(row, column),
                    row -> part.get().files().applyAsInt(row));
        }
    }

    private final List<Found> found = new ArrayList<>();

    private NestedLists() {}

    /** None if the owners are told apart only by their places, since an item could then be written to the wrong one. */
    static List<Found> in(List<FlatSheet.Entry> entries, Sheet sheet) {
        Lazy<Integer> key = new Lazy<>(() -> DataTableImport.guess(sheet).names());
        Lazy<List<FlatSheet.Entry>> named = new Lazy<>(() -> {
            List<String> names = DataTableImport.namesIn(sheet.under(0), key.get());
            return IntStream.range(0, names.size())
                    .mapToObj(row -> new FlatSheet.Entry(
                            "",
                            names.get(row),
                            entries.get(row).node(),
                            entries.get(row).file()))
                    .toList();
        });
        NestedLists lists = new NestedLists();
        lists.search("", new Owners(entries.stream().map(FlatSheet.Entry::node).toList(), named::get, 1));
        return lists.found.isEmpty() || key.get() == DataTableImport.NUMBERED ? List.of() : lists.found;
    }

    /** Several lists as one table, in which each one's name is a category. */
    static Found underCategories(String path, Map<String, DataNode> lists) {
        List<FlatSheet.Entry> owners = new ArrayList<>();
        List<Item> holders = new ArrayList<>();
        lists.forEach((name, list) -> {
            holders.add(new Item(owners.size(), "", 0, list));
            owners.add(new FlatSheet.Entry("", name, list));
        });
        List<Item> items = itemsOf(holders).stream()
                .filter(item -> item.node() instanceof DataNode.Fields)
                .toList();
        boolean keyed = items.stream().noneMatch(item -> item.key().isEmpty());
        return new Found(path, items.size(), keyed, () -> entries(items, owners, true));
    }

    private void search(String path, Owners owners) {
        List<Item> own = IntStream.range(0, owners.nodes().size())
                .mapToObj(owner -> new Item(owner, "", 0, owners.nodes().get(owner)))
                .toList();
        search(path, own, owners);
    }

    private void search(String path, List<Item> parents, Owners owners) {
        Map<String, List<Item>> byField = new LinkedHashMap<>();
        for (Item parent : parents) {
            fieldsOf(parent.node()).forEach((field, node) -> {
                if (!(node instanceof DataNode.Leaf)) {
                    byField.computeIfAbsent(field, first -> new ArrayList<>())
                            .add(new Item(parent.owner(), "", 0, node));
                }
            });
        }
        byField.forEach((field, holders) -> {
            if (found.size() < MAX_TABLES) {
                offer(path.isEmpty() ? field : path + "." + field, holders, owners);
            }
        });
    }

    private void offer(String path, List<Item> holders, Owners owners) {
        List<Item> items = itemsOf(holders);
        boolean listed = items.stream().anyMatch(item -> item.key().isEmpty());
        boolean objects = items.stream().allMatch(item -> item.node() instanceof DataNode.Fields);
        boolean amounts = items.stream().allMatch(item -> item.node().is(DataNode.Type.NUMBER))
                && !items.stream()
                        .allMatch(item -> COORDINATE.matcher(item.key()).matches());
        boolean varying =
                !listed && items.stream().map(Item::key).distinct().count() * 2 > items.size() && holders.size() > 1;
        if (!items.isEmpty() && (listed || objects || amounts)) {
            Lazy<List<FlatSheet.Entry>> entries =
                    new Lazy<>(() -> entries(items, owners.rows().get(), objects && varying));
            found.add(new Found(path, items.size(), objects && varying, entries::get));
            if (owners.depth() < MAX_DEPTH && (listed || varying)) {
                search(path, new Owners(items.stream().map(Item::node).toList(), entries::get, owners.depth() + 1));
            }
        }
        // Fields that every owner has, such as loot or stats, only group other fields.
        if (!listed && !varying && !items.isEmpty()) {
            search(path, holders, owners);
        }
    }

    private static List<Item> itemsOf(List<Item> holders) {
        List<Item> items = new ArrayList<>();
        for (Item holder : holders) {
            if (holder.node() instanceof DataNode.Items list) {
                for (int index = 0; index < list.items().size(); index++) {
                    items.add(new Item(holder.owner(), "", index, list.items().get(index)));
                }
            } else {
                fieldsOf(holder.node()).forEach((key, node) -> items.add(new Item(holder.owner(), key, 0, node)));
            }
        }
        items.removeIf(item -> item.node().is(DataNode.Type.NULL));
        return items;
    }

    private static Map<String, DataNode> fieldsOf(DataNode node) {
        return node instanceof DataNode.Fields own ? own.fields() : Map.of("value", node);
    }

    /** A row is called Heron/quill. Entries under categories keep their own keys, as long as no two share one. */
    private static List<FlatSheet.Entry> entries(List<Item> items, List<FlatSheet.Entry> owners, boolean categorised) {
        List<String> labels = labels(items);
        boolean ownKeys = categorised
                && Names.foldAll(labels).size() == labels.size()
                && labels.stream().noneMatch(label -> label.startsWith(DataTableImport.PLACE));
        List<FlatSheet.Entry> entries = new ArrayList<>();
        for (Item item : items) {
            FlatSheet.Entry owner = owners.get(item.owner());
            Map<String, DataNode> fields = new LinkedHashMap<>();
            fields.put(ownKeys ? "category" : "owner", FlatSheet.label(owner.key()));
            if (item.key().isEmpty()) {
                fields.put(DataTableImport.INDEX, FlatSheet.label(Integer.toString(item.index())));
            } else if (!ownKeys) {
                fields.put("key", FlatSheet.label(item.key()));
            }
            fieldsOf(item.node())
                    .forEach((field, node) -> fields.put(fields.containsKey(field) ? field + "_2" : field, node));
            String label = labels.get(entries.size());
            entries.add(new FlatSheet.Entry(
                    FlatSheet.ENTRY,
                    ownKeys ? label : owner.key() + "/" + label,
                    new DataNode.Fields(fields, 1),
                    owner.file()));
        }
        return entries;
    }

    /** What tells each item from its owner's others: its key, its index among numbers, its name, or else only its place. */
    private static List<String> labels(List<Item> items) {
        Optional<String> naming = namingField(items);
        Function<Item, String> name =
                item -> naming.map(field -> textOf(item, field)).orElse("");
        Function<Item, String> withOwner = item -> item.owner() + "/" + Names.fold(name.apply(item));
        Map<String, Long> uses = items.stream().collect(Collectors.groupingBy(withOwner, Collectors.counting()));
        List<String> labels = new ArrayList<>();
        for (Item item : items) {
            if (!item.key().isEmpty()) {
                labels.add(item.key());
            } else if (!name.apply(item).isEmpty() && uses.getOrDefault(withOwner.apply(item), 0L) == 1) {
                labels.add(name.apply(item));
            } else {
                labels.add((item.node() instanceof DataNode.Fields ? DataTableImport.PLACE : "") + item.index());
            }
        }
        return labels;
    }

    private static Optional<String> namingField(List<Item> items) {
        return items.stream()
                .flatMap(item -> fieldsOf(item.node()).keySet().stream()
                        .filter(field -> !textOf(item, field).isEmpty()))
                .distinct()
                .min(Comparator.comparing(
                                (String field) -> !NAMING.matcher(field).matches())
                        .thenComparing(ColumnNames::isPresentation));
    }

    /** Empty unless the field holds a short text. */
    private static String textOf(Item item, String field) {
        return fieldsOf(item.node()).get(field) instanceof DataNode.Leaf leaf
                        && leaf.is(DataNode.Type.STRING)
                        && !FlatSheet.isQuotedNumber(leaf)
                        && leaf.text().length() <= 60
                ? leaf.text().strip()
                : "";
    }
}
