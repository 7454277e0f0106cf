package levelwright.files.sheets;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;

/**
 * A sheet as a data table: a column of row names, and a header that becomes names for formulas.
 *
 * @param header the header's index among the sheet's lines
 * @param names the column that names the rows
 * @param columns the columns of numbers that are taken
 */
public record DataTableImport(Sheet sheet, int header, int names, List<Integer> columns) {
    /** The table, and what was renamed, converted or left out. */
    public record Result(Value.DataTable dataTable, List<String> notes) {}

    /** A preset's list of data tables, and the field of each entry that holds the numbers. */
    public record Destination(ListParameter list, DataTableParameter field) {
        public static Optional<Destination> in(Ruleset ruleset) {
            return ruleset.lists().stream()
                    .flatMap(list -> list.fields().stream()
                            .filter(DataTableParameter.class::isInstance)
                            .map(field -> new Destination(list, (DataTableParameter) field)))
                    .findFirst();
        }

        public boolean has(Settings settings, String name) {
            return Names.<Values>find(name, settings.values().entries(list), ListParameter::nameOf)
                    .isPresent();
        }

        /** The settings with this table, in place of any of the same name. */
        public Settings put(Settings settings, String name, Value.DataTable table) {
            List<Values> entries = new ArrayList<>(settings.values().entries(list));
            Names.<Values>find(name, entries, ListParameter::nameOf)
                    .ifPresentOrElse(
                            old -> entries.set(entries.indexOf(old), old.with(field, table)),
                            () -> entries.add(list.blank(1)
                                    .with(ListParameter.NAME, name.strip())
                                    .with(field, table)));
            return settings.with(list, new Value.Entries(entries));
        }
    }

    public static DataTableImport guess(Sheet sheet) {
        return guess(
                sheet,
                HeaderRow.findOrFirst(sheet, heading -> heading.equalsIgnoreCase("name"))
                        .orElse(-1));
    }

    /** The names are under "name", or else in the first full column of words. Every column with a number is taken. */
    public static DataTableImport guess(Sheet sheet, int header) {
        List<Sheet.SheetRow> rows = sheet.under(header);
        int width = sheet.width();
        IntPredicate numeric = column -> rows.stream()
                .map(row -> row.get(column))
                .anyMatch(cell -> cell.startsAsNumber() || cell.kind() == Sheet.Kind.ERROR);
        IntPredicate filled =
                column -> rows.stream().anyMatch(row -> !row.get(column).text().isEmpty());
        int names = Stream.<IntPredicate>of(
                        column -> sheet.heading(header, column).equalsIgnoreCase("name"),
                        column -> !numeric.test(column)
                                && rows.stream()
                                        .limit(Math.max(1, rows.size() - 1))
                                        .noneMatch(row -> row.get(column).text().isEmpty())
                                && filled.test(column),
                        filled)
                .flatMap(test -> IntStream.range(0, width).filter(test).boxed().findFirst().stream())
                .findFirst()
                .orElse(0);
        return new DataTableImport(
                sheet,
                header,
                names,
                IntStream.range(0, width)
                        .filter(column -> column != names && numeric.test(column))
                        .boxed()
                        .toList());
    }

    public DataTableImport withNames(int column) {
        return new DataTableImport(sheet, header, column, with(column, false).columns());
    }

    public DataTableImport with(int column, boolean taken) {
        return new DataTableImport(
                sheet,
                header,
                names,
                IntStream.range(0, sheet.width())
                        .filter(each -> each == column ? taken && column != names : columns.contains(each))
                        .boxed()
                        .toList());
    }

    public Result read(DataTableParameter parameter) {
        TableReader reader = new TableReader(sheet, header, names, columns);
        if (header < 0 || columns.isEmpty() || reader.rows().isEmpty()) {
            throw new BadInputException(
                    "a data table needs a header row, and under it rows that each hold a name and numbers");
        }
        reader.noteUnused(column -> column == names || columns.contains(column));
        if (reader.rows().get(0).get(names).startsAsNumber()) {
            reader.note(Names.quote(sheet.title(header, names)) + " was taken as the rows' names");
        }
        List<String> words =
                columns.stream().map(column -> word(reader, column)).toList();
        List<Value.DataTable.Row> rows = new ArrayList<>();
        for (Sheet.SheetRow row : reader.rows()) {
            sheet.checkFit(header, row, column -> column == names);
            if (row.get(names).text().isEmpty() || row.get(names).kind() == Sheet.Kind.ERROR) {
                throw new BadInputException(row.cell(names) + ": the row needs a name");
            }
            rows.add(new Value.DataTable.Row(
                    row.get(names).unguarded().replaceAll("[\\t\\r\\n]+", " "),
                    columns.stream()
                            .map(column ->
                                    reader.numberAt(row, column, unitOf(row.get(column), reader.heading(column))))
                            .toList()));
        }
        Value.DataTable table = new Value.DataTable(words, rows);
        parameter.check(table);
        return new Result(table, reader.notes());
    }

    /** A data table has no units, so a time is kept in the unit that its heading names. Failing that, 4:30 is hours. */
    private static NumberUnit unitOf(Sheet.SheetCell cell, String heading) {
        if (Durations.seconds(cell.text(), true).isEmpty()) {
            return NumberUnit.PLAIN;
        }
        // "30m" may as well be metres.
        return new NumberUnit(
                "",
                false,
                false,
                NumberUnit.timeIn(heading)
                        .or(() -> Optional.of(ChronoUnit.HOURS)
                                .filter(hours -> cell.text().matches("(?i).*[:h].*"))));
    }

    /** The name by which formulas know a column. */
    private String word(TableReader reader, int column) {
        String heading = sheet.heading(header, column);
        if (!heading.matches("(?s).*\\p{L}.*")) {
            throw new BadInputException(
                    sheet.lines().get(header).cell(column) + ": this column needs a name; copy the header row too");
        }
        String word = Names.asWord(heading);
        if (!word.equalsIgnoreCase(heading)) {
            reader.note("Formulas know " + Names.quote(heading) + " as " + Names.quote(word));
        }
        return word;
    }
}
