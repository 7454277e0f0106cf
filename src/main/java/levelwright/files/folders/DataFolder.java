package levelwright.files.folders;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Parallel;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.FileNames;
import levelwright.core.io.FolderListing;
import levelwright.core.io.TextFile;
import levelwright.files.data.FileOutline;
import levelwright.files.data.FolderFile;
import levelwright.files.data.TableFile;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.NoTableException;
import levelwright.ruleset.capability.DataTables;
import org.jspecify.annotations.Nullable;

/** The tables in a folder and its subfolders. Listing them keeps few of their values, so a whole project fits in little memory. */
public final class DataFolder {
    private static final int BATCH = 256;

    /** Small files stay parsed until they add up to this many bytes, so that most tables need not be parsed twice. */
    private static final int MAX_KEPT = 6 << 20;

    private static final int SMALL = 32 << 10;
    private static final long MAX_VALUES = 2L * Limits.TABLE_CELLS;
    private static final Set<String> WORKBOOKS = Set.of("xlsx", "xlsm", "xls");

    /** An engine keeps one of these beside each of its files. */
    private static final Set<String> SIDECARS = Set.of("meta", "import", "uid");

    /** Either what a file holds, or why it cannot be read. */
    private record Scanned(
            List<FileOutline> outlines, @Nullable FolderFile parsed, int size, String problem) {}

    private final Path path;
    private final Optional<Charset> encoding;
    private final FolderListing listing;
    private final GameProjects projects = new GameProjects();
    private final Map<Path, FolderFile> kept = new HashMap<>();
    private final Map<Path, String> damaged = new LinkedHashMap<>();
    private final List<Path> withoutValues = new ArrayList<>();
    private final Set<String> otherExtensions = new TreeSet<>();
    private final List<FolderTable> tables;

    public static DataFolder scan(Path folder, Optional<Charset> encoding, ProgressMonitor monitor) {
        return new DataFolder(list(folder, monitor), encoding, monitor);
    }

    public static FolderListing list(Path folder, ProgressMonitor monitor) {
        return FolderListing.of(folder.toAbsolutePath().normalize(), monitor);
    }

    public DataFolder(FolderListing listing, Optional<Charset> encoding, ProgressMonitor monitor) {
        this.listing = listing;
        this.encoding = encoding;
        path = listing.folder();
        List<Path> files = dataFiles();
        TableGroups groups = new TableGroups();
        long keptBytes = 0;
        for (int start = 0; start < files.size(); start += BATCH) {
            monitor.progress((double) start / files.size());
            List<Path> batch = files.subList(start, Math.min(files.size(), start + BATCH));
            List<Scanned> results =
                    Parallel.map(monitor.executor(), batch.size(), index -> scan(batch.get(index), monitor));
            for (int index = 0; index < batch.size(); index++) {
                Path file = batch.get(index);
                Scanned scanned = results.get(index);
                scanned.outlines().forEach(outline -> groups.add(file, outline));
                if (!scanned.problem().isEmpty()) {
                    damaged.put(file, scanned.problem());
                } else if (scanned.outlines().isEmpty()) {
                    withoutValues.add(file);
                } else if (scanned.parsed() != null && keptBytes < MAX_KEPT) {
                    kept.put(file, scanned.parsed());
                    keptBytes += scanned.size();
                }
            }
        }
        tables = groups.tables();
    }

    /** In a game's folder, a text file is a licence or a readme. */
    private static List<String> extensions() {
        return Stream.concat(TableFile.extensions().stream(), WORKBOOKS.stream().sorted())
                .filter(extension -> !extension.equals("txt"))
                .toList();
    }

    private List<Path> dataFiles() {
        Set<String> known = Set.copyOf(extensions());
        List<Path> files = new ArrayList<>();
        for (Path file : listing.files()) {
            String extension = extensionOf(file);
            if (known.contains(extension)) {
                files.add(file);
            } else if (!SIDECARS.contains(extension) && !extension.isEmpty()) {
                otherExtensions.add("." + extension);
            }
        }
        return files;
    }

