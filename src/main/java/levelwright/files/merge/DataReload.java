package levelwright.files.merge;

import static levelwright.files.merge.TableVersions.comparable;
import static levelwright.files.merge.TableVersions.content;
import static levelwright.parameter.Value.DataTable.BLANK;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.files.data.TableFile;
import levelwright.files.formats.ValueStyle;
import levelwright.files.sheets.DataTableImport;
import levelwright.parameter.Value;
import levelwright.ruleset.capability.DataTables;
import levelwright.table.Content;

/**
 * A data table brought up to date with its file. The cells that the designer changed stay. So do the numbers that a
 * formula reads, where the file holds that formula's results: a price cut by 20% must not be cut again.
 */
public final class DataReload {
    private final LinkedTable old;
    private final Value.DataTable fresh;
    private final TableVersions versions;
    private final KeyedTable<Value> data;
    private final Merge onConflict;
    /** Each row's name in the table, by its name on disk. */
    private final Map<String, String> oldNames;

    private final List<String> conflicts = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Value.DataTable table;
    private boolean fileChanged;

    /** Until the designer has chosen, a conflict keeps their value. */
    public static DataReload of(LinkedTable table, TableFile file, Merge onConflict) {
        DataReload reload = BadInputException.withPlace(
                file.path().toString(), () -> new DataReload(table, TableVersions.of(table, file), onConflict));
        reload.notes.addAll(file.unreadable());
        return reload;
    }

    private DataReload(LinkedTable old, TableVersions versions, Merge onConflict) {
        versions.followRenames();
        this.old = old;
        fresh = versions.onDisk;
        this.versions = versions;
        this.onConflict = onConflict;
        data = versions.data;
        oldNames = versions.namesInTable();
        List<String> columns = old.data().columns().isEmpty()
                ? old.importedColumns()
                : old.data().columns();
        // A row that the designer removed stays away, unless they emptied the table.
        Value.DataTable inFile = fresh.withRows(fresh.rows().stream()
                .filter(row -> oldName(row.name()).isEmpty()
                        || data.row(oldName(row.name())) >= 0
                        || old.data().rows().isEmpty())
                .toList());
        List<Value.DataTable.Row> rows =
                new ArrayList<>(KeyedTable.build(inFile, columns, this::merged).rows());
        rows.addAll(keptRows());
        table = new Value.DataTable(
                old.data().columns().isEmpty() ? fresh.key() : old.data().key(), columns, rows);
        List<String> renamed = inFile.rowNames().stream()
                .filter(row -> oldNames.containsKey(row) && !oldName(row).equalsIgnoreCase(row))
                .map(row -> Names.quote(oldName(row)) + " is now " + Names.quote(row))
                .toList();
        fileChanged |= !renamed.isEmpty();
        if (!renamed.isEmpty()) {
            notes.add("Taken as renamed or moved, so look at any formula or check that names them: "
                    + Names.brief(renamed));
        }
        DataPatch.note(
                notes,
                "These columns are not read from the file, and keep their values: ",
                columns.stream().filter(column -> !isRead(column)).toList());
    }

    private String oldName(String rowOnDisk) {
        return oldNames.getOrDefault(rowOnDisk, "");
    }

    private boolean isRead(String column) {
        return versions.imported.column(column) >= 0 && versions.disk.column(column) >= 0;
    }

    private Value merged(String row, String column) {
        String name = oldName(row);
        Value theirs = versions.disk.getOrDefault(row, column, BLANK);
        Value cell = data.get(name, column);
        if (cell == null || !isRead(column)) {
            fileChanged |= cell == null;
            return isRead(column) ? theirs : data.getOrDefault(name, column, BLANK);
        }
        Merge merge = merge(name, column, theirs);
        fileChanged |= merge != Merge.MINE && !comparable(theirs).equals(ValueStyle.comparable(mine(name, column)));
        if (merge == Merge.CONFLICT) {
            String conflict = Merge.describe(
                    Names.quote(row + ", " + column),
                    mine(name, column).plain(),
                    content(theirs).plain());
            conflicts.add(conflict
                    + (versions.isFormula(column) ? ". Your formula still replaces it, whichever you keep" : ""));
        }
        return takesFile(row, column) ? theirs : cell;
    }

