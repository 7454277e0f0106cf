package levelwright.files.sheets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.Rational;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.Value;

/**
 * A sheet as a data table: a column of names, and a header that becomes names for formulas.
 *
 * @param notes what was renamed or left out
 */
public record DataTableImport(Value.DataTable dataTable, List<String> notes) {
    public static DataTableImport of(Sheet sheet, DataTableParameter parameter) {
        List<Sheet.SheetRow> lines = sheet.lines().stream()
                .dropWhile(line -> line.entries().size() < 2)
                .toList();
        if (lines.size() < 2) {
            throw new BadInputException(
                    "a data table needs a header row, and under it rows that each hold a name and numbers");
        }
        List<Sheet.SheetRow> rows = lines.subList(1, lines.size());
        List<String> notes = new ArrayList<>();
        List<Integer> kept = new ArrayList<>();
        List<String> header = new ArrayList<>(List.of("name"));
        IntPredicate wordy =
                column -> rows.stream().noneMatch(row -> row.get(column).startsAsNumber());
        int names = IntStream.concat(
                        IntStream.range(0, sheet.width())
                                .filter(column ->
                                        lines.get(0).get(column).text().equalsIgnoreCase("name")),
                        IntStream.range(0, sheet.width())
                                .filter(wordy)
                                .filter(column -> rows.stream()
                                        .noneMatch(row -> row.get(column).text().isEmpty())))
                .findFirst()
                .orElse(0);
        rows.stream()
                .filter(row -> row.get(names).text().matches("(?i)totals?|sum|average"))
                .forEach(row -> notes.add("Row " + row.number() + " looks like a total, and was taken like any other"));
        for (int column :
                IntStream.range(0, sheet.width()).filter(each -> each != names).toArray()) {
            String heading = lines.get(0).get(column).text();
            if (wordy.test(column)) {
                notes.add("Column " + Sheet.letter(column) + " holds no numbers, and was left out");
            } else if (!heading.matches("(?s).*\\p{L}.*")) {
                throw new BadInputException(
                        lines.get(0).cell(column) + ": this column needs a name; copy the header row too");
            } else {
                kept.add(column);
                header.add(Names.asWord(heading));
                if (!Names.asWord(heading).equalsIgnoreCase(heading)) {
                    notes.add("Formulas know " + Names.quote(heading) + " as " + Names.quote(Names.asWord(heading)));
                }
            }
        }
        SheetNumbers numbers = new SheetNumbers(sheet, rows, kept);
        List<List<String>> cells = new ArrayList<>(List.of(header));
        rows.forEach(row -> cells.add(Stream.concat(
                        Stream.of(row.get(names).unguarded()),
                        kept.stream().map(column -> number(numbers, row, column)))
                .toList()));
        return new DataTableImport(parameter.of(cells), notes);
    }

    private static String number(SheetNumbers numbers, Sheet.SheetRow row, int column) {
        try {
            String text = numbers.plain(row.get(column), column, "", false);
            boolean percent = text.endsWith("%");
            Rational number = NumberReader.readStorable(percent ? text.substring(0, text.length() - 1) : text);
            return SheetNumbers.unrounded(number.dividedBy(Rational.of(percent ? 100 : 1)))
                    .toString();
        } catch (BadInputException e) {
            throw e.at(row.cell(column));
        }
    }
}
