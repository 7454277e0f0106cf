package levelwright.files.merge;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.files.data.TableFile;
import levelwright.files.formats.ValueStyle;
import levelwright.files.sheets.DataTableImport;
import levelwright.parameter.Value;
import levelwright.table.Content;

/** The three versions of a table: what its file held, what the designer has now, and what is on disk. It pairs their rows. */
final class TableVersions {
    final KeyedTable<Value> imported;
    final KeyedTable<Value> data;
    final KeyedTable<Content> mine;
    final KeyedTable<Value> disk;
    final Value.DataTable onDisk;

    private final LinkedTable table;
    private final KeyedTable<Value> written;
    private final Set<String> formulaColumns;
    /** Each row's name on disk, by its folded name in the table. */
    private final Map<String, String> namesOnDisk = new HashMap<>();

    /** Rows are paired by their keys. */
    TableVersions(LinkedTable table, Value.DataTable onDisk) {
        this.table = table;
        this.onDisk = onDisk;
        imported = KeyedTable.of(table.source().imported());
        written = KeyedTable.of(table.source().written());
        data = KeyedTable.of(table.data());
        mine = KeyedTable.of(table.forFile());
        disk = KeyedTable.of(onDisk);
        formulaColumns = Names.foldAll(table.formulaColumns());
        RowKeys rows = table.rows();
        int[] places = rows.placesAmong(onDisk.rowNames());
        for (int row = 0; row < places.length; row++) {
            if (places[row] >= 0) {
                namesOnDisk.put(
                        Names.fold(rows.keys().get(row)),
                        onDisk.rows().get(places[row]).name());
            }
        }
    }

    static TableVersions of(LinkedTable table, TableFile file) {
        TableMatch match = TableMatch.find(file, table);
        return of(table, match.reading(), match.read(table.rows()));
    }

    /** With the table as a file holds it now. It refuses if rows that have only their place cannot be found. */
    static TableVersions of(LinkedTable table, DataTableImport reading, DataTableImport.Result read) {
        TableVersions versions = new TableVersions(table, reading.snapshot(read, table.importedColumns()));
        List<String> lost = reading.isNumbered()
                ? versions.followMoves()
                : reading.sheet().isGathered() ? versions.followItems() : List.of();
        if (!lost.isEmpty()) {
            throw new BadInputException(
                    "its rows are told apart only by their places and seem to have moved, and it is not clear where "
                            + Names.briefQuoted(lost) + " went; import it again");
        }
        return versions;
    }

    static Content content(Value cell) {
        if (cell instanceof Value.Amount amount) {
            return new Content.Quantity(amount.number().toDouble());
        }
        String text = ((Value.Text) cell).text();
        return text.isEmpty() || cell.equals(Value.DataTable.ABSENT) ? new Content.Empty("") : new Content.Text(text);
    }

    static Content rounded(Content value) {
        return value instanceof Content.Quantity
                ? new Content.Quantity(new BigDecimal(value.plain())
                        .setScale(0, RoundingMode.HALF_UP)
                        .doubleValue())
                : value;
    }

    static String comparable(Value cell) {
        return ValueStyle.comparable(content(cell));
    }

    /** Empty if the file lacks the row. */
    String nameOnDisk(String row) {
        return namesOnDisk.getOrDefault(Names.fold(row), "");
    }

    /** Each paired row's name in the table, by its name on disk. */
    Map<String, String> namesInTable() {
        Map<String, String> names = new HashMap<>();
        table.rows().keys().forEach(row -> names.put(nameOnDisk(row), row));
        return names;
    }

    boolean isFormula(String column) {
        return formulaColumns.contains(Names.fold(column));
    }

    /** False for a column that was never read from the file or written to it. */
    boolean hasBase(String column) {
        return imported.column(column) >= 0 || (isFormula(column) && written.column(column) >= 0);
    }

    /** What the file held when it was last read or written. */
    Value base(String row, String column) {
        Value asImported = imported.getOrDefault(row, column, Value.DataTable.BLANK);
        return isFormula(column) ? written.getOrDefault(row, column, asImported) : asImported;
    }

