package levelwright.files.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.Span;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;
import org.jspecify.annotations.Nullable;

/** Makes a list of entries a sheet. Nested fields become columns: {@code params: [30, 0]} gives params_0 and params_1. */
final class FlatSheet {
    private static final Pattern QUOTED_NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,11})(\\.\\d{1,12}|/[1-9]\\d{0,5})?");

    /** The headings of the keys that Levelwright gives to a file, and to an item of an inner list. */
    static final String FILE = "file";

    static final String ENTRY = "entry";

    private static final Span NOT_A_VALUE = Span.refused(
            "this says where the entry stands in your files, and is no value of its own; move the entry there");

    /**
     * @param keyHeading empty unless the entry has a key outside its own fields
     * @param file the index of its file among a folder's
     */
    record Entry(String keyHeading, String key, DataNode node, int file) {
        Entry(String keyHeading, String key, DataNode node) {
            this(keyHeading, key, node, 0);
        }
    }

    /** One field, by its place in an entry. It has a cell for each entry that holds it. */
    private static final class Field {
        final String path;
        final int depth;
        final Map<String, Field> children = new LinkedHashMap<>();
        final List<DataNode.Leaf> cells = new ArrayList<>();
        /** The index of each cell's entry, rising. */
        private int[] entries = new int[4];

        Field(String path, int depth) {
            this.path = path;
            this.depth = depth;
        }

        void add(DataNode node, int entry) {
            if (node instanceof DataNode.Leaf leaf) {
                entries = cells.size() < entries.length ? entries : Arrays.copyOf(entries, 2 * entries.length);
                entries[cells.size()] = entry;
                cells.add(leaf);
            } else if (node instanceof DataNode.Fields fields) {
                fields.fields().forEach((key, child) -> child(key).add(child, entry));
            } else {
                List<DataNode> items = ((DataNode.Items) node).items();
                for (int index = 0; index < items.size(); index++) {
                    child(Integer.toString(index)).add(items.get(index), entry);
                }
            }
        }

        DataNode.@Nullable Leaf cellOf(int entry) {
            int index = entry < cells.size() && entries[entry] == entry
                    ? entry
                    : Arrays.binarySearch(entries, 0, cells.size(), entry);
            return index < 0 ? null : cells.get(index);
        }

        /** Some may be in quotes. */
        boolean holdsOnlyNumbers() {
            return cells.stream()
                    .allMatch(
                            leaf -> leaf.is(DataNode.Type.NUMBER) || leaf.text().isEmpty() || isQuotedNumber(leaf));
        }

        private Field child(String key) {
            return children.computeIfAbsent(key, absent -> new Field(depth == 0 ? key : path + "_" + key, depth + 1));
        }

        void collect(List<Field> columns) {
            if (!cells.isEmpty()) {
                columns.add(this);
            }
            children.values().forEach(child -> child.collect(columns));
        }
    }

    private FlatSheet() {}

    /** A cell that says where an entry stands, such as its owner. It cannot be written. */
    static DataNode.Leaf label(String text) {
        return new DataNode.Leaf(text, DataNode.Type.STRING, NOT_A_VALUE);
    }

    static boolean isQuotedNumber(DataNode.Leaf leaf) {
        return leaf.type() == DataNode.Type.STRING
                && QUOTED_NUMBER.matcher(leaf.text()).matches();
    }

    static TableFile.Part of(String name, List<Entry> entries, boolean lesser, List<String> earlierNotes) {
        if (entries.size() > Limits.LIST_ENTRIES) {
            throw new BadInputException(
                    Numbers.fill("the list has {} entries, and the limit is {}", entries.size(), Limits.LIST_ENTRIES));
        }
        Field root = new Field("", 0);
        IntStream.range(0, entries.size())
                .forEach(index -> root.add(entries.get(index).node(), index));
        List<Field> all = new ArrayList<>();
        root.collect(all);
        // The plain fields, such as exp and gold, come before the lists of actions and drops.
        all.sort(Comparator.comparingInt(field -> field.depth));
        List<Field> fields = withinLimit(all, entries.size());
        String keyHeading = entries.get(0).keyHeading();
        int offset = keyHeading.isEmpty() ? 0 : 1;
        Set<String> taken = new HashSet<>();
        List<String> headings = new ArrayList<>(offset == 0 ? List.of() : List.of(keyHeading));
        fields.forEach(field -> headings.add(field.path));
        headings.replaceAll(path -> path.codePoints().anyMatch(Character::isLetter) ? path : "column_" + path);
        headings.replaceAll(path -> Names.unused(Names.asWord(path), "_", taken));
        boolean gathered = keyHeading.equals(FILE) || keyHeading.equals(ENTRY);
        List<String> keys = gathered ? entries.stream().map(Entry::key).toList() : List.of();
        Sheet.Naming naming = (row, column) ->
                (row == 0 ? "" : gathered ? Names.quote(keys.get(row - 1)) + ", " : "entry " + row + ", ") + "field "
                        + Names.quote(column < headings.size() ? headings.get(column) : "");
        List<Boolean> quotedNumbers =
                fields.stream().map(Field::holdsOnlyNumbers).toList();
        List<Sheet.SheetRow> lines = new ArrayList<>();
        Stream<Sheet.Field> header = headings.stream().map(heading -> new Sheet.Field(heading, Sheet.Kind.STRING));
        lines.add(new Sheet.SheetRow(0, header.toList(), false, naming));
        for (int index = 0; index < entries.size(); index++) {
            List<Sheet.Field> cells = new ArrayList<>();
            if (offset > 0) {
                String key = entries.get(index).key();
                cells.add(
                        new Sheet.Field(key, key.matches("0|[1-9]\\d{0,11}") ? Sheet.Kind.NUMBER : Sheet.Kind.STRING));
            }
            for (int column = 0; column < fields.size(); column++) {
                cells.add(cell(fields.get(column).cellOf(index), quotedNumbers.get(column)));
            }
            lines.add(new Sheet.SheetRow(index + 1, List.copyOf(cells), false, naming));
        }
        List<String> notes = new ArrayList<>(earlierNotes);
        if (fields.size() < all.size()) {
            notes.add(Numbers.fill(
                    "A table holds at most {} cells, so the {} most deeply nested fields were left out",
                    Limits.TABLE_CELLS,
                    all.size() - fields.size()));
        }
        Sheet sheet = new Sheet(
                name,
                List.copyOf(lines),
                gathered ? Sheet.Origin.GATHERED : Sheet.Origin.RECORDS,
                lesser,
                notes,
                Set.of());
        int[] files = entries.stream().mapToInt(Entry::file).toArray();
        return new TableFile.Part(
                sheet,
                (row, column) -> {
                    DataNode.Leaf leaf =
                            column < offset ? null : fields.get(column - offset).cellOf(row - 1);
                    return leaf == null ? Optional.empty() : Optional.of(leaf.span());
                },
                row -> files[row - 1]);
    }

    private static Sheet.Field cell(DataNode.@Nullable Leaf leaf, boolean amongNumbers) {
        if (leaf == null || leaf.type() == DataNode.Type.NULL) {
            return Sheet.Field.ABSENT;
        }
        if (leaf.text().isEmpty()) {
            return Sheet.Field.EMPTY;
        }
        boolean number = amongNumbers || leaf.type() == DataNode.Type.NUMBER;
        return new Sheet.Field(leaf.text(), number ? Sheet.Kind.NUMBER : Sheet.Kind.STRING);
    }

    private static List<Field> withinLimit(List<Field> fields, int rows) {
        int room = Limits.TABLE_CELLS / rows;
        Set<Field> kept = fields.stream()
                .sorted(Comparator.comparingInt((Field field) -> field.depth)
                        .thenComparingInt(field -> -field.cells.size()))
                .limit(fields.size() <= room ? room : room - DataTableImport.CHECKSUMS.size())
                .collect(Collectors.toSet());
        return fields.stream().filter(kept::contains).toList();
    }
}
