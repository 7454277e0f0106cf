package levelwright.files.merge;

import static levelwright.files.formats.ValueStyle.comparable;
import static levelwright.files.merge.TableVersions.content;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import levelwright.core.BadInputException;
import levelwright.core.Decimals;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.io.TextFile;
import levelwright.files.data.TableFile;
import levelwright.parameter.Value;
import levelwright.ruleset.capability.DataTables;
import levelwright.ruleset.source.Patch;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Position;
import levelwright.table.Table;

/** The values that the designer changed in a table, written into their own file. Every other byte stays. */
public final class DataPatch implements Patch<DataPatch> {
    /** With {@code overwrite}, every value that differs is written, whoever changed it. */
    public record Choices(Decimals decimals, Merge onConflict, boolean overwrite) {
        public static final Choices NONE = new Choices(Decimals.REFUSE, Merge.CONFLICT, false);
    }

    private final LinkedTable table;
    private final TableFile file;
    private final Choices choices;
    private final TableEditor editor;
    private final TableVersions versions;
    private final KeyedTable<Content> knowingAbsentFields;
    private final List<Change> changes = new ArrayList<>();
    /** The cells in which the file and the table will still differ. */
    private final Set<Position> skipped = new HashSet<>();

    private final List<String> conflicts = new ArrayList<>();
    private final List<String> missingRows = new ArrayList<>();
    private final List<String> missingFields = new ArrayList<>();
    private final List<String> notWhole = new ArrayList<>();
    private final List<String> newerInFile = new ArrayList<>();
    private final List<String> noResult = new ArrayList<>();
    private final List<String> countedAsZero = new ArrayList<>();

    /** It changes nothing, and throws if the table cannot be found in the file or a value cannot be written. */
    public DataPatch(LinkedTable table, TableFile file, Choices choices) {
        this.table = table;
        this.file = file;
        this.choices = choices;
        try {
            editor = new TableEditor(file, table);
            versions = editor.versions();
            knowingAbsentFields = AbsentFields.resultsKnowing(table, versions);
            table.forFile().rows().forEach(this::merge);
        } catch (BadInputException e) {
            throw e.at(file.path().toString());
        }
    }

    private void merge(Table.Row row) {
        if (versions.nameOnDisk(row.key()).isEmpty()) {
            missingRows.add(row.label());
            return;
        }
        for (Column column : table.forFile().columns()) {
            if (versions.disk.column(column.id()) >= 0
                    && !BadInputException.withPlace(row.label() + ", " + column.id(), () -> merge(row, column.id()))) {
                skipped.add(onDisk(row.key(), column.id()));
            }
        }
    }

    /** Says whether the file will hold the designer's value. */
    private boolean merge(Table.Row row, String column) {
        String place = row.label() + ", " + column;
        Content wanted = versions.mine.getOrDefault(row.key(), column, Content.Empty.ERROR);
        if (wanted instanceof Content.Empty empty && empty.unreached()) {
            throw new BadInputException("this cell has no value, only " + Names.quote(empty.word())
                    + wanted.failure().map(cause -> ". " + cause).orElse("; mend its formula first"));
        }
        if (wanted instanceof Content.Empty empty && !empty.word().isEmpty()) {
            noResult.add(Names.quote(place) + " (" + empty.word() + ")");
            return false;
        }
        Content knowing = knowingAbsentFields.getOrDefault(row.key(), column, wanted);
        if (!knowing.equals(wanted)) {
            String need =
                    knowing instanceof Content.Empty empty && !empty.word().isEmpty() ? " (" + empty.word() + ")" : "";
            countedAsZero.add(Names.quote(place) + need);
            return false;
        }
        Position at = onDisk(row.key(), column);
        Content theirs = editor.get(at);
        String base = comparable(
                choices.overwrite() || !versions.hasBase(column) ? theirs : content(versions.base(row.key(), column)));
        Merge merge = Merge.of(base, comparable(wanted), comparable(theirs));
        if ((merge == Merge.MINE || merge == Merge.CONFLICT) && needsRounding(wanted, at)) {
            notWhole.add(place + " is " + wanted.plain());
            if (choices.decimals() == Decimals.ROUND) {
                wanted = TableVersions.rounded(wanted);
                merge = Merge.of(base, comparable(wanted), comparable(theirs));
            }
        }
        if (merge == Merge.CONFLICT) {
            conflicts.add(Merge.describe(Names.quote(place), wanted.plain(), theirs.plain()));
        }
        if (merge == Merge.SAME) {
            return true;
        }
        if (merge.orChosen(choices.onConflict()) == Merge.THEIRS) {
            newerInFile.add(place);
            return false;
        }
        if (!editor.contains(at)) {
            missingFields.add(place);
            return false;
        }
        changes.add(new Change(
                row.label(), column, theirs.plain(), editor.set(at, wanted).plain(), merge == Merge.CONFLICT));
        return true;
    }

    private boolean needsRounding(Content wanted, Position at) {
        return wanted instanceof Content.Quantity
                && wanted.plain().contains(".")
                && editor.contains(at)
                && editor.isWhole(at.column());
    }

