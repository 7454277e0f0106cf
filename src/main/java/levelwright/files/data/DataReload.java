package levelwright.files.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.Value;
import levelwright.ruleset.capability.DataTables;

/**
 * A data table brought up to date with its file. The cells that the designer changed stay as they are.
 *
 * @param source the table's source, which now remembers what the file holds
 * @param notes what was kept against the file, and what went
 */
public record DataReload(Value.DataTable table, DataTables.Source source, List<String> notes) {
    /** The columns that were imported, as the file holds them now. */
    public static Value.DataTable heldBy(TableFile file, DataTables.Source source) {
        Value.DataTable imported = source.imported();
        try {
            RowKeys rows = new RowKeys(imported.rowNames(), false);
            return TableMatch.find(file, new TableMatch.Wanted(imported.key(), rows, imported.columns(), source))
                    .read(rows)
                    .dataTable();
        } catch (BadInputException e) {
            throw e.at(file.path().toString());
        }
    }

    /**
     * The source once the table has been written into its file. A cell that the file now shares no longer counts as
     * changed. The rest is left for a reload to bring in: a formula's results, and whatever others have added.
     */
    public static DataTables.Source afterWriting(Value.DataTable table, DataTables.Source source, TableFile file) {
        Value.DataTable imported = source.imported();
        Value.DataTable fresh = heldBy(file, source);
        Map<String, Value.DataTable.Row> own = byKey(table);
        Map<String, Value.DataTable.Row> held = byKey(fresh);
        int[] inTable = imported.columns().stream().mapToInt(table::column).toArray();
        int[] inFresh = imported.columns().stream().mapToInt(fresh::column).toArray();
        return source.holding(imported.withRows(imported.rows().stream()
                .map(row -> {
                    Value.DataTable.Row mine = own.get(Names.fold(row.name()));
                    Value.DataTable.Row theirs = held.get(Names.fold(row.name()));
                    return mine == null || theirs == null
                            ? row
                            : new Value.DataTable.Row(
                                    row.name(),
                                    IntStream.range(0, inTable.length)
                                            .mapToObj(column -> inTable[column] >= 0
                                                            && inFresh[column] >= 0
                                                            && mine.cells()
                                                                    .get(inTable[column])
                                                                    .equals(theirs.cells()
                                                                            .get(inFresh[column]))
                                                    ? mine.cells().get(inTable[column])
                                                    : row.cells().get(column))
                                            .toList());
                })
                .toList()));
    }

    public static DataReload of(Value.DataTable table, DataTables.Source source, Value.DataTable fresh) {
        if (table.columns().isEmpty()) {
            return new DataReload(fresh, source.holding(fresh), List.of());
        }
        Value.DataTable imported = source.imported();
        Map<String, Value.DataTable.Row> own = byKey(table);
        Map<String, Value.DataTable.Row> before = byKey(imported);
        int[] inImported = table.columns().stream().mapToInt(imported::column).toArray();
        int[] inFresh = table.columns().stream().mapToInt(fresh::column).toArray();
        List<String> kept = new ArrayList<>();
        List<Value.DataTable.Row> rows = new ArrayList<>();
        for (Value.DataTable.Row row : fresh.rows()) {
            Value.DataTable.Row mine = own.remove(Names.fold(row.name()));
            Value.DataTable.Row old = before.get(Names.fold(row.name()));
            if (mine == null && old != null) {
                continue; // The designer removed it.
            }
            List<Value> cells = new ArrayList<>();
            for (int column = 0; column < inFresh.length; column++) {
                Value theirs = inFresh[column] < 0 ? null : row.cells().get(inFresh[column]);
                Value was = old == null || inImported[column] < 0
                        ? Value.DataTable.BLANK
                        : old.cells().get(inImported[column]);
                Value now = mine == null ? Value.DataTable.BLANK : mine.cells().get(column);
                if (theirs != null && !now.equals(was) && !theirs.equals(was) && !theirs.equals(now)) {
                    kept.add(row.name() + ", " + table.columns().get(column));
                }
                cells.add(theirs != null && now.equals(was) ? theirs : now);
            }
            rows.add(new Value.DataTable.Row(row.name(), cells));
        }
        List<String> gone = new ArrayList<>();
        own.forEach((key, mine) -> {
            Value.DataTable.Row old = before.get(key);
            boolean untouched = old != null
                    && IntStream.range(0, inImported.length)
                            .allMatch(column -> mine.cells()
                                    .get(column)
                                    .equals(
                                            inImported[column] < 0
                                                    ? Value.DataTable.BLANK
                                                    : old.cells().get(inImported[column])));
            if (untouched) {
                gone.add(mine.name());
            } else {
                rows.add(mine);
            }
        });
        List<String> notes = new ArrayList<>();
        note(notes, "You and the file both changed these, and yours were kept: ", kept);
        note(notes, "No longer in the file, and removed: ", gone);
        note(
                notes,
                "Not in the file, but kept since you added or changed them: ",
                own.values().stream()
                        .map(Value.DataTable.Row::name)
                        .filter(Predicate.not(Set.copyOf(gone)::contains))
                        .toList());
        note(
                notes,
                "These columns are not read from the file, and keep their values: ",
                table.columns().stream()
                        .filter(column -> fresh.column(column) < 0)
                        .toList());
        return new DataReload(table.withRows(rows), source.holding(fresh), notes);
    }

    private static void note(List<String> notes, String opening, List<String> names) {
        if (!names.isEmpty()) {
            notes.add(opening + TableMatch.quoted(names));
        }
    }

    private static Map<String, Value.DataTable.Row> byKey(Value.DataTable table) {
        Map<String, Value.DataTable.Row> rows = new LinkedHashMap<>();
        table.rows().forEach(row -> rows.put(Names.fold(row.name()), row));
        return rows;
    }
}
