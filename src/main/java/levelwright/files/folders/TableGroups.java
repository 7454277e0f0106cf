package levelwright.files.folders;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import levelwright.core.Names;
import levelwright.core.io.FileNames;
import levelwright.files.data.FileOutline;
import levelwright.table.ColumnNames;

/** Sorts a folder's files into tables: by their script or type where they name one, and otherwise by their fields. */
final class TableGroups {
    /** Nearly every kind of thing has these, so they say nothing about its kind. */
    private static final Pattern COMMON = Pattern.compile(
            "(?i)\\$.*|id|key|(display_?|def)?name|title|label|desc(ription)?|icon|image|sprite|type|tags|version");

    /** A field leads to no more groups than this, which keeps the time in proportion to the files. */
    private static final int MAX_CANDIDATES = 20;

    private static final int MAX_FIELDS = 200;

    /** In the name of a type, though not always of a field, these too are about how the game looks. */
    private static final Set<String> LOOKS = Set.of(
            "theme",
            "style",
            "tile",
            "gradient",
            "environment",
            "graphic",
            "fxgraphic",
            "particle",
            "particles",
            "ui",
            "gui",
            "render",
            "renderer");

    private static final class Group {
        final String kind;
        final String list;
        final List<Path> files = new ArrayList<>();
        final Set<String> fields = new HashSet<>();
        final Set<String> numeric = new LinkedHashSet<>();
        final Map<String, Integer> nested = new LinkedHashMap<>();
        int rows;
        long values;

        Group(FileOutline outline) {
            kind = outline.kind();
            list = outline.list();
        }
    }

    private final List<Group> groups = new ArrayList<>();
    private final Map<String, Group> byKind = new HashMap<>();
    private final Map<String, List<Group>> byField = new HashMap<>();

    void add(Path file, FileOutline outline) {
        Group group = outline.standsAlone()
                ? newGroup(outline)
                : outline.kind().isEmpty()
                        ? withLikeFields(outline)
                        : byKind.computeIfAbsent(outline.kind(), kind -> newGroup(outline));
        group.files.add(file);
        group.rows += outline.rows();
        group.values += outline.values();
        outline.numeric().stream()
                .takeWhile(field -> group.numeric.size() < MAX_FIELDS)
                .forEach(group.numeric::add);
        outline.nested().forEach((field, items) -> group.nested.merge(field, items, Integer::sum));
    }

    private Group newGroup(FileOutline outline) {
        Group group = new Group(outline);
        groups.add(group);
        return group;
    }

    /** The group that shares the most fields with it, if they are at least half of its own or of the group's. */
    private Group withLikeFields(FileOutline outline) {
        List<String> telling = outline.fields().stream()
                .filter(COMMON.asMatchPredicate().negate())
                .limit(MAX_FIELDS)
                .toList();
        List<String> fields = (telling.isEmpty() ? List.of("") : telling)
                .stream().map(field -> outline.list() + "/" + field).toList();
        Map<Group, Integer> shared = new LinkedHashMap<>();
        fields.forEach(
                field -> byField.getOrDefault(field, List.of()).forEach(group -> shared.merge(group, 1, Integer::sum)));
        Group group = shared.entrySet().stream()
                .filter(each -> each.getValue() * 2
                        >= Math.min(fields.size(), each.getKey().fields.size()))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElseGet(() -> newGroup(outline));
        for (String field : fields) {
            List<Group> known = byField.computeIfAbsent(field, first -> new ArrayList<>());
            if (group.fields.add(field) && known.size() < MAX_CANDIDATES) {
                known.add(group);
            }
        }
        return group;
    }

    /** Largest first, within each {@link #tier}. */
    List<FolderTable> tables() {
        // Scripts are named first, so that a stray file cannot take one's name.
        List<Group> named = groups.stream()
                .sorted(Comparator.comparing(group -> group.kind.isEmpty()))
                .toList();
        Map<Path, Long> tablesInFile = groups.stream()
                .flatMap(group -> group.files.stream())
                .collect(Collectors.groupingBy(file -> file, Collectors.counting()));
        Set<String> taken = new HashSet<>();
        List<FolderTable> tables = new ArrayList<>();
        for (Group group : named) {
            tables.add(new FolderTable(
                    Names.unused(nameOf(group, tablesInFile), taken),
                    List.copyOf(group.files),
                    group.list,
                    group.rows,
                    group.numeric.stream()
                            .filter(ColumnNames::isAmount)
                            .sorted(Comparator.comparing(field -> !ColumnNames.isMainAmount(field)))
                            .toList(),
                    group.nested,
                    group.values));
        }
        tables.sort(Comparator.comparingInt(TableGroups::tier).thenComparingInt(table -> -table.rows()));
        return tables;
    }

    /** A project has far more effects, fonts and buttons than monsters, and they must not bury those. */
    private static int tier(FolderTable table) {
        // A script that is not in the project belongs to one of Unity's packages.
        if (table.amounts().isEmpty()
                || table.lacksScript()
                || ColumnNames.isPresentation(table.name())
                || ColumnNames.words(table.name()).stream().anyMatch(LOOKS::contains)) {
            return 2;
        }
        return FileNames.endsIn(table.files().get(0), "prefab") ? 1 : 0;
    }

    private static String nameOf(Group group, Map<Path, Long> tablesInFile) {
        if (!group.kind.isEmpty()) {
            return group.kind;
        }
        boolean ownList = !group.list.isEmpty() && !group.list.equals(FileOutline.UNNAMED);
        if (group.files.size() > 1) {
            return ownList
                    ? group.list
                    : String.valueOf(FolderTable.commonFolder(group.files).getFileName());
        }
        Path file = group.files.get(0);
        return FileNames.stem(file) + (tablesInFile.getOrDefault(file, 1L) > 1 ? "." + group.list : "");
    }
}