    /** A formula's result, where it has one, and otherwise the cell. */
    private Content mine(String row, String column) {
        Content result = versions.mine.get(row, column);
        return result == null || result instanceof Content.Empty
                ? content(data.getOrDefault(row, column, BLANK))
                : result;
    }

    private Merge merge(String row, String column, Value theirs) {
        if (versions.isOwnResult(row, column, theirs)) {
            return Merge.MINE;
        }
        String base = comparable(versions.base(row, column));
        Merge merge = Merge.of(base, ValueStyle.comparable(mine(row, column)), comparable(theirs));
        // The file's value would become the formula's input. After a write, that differs from the base too.
        return merge == Merge.THEIRS
                ? Merge.of(base, comparable(data.getOrDefault(row, column, BLANK)), comparable(theirs))
                : merge;
    }

    private boolean takesFile(String row, String column) {
        if (data.get(oldName(row), column) == null) {
            return true;
        }
        Merge merge = merge(oldName(row), column, versions.disk.getOrDefault(row, column, BLANK))
                .orChosen(onConflict);
        return merge == Merge.THEIRS || merge == Merge.SAME;
    }

    /** Of the rows that the file lacks, those that the designer added or changed. */
    private List<Value.DataTable.Row> keptRows() {
        List<Value.DataTable.Row> kept = new ArrayList<>();
        List<String> gone = new ArrayList<>();
        for (Value.DataTable.Row row : old.data().rows()) {
            String name = row.name();
            if (!versions.nameOnDisk(name).isEmpty()) {
                continue;
            }
            boolean imported = versions.imported.row(name) >= 0;
            fileChanged |= imported;
            Predicate<String> unchanged = column -> comparable(data.getOrDefault(name, column, BLANK))
                    .equals(comparable(versions.imported.getOrDefault(name, column, BLANK)));
            if (imported && old.data().columns().stream().allMatch(unchanged)) {
                gone.add(name);
            } else {
                kept.add(row);
            }
        }
        DataPatch.note(notes, "No longer in the file, and removed: ", gone);
        DataPatch.note(
                notes,
                "Not in the file, but kept since you added or changed them: ",
                kept.stream().map(Value.DataTable.Row::name).toList());
        return kept;
    }

    public Value.DataTable table() {
        return table;
    }

    /** The table's source, which now remembers what the file holds. */
    public DataTables.Source source() {
        List<String> columns = fresh.columns().stream()
                .filter(column -> isRead(column) || DataTableImport.CHECKSUMS.contains(column))
                .toList();
        List<String> formulas = fresh.columns().stream()
                .filter(column -> versions.isFormula(column) && versions.hasBase(column))
                .toList();
        return old.source()
                .holding(
                        KeyedTable.build(fresh, columns, this::imported),
                        KeyedTable.build(fresh, formulas, this::written));
    }

    /** A column that was not imported is not merged here, so its changes must still show as conflicts when writing. */
    private Value written(String row, String column) {
        return isRead(column) ? versions.disk.getOrDefault(row, column, BLANK) : versions.base(oldName(row), column);
    }

    /** What the file holds, unless that is a formula's result. */
    private Value imported(String row, String column) {
        Value theirs = versions.disk.getOrDefault(row, column, BLANK);
        return versions.isFormula(column) && !takesFile(row, column)
                ? versions.imported.getOrDefault(oldName(row), column, theirs)
                : theirs;
    }

    /** Whether the file holds anything but what was read from it or written to it. */
    public boolean fileChanged() {
        return fileChanged;
    }

    /** The values that the designer and the file both changed. */
    public List<String> conflicts() {
        return List.copyOf(conflicts);
    }

    /** What went, what was renamed, and what was kept against the file. */
    public List<String> notes() {
        return List.copyOf(notes);
    }
}
