package levelwright.files.sheets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Wildcards;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.Group;
import levelwright.parameter.Value;

/**
 * A sheet as a data table: a column that tells the rows apart, and a header that becomes names for formulas.
 *
 * @param names the column that names the rows, or {@link #NUMBERED}
 * @param columns the other columns that are taken
 */
public record DataTableImport(Sheet sheet, int header, int names, List<Integer> columns) implements HeadedSheet {
    /** No column names the rows, so they are numbered from 1. */
    public static final int NUMBERED = -1;
    /** Two columns that stand for all those that were not imported. With a space, they can be no other column's name. */
    public static final List<String> CHECKSUMS = List.of("other texts", "other numbers");

    /** The column that has an item's place in its array, from 0. */
    public static final String INDEX = "index";

    /** Marks an item of an inner list that has only its place, as in the key Heron/#2. */
    public static final String PLACE = "#";

    private static final int WIDE = 60;
    private static final int MAX_RENAMED = 5;
    private static final Pattern ID =
            Pattern.compile("(?i:(.*[_ ])?(id|key|guid|uid|slug)|index|idx|code|entry|no\\.?|#)|.*[a-z]I[dD]");
    private static final DataTableParameter ANY_TABLE =
            new DataTableParameter(Group.INTERNAL.own("table", "", ""), true, table -> {});

    /** The table, the sheet's line behind each of its rows, and what was renamed, converted or left out. */
    public record Result(Value.DataTable dataTable, List<Sheet.SheetRow> lines, List<Sheet.Note> notes) {}

    public static DataTableImport guess(Sheet sheet) {
        return guess(
                sheet,
                HeaderRow.findOrFirst(sheet, heading -> heading.equalsIgnoreCase("name"))
                        .orElse(-1));
    }

    /** Takes every column that has a heading or a number. Of a wide data file, it leaves out the items of inner lists that few rows have. */
    public static DataTableImport guess(Sheet sheet, int header) {
        List<Sheet.SheetRow> rows = sheet.under(header);
        IntPredicate notInList = column -> !sheet.heading(header, column).matches(".*_\\d+(_.*)?");
        IntPredicate common =
                column -> rows.stream().filter(row -> row.has(column)).count() * 2 >= rows.size();
        IntPredicate usable = column -> Sheet.hasNumbers(rows, column) || hasLetters(sheet.heading(header, column));
        List<Integer> taken = sheet.columns(
                !sheet.isRecords() || sheet.width() <= WIDE
                        ? usable
                        : sheet.isGathered() ? notInList : notInList.or(common));
        if (taken.size() < 2 && sheet.isGathered()) {
            taken = sheet.columns(column -> column < WIDE);
        }
        DataTableImport first = new DataTableImport(sheet, header, likelyNames(sheet, header), taken);
        return first.withNames(first.key());
    }

    /** Under "name", or else in a data file's id, or else in the first full column of words. */
    private static int likelyNames(Sheet sheet, int header) {
        List<Sheet.SheetRow> rows = sheet.under(header);
        IntPredicate filled = column -> rows.stream().anyMatch(row -> row.has(column));
        IntFunction<String> heading = column -> sheet.heading(header, column);
        IntPredicate id = column -> (column == 0 || heading.apply(column).equalsIgnoreCase("id"))
                && (isId(heading.apply(column)) || heading.apply(column).matches("(?i)level|lvl|lv|rank|tier|row"));
        IntPredicate full =
                column -> rows.stream().limit(Math.max(1, rows.size() - 1)).allMatch(row -> row.has(column));
        return Sheet.firstColumn(
                        sheet.columns(column -> true),
                        column -> sheet.isRecords()
                                && column == 0
                                && (sheet.isGathered() || heading.apply(column).equals("key")),
                        column -> heading.apply(column).equalsIgnoreCase("name"),
                        column -> sheet.isRecords() && id.test(column) && tellsApart(rows, column),
                        column -> !Sheet.hasNumbers(rows, column) && filled.test(column) && full.test(column),
                        column -> !sheet.isRecords() && filled.test(column))
                .orElse(sheet.isRecords() ? NUMBERED : 0);
    }

    /** Where names repeat or are missing, an id takes over, or another column of words that differ. */
    private int key() {
        if (names == NUMBERED || header < 0 || tellsApart(sheet.under(header), names)) {
            return names;
        }
        List<Sheet.SheetRow> rows = reader().rows();
        IntPredicate oneWordEach = column -> !Sheet.hasNumbers(rows, column)
                && rows.stream().allMatch(row -> row.get(column).text().matches("\\S{1,60}"));
        // Two monsters may share a name, but a level that is given twice, or a row with no name, is a slip.
        boolean allNamed = !Sheet.hasNumbers(rows, names) && rows.stream().allMatch(row -> row.has(names));
        return Sheet.firstColumn(
                        sheet.columns(column -> tellsApart(rows, column)),
                        column -> column == names,
                        column -> heading(column).equalsIgnoreCase("id"),
                        column -> isId(heading(column)),
                        column -> column < names && hasLetters(heading(column)) && oneWordEach.test(column))
                .orElse(sheet.isRecords() || allNamed ? NUMBERED : names);
    }