    private static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? Names.fold(name.substring(name.lastIndexOf('.') + 1)) : "";
    }

    private Scanned scan(Path file, ProgressMonitor monitor) {
        monitor.checkCancelled();
        try {
            if (WORKBOOKS.contains(extensionOf(file))) {
                return new Scanned(FolderFile.outlinesOf(TableFile.read(file, encoding)), null, 0, "");
            }
            byte[] bytes = TextFile.bytes(file);
            FolderFile parsed = FolderFile.of(file, bytes, encoding, projects);
            return new Scanned(parsed.outlines(), bytes.length < SMALL ? parsed : null, bytes.length, "");
        } catch (BadInputException e) {
            if (e.getCause() instanceof NoTableException) {
                return new Scanned(List.of(), null, 0, "");
            }
            return new Scanned(
                    List.of(),
                    null,
                    0,
                    FolderListing.relative(path, file) + ": " + e.reason().replace(file + ": ", ""));
        }
    }

    public Path path() {
        return path;
    }

    /** Largest first, but prefabs after the game's data, and its looks and sounds last. It refuses a folder that has none. */
    public List<FolderTable> tables() {
        if (tables.isEmpty()) {
            throw new BadInputException("the folder holds no data file that can be read"
                    + (problems().isEmpty()
                            ? "; Levelwright reads files that end in ." + String.join(", .", extensions())
                            : ": " + Names.brief(problems(), 3)));
        }
        return tables;
    }

    /** Each file, subfolder or link that could not be read, with the cause. */
    public List<String> problems() {
        return Lists.concat(damaged.values(), listing.problems());
    }

    /** What was passed over on purpose. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!listing.skipped().isEmpty()) {
            notes.add("Passed over, as an engine's or a tool's own folders: " + Names.briefQuoted(listing.skipped()));
        }
        notes.addAll(withoutValuesNote(withoutValues));
        if (!otherExtensions.isEmpty()) {
            notes.add("Passed over, since they are no data files: those that end in "
                    + Names.brief(List.copyOf(otherExtensions)));
        }
        return notes;
    }

    private List<String> withoutValuesNote(List<Path> files) {
        List<String> names =
                files.stream().map(file -> String.valueOf(file.getFileName())).toList();
        return names.isEmpty()
                ? List.of()
                : List.of("Passed over, since they hold no values of a script and no list: " + Names.brief(names, 3));
    }

    /** The table of this name, or else the largest that has a list of this name inside its records. */
    public FolderTable tableFor(String name) {
        String wanted = Names.fold(name);
        return Names.<FolderTable>find(name, tables(), FolderTable::name)
                .or(() -> tables.stream()
                        .filter(table -> wanted.startsWith(Names.fold(table.name()) + "."))
                        .findFirst())
                .or(() -> tables.stream()
                        .filter(table -> Names.foldAll(table.nested().keySet()).contains(wanted))
                        .findFirst())
                .or(() -> tables.stream()
                        .filter(table -> table.amounts().stream()
                                .anyMatch(field -> Names.fold(field).startsWith(wanted + ".")))
                        .findFirst())
                .orElseThrow(() -> Names.unknown(
                        "table", name, tables.stream().map(FolderTable::name).toList()));
    }

    /**
     * The table that was imported earlier. One that is named after its subfolder may have another name by now, so it is
     * also known by its files.
     */
    public FolderTable tableFor(DataTables.Source source, List<String> rows) {
        Set<String> names = partsOf(rows);
        ToLongFunction<FolderTable> fit = table -> fit(table, source, names);
        FolderTable best = Collections.max(tables(), Comparator.comparingLong(fit));
        if (fit.applyAsLong(best) == 0) {
            throw new BadInputException("no file in it is one of the table's rows (" + Names.briefQuoted(rows)
                    + "); check that this is the right folder");
        }
        return best;
    }

    /** Its own file fits best, then a file or a table of its name, and then the table that has most of its rows' files. */
    private static long fit(FolderTable table, DataTables.Source source, Set<String> rows) {
        String part = Names.fold(source.part()) + ".";
        if (table.isOneFile()) {
            Path imported = FileNames.usable(source.file()).orElse(Path.of(""));
            if (imported.endsWith(table.place().getFileName())) {
                return imported.equals(table.place()) ? Long.MAX_VALUE : Long.MAX_VALUE - 1;
            }
        }
        if (!table.list().isEmpty()) {
            boolean named = !table.list().equals(FileOutline.UNNAMED)
                    && part.startsWith(Names.fold(table.isOneFile() ? table.list() : table.name()) + ".");
            return named ? table.files().size() : 0;
        }
        long found = table.files().stream()
                .filter(file -> rows.contains(Names.fold(FileNames.stem(file))))
                .count();
        return found > 0 && part.startsWith(Names.fold(table.name()) + ".") ? Integer.MAX_VALUE : found;
    }

    /** Why those of these rows that the table lacks cannot be read. For a list across files, any damaged file beside them may hold rows. */
    public List<String> problemsOf(FolderTable table, List<String> rows) {
        Set<String> names = partsOf(rows);
        table.files().forEach(file -> names.remove(Names.fold(FileNames.stem(file))));
        Predicate<Path> holdsRows =
                file -> extensionOf(file).equals(extensionOf(table.files().get(0)))
                        && (table.list().isEmpty()
                                ? names.contains(Names.fold(FileNames.stem(file)))
                                : file.startsWith(table.place()));
        return damaged.entrySet().stream()
                .filter(file -> holdsRows.test(file.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** A row's key has its file's name in it, as in cave/Heron/quill. */
    private static Set<String> partsOf(List<String> rows) {
        return Names.foldAll(
                rows.stream().flatMap(row -> Stream.of(row.split("/"))).toList());
    }

    /** Its first sheet is the table, and the others are the lists inside it. They are linked to {@code folder}, which holds its files. */
    public TableFile read(FolderTable table, Path folder, ProgressMonitor monitor) {
        if (table.isOneFile()) {
            return TableFile.read(table.place(), encoding);
        }
        if (table.values() > MAX_VALUES) {
            throw new BadInputException("the files of " + Names.quote(table.name())
                    + Numbers.fill(" hold more than the limit of {} values; choose a subfolder", MAX_VALUES));
        }
        List<FolderFile> files = Parallel.map(monitor.executor(), table.files().size(), index -> {
            monitor.checkCancelled();
            Path file = table.files().get(index);
            FolderFile known = kept.get(file);
            return known != null ? known : TextFile.read(file, bytes -> FolderFile.of(file, bytes, encoding, projects));
        });
        return new TableFile(
                folder,
                encoding,
                new FolderFile.Joined(table.name(), table.list(), files, table.keys(), notesFor(table, folder)));
    }

    /** A file that cannot be read may be one of the table's if it stands beside them, or else if it has their extension. */
    private List<String> notesFor(FolderTable table, Path folder) {
        Set<String> extensions =
                table.files().stream().map(DataFolder::extensionOf).collect(Collectors.toSet());
        Set<Path> folders = table.files().stream().map(Path::getParent).collect(Collectors.toSet());
        Stream<String> files = damaged.entrySet().stream()
                .filter(file -> folders.contains(file.getKey().getParent())
                        || (file.getKey().startsWith(folder) && extensions.contains(extensionOf(file.getKey()))))
                .sorted(Comparator.comparing(
                        file -> !folders.contains(file.getKey().getParent())))
                .map(Map.Entry::getValue);
        List<String> all = Stream.concat(files, folder.equals(path) ? listing.problems().stream() : Stream.empty())
                .toList();
        List<String> notes = new ArrayList<>();
        all.stream().limit(10).forEach(problem -> notes.add("Left out: " + problem));
        if (all.size() > notes.size()) {
            notes.add(Numbers.fill("Left out: {} more files that cannot be read", all.size() - notes.size()));
        }
        notes.addAll(withoutValuesNote(withoutValues.stream()
                .filter(file -> folders.contains(file.getParent()))
                .toList()));
        return notes;
    }
}