    private Position onDisk(String row, String column) {
        return new Position(versions.disk.row(versions.nameOnDisk(row)), versions.disk.column(column));
    }

    @Override
    public DataPatch with(Decimals decimals, Merge onConflict) {
        return new DataPatch(table, file, new Choices(decimals, onConflict, choices.overwrite()));
    }

    public TableFile original() {
        return file;
    }

    @Override
    public Path path() {
        return file.path();
    }

    @Override
    public boolean isFolder() {
        return file.isFolder();
    }

    @Override
    public List<Change> changes() {
        return List.copyOf(changes);
    }

    @Override
    public List<String> conflicts() {
        return List.copyOf(conflicts);
    }

    @Override
    public Optional<String> missing() {
        List<String> parts = new ArrayList<>();
        note(parts, missingRows.size() == 1 ? "the file has no row " : "the file has no rows ", missingRows);
        note(parts, "the file has no field for ", missingFields);
        return parts.isEmpty() ? Optional.empty() : Optional.of(String.join(", and ", parts));
    }

    @Override
    public Optional<String> notWhole() {
        if (notWhole.isEmpty()) {
            return Optional.empty();
        }
        String others = Numbers.count(notWhole.size() - 1, "other value has", "other values have");
        return Optional.of("the file has only whole numbers in that column, but " + notWhole.get(0)
                + (notWhole.size() == 1 ? "" : " (and " + others + " decimals too)"));
    }

    /** Of a folder, the files that cannot be read. A missing row may be in one of them. */
    public List<String> unreadable() {
        return file.unreadable();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!noResult.isEmpty()) {
            notes.add("Not written, since they have no result: " + Names.brief(noResult));
        }
        if (!countedAsZero.isEmpty()) {
            notes.add("Not written, since they count as 0 a field that the file lacks: " + Names.brief(countedAsZero)
                    + ". Reload the table, and give that column a default");
        }
        note(notes, "Changed in the file since it was last read, and left as the file has them: ", newerInFile);
        List<String> lacking = new ArrayList<>(
                table.forFile().columns().stream().map(Column::id).toList());
        lacking.removeIf(id -> versions.disk.column(id) >= 0
                || id.equalsIgnoreCase(editor.table().key()));
        note(notes, "Not written, since the file has no such column: ", lacking);
        int others = editor.table().rows().size() - (table.forFile().rows().size() - missingRows.size());
        if (others > 0) {
            notes.add(Numbers.count(
                    others,
                    "row of the file is not in the table, and stays as it is",
                    "rows of the file are not in the table, and stay as they are"));
        }
        notes.addAll(editor.notes());
        if (!missingRows.isEmpty()) {
            unreadable().stream().limit(2).forEach(notes::add);
        }
        return notes;
    }

    static void note(List<String> notes, String opening, List<String> names) {
        if (!names.isEmpty()) {
            notes.add(opening + Names.briefQuoted(names));
        }
    }

    /** The patched file. Any conflicts must have been decided. */
    public TableFile patched() {
        if (!conflicts.isEmpty() && choices.onConflict() == Merge.CONFLICT) {
            throw new IllegalStateException("undecided: " + conflicts.get(0));
        }
        return editor.edited();
    }

    /**
     * The new contents of the files that change, each at its own path from {@code folder}, but under {@code target}. It
     * refuses if another program has changed one since it was read.
     */
    public Map<Path, byte[]> changedFiles(Path folder, Path target) {
        if (Files.exists(target) && !Files.isDirectory(target)) {
            throw new BadInputException(target + ": this is a file; a folder's changed files need a folder");
        }
        Map<Path, byte[]> files = new LinkedHashMap<>();
        for (TableFile.Changed changed : patched().changedFrom(file)) {
            Path own = changed.before().path();
            if (!Arrays.equals(TextFile.bytes(own), changed.before().bytes())) {
                throw new BadInputException(
                        own
                                + " was changed by another program meanwhile; write the values back again to see the new changes");
            }
            files.put(
                    target.resolve(folder.toAbsolutePath().normalize().relativize(own)),
                    changed.after().bytes());
        }
        return files;
    }

    /** The table's source once the patch is in its file. What others changed there is left for a reload to bring in. */
    public DataTables.Source sourceAfterWriting() {
        Value.DataTable imported = table.source().imported();
        List<String> formulas = table.formulaColumns().stream()
                .filter(column -> versions.disk.column(column) >= 0)
                .toList();
        BiFunction<String, String, Value> read = (row, column) -> versions.isFormula(column)
                ? versions.imported.getOrDefault(row, column, Value.DataTable.BLANK)
                : baseAfterWriting(row, column);
        Value.DataTable written = KeyedTable.build(imported, formulas, this::baseAfterWriting);
        return table.source().holding(KeyedTable.build(imported, imported.columns(), read), written);
    }

    private Value baseAfterWriting(String row, String column) {
        Position at = onDisk(row, column);
        boolean shared =
                at.row() >= 0 && at.column() >= 0 && versions.mine.get(row, column) != null && !skipped.contains(at);
        return shared ? editor.editedCell(at) : versions.base(row, column);
    }
}