    private static boolean tellsApart(List<Sheet.SheetRow> rows, int column) {
        Set<String> seen = new HashSet<>();
        return rows.stream()
                .map(row -> Names.fold(row.get(column).text()))
                .allMatch(name -> !name.isEmpty() && seen.add(name));
    }

    private static boolean isId(String heading) {
        return ID.matcher(heading).matches();
    }

    private static boolean hasLetters(String heading) {
        return heading.codePoints().anyMatch(Character::isLetter);
    }

    /** The column that named the rows before becomes an ordinary one, if it has a heading. */
    public DataTableImport withNames(int column) {
        IntPredicate taken = each -> each == names ? hasLetters(heading(each)) : columns.contains(each);
        return new DataTableImport(sheet, header, column, List.of()).taking(taken);
    }

    public DataTableImport with(int column, boolean taken) {
        return taking(each -> each == column ? taken : columns.contains(each));
    }

    public DataTableImport withOptions(Set<Sheet.Option> options) {
        return new DataTableImport(sheet.with(options), header, names, columns);
    }

    public DataTableImport taking(IntPredicate taken) {
        return new DataTableImport(
                sheet, header, names, sheet.columns(column -> column != names && taken.test(column)));
    }

    /** With the key and the columns that the designer named by their headings. A * in a column stands for any letters. */
    public DataTableImport choosing(Optional<String> key, List<String> wanted) {
        List<String> headings = titles();
        DataTableImport keyed = key.isEmpty() ? this : withNames(Names.indexOf("column", key.get(), headings));
        List<String> words = words(sheet, header);
        Set<Integer> taken = new HashSet<>();
        for (String name : wanted) {
            Predicate<String> fits =
                    heading -> Wildcards.match(heading, name.strip().replaceAll("[?~]", "~$0"), () -> {});
            List<Integer> found =
                    sheet.columns(column -> fits.test(headings.get(column)) || fits.test(words.get(column)));
            if (found.isEmpty()) {
                throw Names.unknown("column", name, headings);
            }
            taken.addAll(found);
        }
        return wanted.isEmpty() ? keyed : keyed.taking(taken::contains);
    }

    public static List<String> namesIn(List<Sheet.SheetRow> rows, int column) {
        return IntStream.range(0, rows.size())
                .mapToObj(row -> column == NUMBERED ? Integer.toString(row + 1) : nameIn(rows.get(row), column))
                .toList();
    }

    /** A row's name, as the table will have it. */
    public static String nameIn(Sheet.SheetRow row, int column) {
        String name = row.get(column).unguarded();
        return name.chars().anyMatch(Character::isISOControl)
                ? name.replaceAll("\\p{Cc}+", " ").strip()
                : name.strip();
    }

    public Result read() {
        TableReader reader = reader();
        if (header < 0 || columns.isEmpty() || reader.rows().isEmpty()) {
            throw new BadInputException(
                    "a data table needs a header row, and under it rows that each hold a name and numbers");
        }
        if (sheet.isRecords() && sheet.width() > WIDE && columns.size() + 1 < sheet.width()) {
            int taken = columns.size() + (isNumbered() ? 0 : 1);
            String text =
                    Numbers.fill("This is a wide file, and {} of its {} columns were taken", taken, sheet.width());
            reader.note(new Sheet.Note(text, Sheet.Note.Topic.COLUMNS_LEFT_OUT));
        }
        reader.noteUnused(column -> column == names || columns.contains(column));
        List<String> all = words(sheet, header);
        List<String> words =
                columns.stream().map(column -> checked(column, all.get(column))).toList();
        noteRenamed(reader, all);
        List<String> rowNames = rowNames(reader, words);
        List<List<Value>> cells = columns.stream()
                .map(column -> reader.dataIn(column, title(column)))
                .toList();
        List<Value.DataTable.Row> rows = new ArrayList<>();
        for (String name : rowNames) {
            rows.add(new Value.DataTable.Row(
                    name, cells.stream().map(column -> column.get(rows.size())).toList()));
        }
        Value.DataTable table = new Value.DataTable(keyWord(words), words, rows);
        ANY_TABLE.check(table);
        return new Result(table, reader.rows(), reader.notes());
    }

    public boolean isNumbered() {
        return names == NUMBERED;
    }

    /** Whether some of its rows are items of inner lists that have only their place. */
    public boolean hasPlacedItems(Value.DataTable table) {
        return sheet.isGathered()
                && table.rows().stream().anyMatch(row -> row.name().contains("/" + PLACE));
    }

