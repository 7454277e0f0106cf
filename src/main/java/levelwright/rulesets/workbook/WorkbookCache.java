package levelwright.rulesets.workbook;

import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellEntry;
import levelwright.workbook.rows.RowEdits;
import levelwright.workbook.versions.EditedWorkbook;
import org.jspecify.annotations.Nullable;

/** Reads each copy of a workbook once, and forgets it when no settings hold that copy any more. */
final class WorkbookCache {
    /** Enough for six presets side by side, a saved version, and the last undo step. Another is made again from the file. */
    private static final int MAX_VERSIONS = 8;

    /** A few things that were last used, which any thread may ask for. They give way when memory runs short. */
    private static final class Recent<K, V> {
        private final Map<K, SoftReference<V>> kept = new LinkedHashMap<>(16, 0.75f, true);

        /** It is made outside the lock, so that a long read holds up no other thread. */
        V get(K key, Supplier<V> make) {
            V known = find(key);
            return known != null ? known : put(key, make.get());
        }

        private synchronized @Nullable V find(K key) {
            SoftReference<V> known = kept.get(key);
            return known == null ? null : known.get();
        }

        private synchronized V put(K key, V made) {
            V first = Objects.requireNonNullElse(find(key), made);
            kept.put(key, new SoftReference<>(first));
            if (kept.size() > MAX_VERSIONS) {
                kept.remove(kept.keySet().iterator().next());
            }
            return first;
        }

        synchronized List<V> values() {
            return kept.values().stream()
                    .flatMap(each -> Stream.ofNullable(each.get()))
                    .toList();
        }
    }

    /**
     * A copy with some row edits.
     *
     * @param changesRead what each entry of the list of changed cells says, so that no slider move reads them all again
     * @param outlined by the changes that give it another outline
     */
    private record Version(
            EditedWorkbook file,
            Map<Values, Map.Entry<CellAddress, CellEntry>> changesRead,
            Recent<Map<CellAddress, CellEntry>, LoadedWorkbook> outlined) {
        Version(EditedWorkbook file) {
            this(file, Collections.synchronizedMap(new WeakHashMap<>()), new Recent<>());
        }
    }

    /** Stands for these very lists. Comparing their entries would take as long as reading them. */
    private record SameLists(Value rows, Value cells) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof SameLists lists && rows == lists.rows && cells == lists.cells;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(cells);
        }
    }

    private record Copy(Version original, Recent<RowEdits, Version> edited, Recent<SameLists, LoadedWorkbook> asked) {}

    private final Map<String, Copy> copies = Collections.synchronizedMap(new WeakHashMap<>());
    private final ChangedCells changes;

    WorkbookCache(ChangedCells changes) {
        this.changes = changes;
    }

    LoadedWorkbook of(Values values) {
        return of(values, ProgressMonitor.NONE);
    }

    LoadedWorkbook of(Values values, ProgressMonitor monitor) {
        Copy copy = copy(values, monitor);
        SameLists lists = new SameLists(values.get(SheetRows.LIST), values.get(changes.list));
        return copy.asked().get(lists, () -> {
            Version version =
                    version(copy, SheetRows.edits(values, copy.original().file().workbook()), monitor);
            Map<CellAddress, CellEntry> entries = changes.entries(values, version.file(), version.changesRead());
            Map<CellAddress, CellEntry> shaping =
                    LoadedWorkbook.shaping(entries, version.file().workbook());
            return version.outlined()
                    .get(
                            LoadedWorkbook.withoutNumbers(
                                    shaping, version.file().workbook()),
                            () -> LoadedWorkbook.outlined(version.file(), shaping, version.changesRead(), monitor));
        });
    }

    private Copy copy(Values values, ProgressMonitor monitor) {
        String text = values.text(WorkbookParameters.COPY);
        Copy known = copies.get(text);
        if (known == null) {
            // Outside the map's lock, so that a long read holds up no other tab.
            byte[] bytes = WorkbookParameters.COPY.bytes(values.get(WorkbookParameters.COPY));
            known = new Copy(new Version(LoadedWorkbook.read(bytes, monitor)), new Recent<>(), new Recent<>());
            copies.put(text, known);
        }
        return known;
    }

    /** It starts from the version that has most of the edits already. */
    private static Version version(Copy copy, RowEdits rows, ProgressMonitor monitor) {
        if (rows.isEmpty()) {
            return copy.original();
        }
        return copy.edited().get(rows, () -> {
            EditedWorkbook start = copy.edited().values().stream()
                    .map(Version::file)
                    .filter(file ->
                            file.rows().sharedWith(rows) == file.rows().edits().size())
                    .max(Comparator.comparingInt(file -> file.rows().edits().size()))
                    .orElse(copy.original().file());
            return new Version(start.with(rows.from(start.rows().edits().size()), monitor));
        });
    }
}