    /** Whether a value on disk is what a formula gives now, perhaps rounded, or gave when it was last written. */
    boolean isOwnResult(String row, String column, Value theirs) {
        Content result = mine.get(row, column);
        if (result == null || !isFormula(column)) {
            return false;
        }
        return Stream.of(result, rounded(result), content(written.getOrDefault(row, column, Value.DataTable.BLANK)))
                .filter(own -> !(own instanceof Content.Empty))
                .anyMatch(own -> ValueStyle.comparable(own).equals(comparable(theirs)));
    }

    /** Pairs rows that have only their place by their fields instead, and gives those that cannot be found. */
    List<String> followMoves() {
        return followMoves(table.source().imported().rowNames(), onDisk.rowNames());
    }

    /** The same for the items of inner lists that have only their place, each among its own owner's. */
    List<String> followItems() {
        Map<String, List<String>> later = placedByOwner(onDisk);
        List<String> lost = new ArrayList<>();
        placedByOwner(table.source().imported())
                .forEach((owner, rows) -> lost.addAll(followMoves(rows, later.getOrDefault(owner, List.of()))));
        return lost;
    }

    private static Map<String, List<String>> placedByOwner(Value.DataTable table) {
        String mark = "/" + DataTableImport.PLACE;
        return table.rowNames().stream()
                .filter(row -> row.contains(mark))
                .collect(Collectors.groupingBy(
                        row -> Names.fold(row.substring(0, row.indexOf(mark))),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    private List<String> followMoves(List<String> rows, List<String> rowsOnDisk) {
        Map<String, String> found = likeliest(rows, rowsOnDisk, 0);
        if (found.entrySet().stream().allMatch(pair -> pair.getKey().equals(pair.getValue()))) {
            return List.of();
        }
        rows.forEach(row -> namesOnDisk.remove(Names.fold(row)));
        pair(found);
        return rows.stream().filter(row -> nameOnDisk(row).isEmpty()).toList();
    }

    /** Pairs a row that is gone with a new one that has most of its values. */
    void followRenames() {
        Set<String> paired = new HashSet<>(namesOnDisk.values());
        pair(likeliest(
                table.source().imported().rowNames().stream()
                        .filter(row -> nameOnDisk(row).isEmpty())
                        .toList(),
                onDisk.rowNames().stream().filter(row -> !paired.contains(row)).toList(),
                0.5));
    }

    /** Where two rows claim the same one, neither gets it. */
    private void pair(Map<String, String> found) {
        Map<String, Long> claims =
                found.values().stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        found.forEach((row, name) -> {
            if (!name.isEmpty() && claims.getOrDefault(name, 0L) == 1) {
                namesOnDisk.put(Names.fold(row), name);
            }
        });
    }

    /** For each row, the one on disk that has the most of its values, if that is more than this share of them. */
    private Map<String, String> likeliest(List<String> rows, List<String> rowsOnDisk, double minShare) {
        List<String> columns = new ArrayList<>(table.source().imported().columns());
        // A formula's result counts twice, since missing it would apply the formula again.
        columns.addAll(table.formulaColumns());
        columns.removeIf(column -> disk.column(column) < 0 || column.equals(DataTableImport.INDEX));
        Function<Function<String, Content>, List<String>> values =
                cell -> columns.stream().map(cell).map(ValueStyle::comparable).toList();
        List<RowMatcher.Row> earlier = new ArrayList<>();
        for (String row : rows) {
            Function<String, Content> old = column -> content(base(row, column));
            Function<String, Content> now = column -> mine.getOrDefault(row, column, old.apply(column));
            earlier.add(new RowMatcher.Row(row, values.apply(old), values.apply(now)));
        }
        Map<String, List<String>> later = new HashMap<>();
        rowsOnDisk.forEach(row ->
                later.put(row, values.apply(column -> content(disk.getOrDefault(row, column, Value.DataTable.BLANK)))));
        return new RowMatcher(later).likeliest(earlier, minShare);
    }
}
