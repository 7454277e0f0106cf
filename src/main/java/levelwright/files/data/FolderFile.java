package levelwright.files.data;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.sheets.Sheet;

/** One file of a folder, parsed. Many of them make one table. */
public final class FolderFile {
    private final DataText text;
    private final Optional<DataTree> tree;

    FolderFile(DataText text) {
        this.text = text;
        tree = text.tree();
    }

    /** A refusal does not name the file. */
    public static FolderFile of(Path file, byte[] bytes, Optional<Charset> encoding, GameProjects projects) {
        return new FolderFile(new DataText(file, bytes, encoding, projects));
    }

    /** The file as one record, or else each of its likeliest lists. */
    public List<FileOutline> outlines() {
        if (tree.isEmpty()) {
            return List.of(FileOutline.of(Sheet.firstTable(
                    text.tables().stream().map(TableFile.Part::sheet).toList())));
        }
        return new ListFinder(tree.get()).outlines();
    }

    /** For a workbook, of which each visible sheet may be a table. */
    public static List<FileOutline> outlinesOf(TableFile workbook) {
        return Sheet.visible(workbook.sheets()).stream().map(FileOutline::of).toList();
    }

    /**
     * The files as one sheet, followed by a sheet for each list inside its entries.
     *
     * @param list the list to take from each file; empty where each file is one record
     * @param keys a name for each file
     */
    public record Joined(String name, String list, List<FolderFile> files, List<String> keys, List<String> notes)
            implements TableFile.Contents {
        @Override
        public List<DataText> texts() {
            return files.stream().map(file -> file.text).toList();
        }

        @Override
        public TableFile.Contents with(List<DataText> texts) {
            List<FolderFile> changed = new ArrayList<>(files);
            for (int index = 0; index < texts.size(); index++) {
                if (!texts.get(index).equals(files.get(index).text)) {
                    changed.set(index, new FolderFile(texts.get(index)));
                }
            }
            return new Joined(name, list, changed, keys, notes);
        }

        @Override
        public List<TableFile.Part> parts() {
            List<FlatSheet.Entry> entries = new ArrayList<>();
            Map<String, List<String>> filesByNote = new LinkedHashMap<>();
            for (int index = 0; index < files.size(); index++) {
                FolderFile file = files.get(index);
                DataTree tree = file.tree.orElseThrow();
                entries.addAll(entriesOf(tree, index));
                for (String note : Lists.concat(file.text.notes(), tree.notes())) {
                    filesByNote
                            .computeIfAbsent(note, first -> new ArrayList<>())
                            .add(keys.get(index));
                }
            }
            List<String> allNotes = Lists.concat(notes, brief(filesByNote));
            TableFile.Part table = FlatSheet.of(name, entries, false, allNotes);
            List<TableFile.Part> parts = new ArrayList<>(List.of(table));
            NestedLists.in(entries, table.sheet())
                    .forEach(nested -> parts.add(nested.asPart(name + "." + nested.path(), true, allNotes)));
            return parts;
        }

        private List<FlatSheet.Entry> entriesOf(DataTree tree, int file) {
            if (list.isEmpty()) {
                return List.of(new FlatSheet.Entry(FlatSheet.FILE, keys.get(file), tree.root(), file));
            }
            List<FlatSheet.Entry> entries = new ArrayList<>();
            for (FlatSheet.Entry entry : new ListFinder(tree).entriesOf(list)) {
                Map<String, DataNode> fields = new LinkedHashMap<>(((DataNode.Fields) entry.node()).fields());
                fields.putIfAbsent(FlatSheet.FILE, FlatSheet.label(keys.get(file)));
                entries.add(new FlatSheet.Entry(entry.keyHeading(), entry.key(), new DataNode.Fields(fields, 1), file));
            }
            return entries;
        }

        /** Notes that differ only in the names that they end in become one. */
        private static List<String> brief(Map<String, List<String>> filesByNote) {
            Map<String, Set<String>> names = new LinkedHashMap<>();
            Map<String, Set<String>> files = new HashMap<>();
            filesByNote.forEach((note, own) -> {
                int end = note.indexOf(": `");
                String opening = end < 0 || !note.endsWith("`") ? note : note.substring(0, end + 2);
                names.computeIfAbsent(opening, first -> new LinkedHashSet<>())
                        .addAll(List.of(note.substring(opening.length()).split(", (?=`)")));
                files.computeIfAbsent(opening, first -> new LinkedHashSet<>()).addAll(own);
            });
            List<String> notes = new ArrayList<>();
            names.forEach((opening, own) -> notes.add(opening + Names.brief(List.copyOf(own)) + " (in "
                    + Names.brief(List.copyOf(files.getOrDefault(opening, Set.of())), 3) + ")"));
            int shown = Math.min(5, notes.size());
            return shown == notes.size()
                    ? notes
                    : Lists.concat(
                            notes.subList(0, shown),
                            List.of(Numbers.fill(
                                    "There are {} more notes like these. Import one file by itself to see its own",
                                    notes.size() - shown)));
        }
    }
}