    /** What to remember of the file. Rows that have only their place get {@link #CHECKSUMS}, so that they can be found once they have moved. */
    public Value.DataTable snapshot(Result read, List<String> importedColumns) {
        Value.DataTable table = read.dataTable();
        if (!isNumbered() && !hasPlacedItems(table)) {
            return table;
        }
        Map<String, Integer> others = new TreeMap<>();
        words(sheet, header).forEach(word -> others.put(Names.fold(word), others.size()));
        importedColumns.forEach(column -> others.remove(Names.fold(column)));
        if (!isNumbered()) {
            others.values().remove(names);
            others.remove(INDEX);
        }
        List<Value.DataTable.Row> rows = new ArrayList<>();
        for (Value.DataTable.Row row : table.rows()) {
            Sheet.SheetRow line = read.lines().get(rows.size());
            List<Value> cells = new ArrayList<>(row.cells());
            for (boolean numbers : List.of(false, true)) {
                List<String> fields = others.values().stream()
                        .map(line::get)
                        .filter(cell -> !cell.text().isEmpty() && cell.startsAsNumber() == numbers)
                        .map(Sheet.Field::text)
                        .toList();
                cells.add(
                        fields.isEmpty()
                                ? Value.DataTable.BLANK
                                : Value.of(String.join("\t", fields).hashCode()));
            }
            rows.add(new Value.DataTable.Row(row.name(), cells));
        }
        return new Value.DataTable(table.key(), Lists.concat(table.columns(), CHECKSUMS), rows);
    }

    private TableReader reader() {
        Stream<Integer> numeric =
                columns.stream().filter(column -> column != names && Sheet.hasNumbers(sheet.under(header), column));
        return new TableReader(sheet, header, names, numeric.toList());
    }

    private List<String> rowNames(TableReader reader, List<String> words) {
        if (names == NUMBERED) {
            reader.note("No column tells the rows apart, so they are numbered from 1");
            return namesIn(reader.rows(), NUMBERED);
        }
        if (!sheet.isGathered() && words.stream().anyMatch(Value.DataTable.USUAL_KEY::equalsIgnoreCase)) {
            reader.note("The rows are told apart by " + Names.quote(title(names)));
        } else if (reader.rows().get(0).get(names).startsAsNumber() && !sheet.isRecords()) {
            reader.note(Names.quote(title(names)) + " was taken as the rows' names");
        }
        Map<String, Sheet.SheetRow> seen = new HashMap<>();
        List<String> rowNames = new ArrayList<>();
        for (Sheet.SheetRow row : reader.rows()) {
            sheet.checkFit(header, row, column -> column == names);
            String name = nameIn(row, names);
            if (name.isEmpty() || row.get(names).kind() == Sheet.Kind.ERROR) {
                throw new BadInputException(row.cell(names) + ": the row needs a name");
            }
            Sheet.SheetRow earlier = seen.putIfAbsent(Names.fold(name), row);
            if (earlier != null) {
                throw new BadInputException(row.cell(names) + ": two rows are called " + Names.quote(name)
                        + ", this and " + earlier.cell(names)
                        + "; give each its own name, or add an `id` column that tells them apart");
            }
            rowNames.add(name);
        }
        return rowNames;
    }

    private String keyWord(List<String> words) {
        String heading = names == NUMBERED ? "row" : heading(names);
        boolean usual = !hasLetters(heading) || heading.equalsIgnoreCase(Value.DataTable.USUAL_KEY);
        return Names.unused(usual ? Value.DataTable.USUAL_KEY : Names.asWord(heading), "_", Names.foldAll(words));
    }

    /** The names by which formulas know a sheet's columns. Where "Crit" and "Crit %" would share one, the second gets a number. */
    public static List<String> words(Sheet sheet, int header) {
        Set<String> taken = new HashSet<>();
        Map<String, String> byHeading = new HashMap<>();
        return IntStream.range(0, sheet.width())
                .mapToObj(column -> sheet.heading(header, column))
                .map(heading -> byHeading.computeIfAbsent(
                        Names.fold(heading), first -> Names.unused(Names.asWord(heading), "_", taken)))
                .toList();
    }

    private String checked(int column, String word) {
        String heading = heading(column);
        if (!hasLetters(heading)) {
            throw new BadInputException(
                    sheet.lines().get(header).cell(column) + ": this column needs a name; copy the header row too");
        }
        return word;
    }

    /** A wide table would bury its other notes under these, so only the first few are given. */
    private void noteRenamed(TableReader reader, List<String> words) {
        List<Integer> renamed = columns.stream()
                .filter(column -> !words.get(column).equalsIgnoreCase(heading(column)))
                .toList();
        renamed.stream()
                .limit(MAX_RENAMED)
                .forEach(column -> reader.note(
                        "Formulas know " + Names.quote(heading(column)) + " as " + Names.quote(words.get(column))));
        if (renamed.size() > MAX_RENAMED) {
            reader.note(Numbers.count(renamed.size() - MAX_RENAMED, "more column is", "more columns are")
                    + " renamed in the same way");
        }
    }
}
