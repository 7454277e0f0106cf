package levelwright.files.sheets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.table.Column;

/**
 * Two of a sheet's columns as an overlay.
 *
 * @param header the header's index among the sheet's lines; −1 if there is none
 * @param keys the column that says which row of the view a figure is for
 * @param values the column of figures
 * @param unit that of the curve, which decides what a percentage means
 */
public record OverlayImport(Sheet sheet, int header, int keys, int values, String unit) {
    /** Columns go by their names, or else by their order. */
    public static OverlayImport guess(Sheet sheet, Column key, Column target) {
        int header = header(sheet, key);
        List<Integer> filled = sheet.under(header).stream()
                .map(OverlayImport::numberColumns)
                .filter(columns -> columns.size() > 1)
                .findFirst()
                .orElseThrow(() -> new BadInputException("an overlay needs two columns of numbers: the "
                        + Names.fold(key.label()) + ", and your figure for it"));
        int keys = keyColumn(sheet, header, key).orElse(filled.get(0));
        int values = named(sheet, header, target.id()).orElse(filled.get(filled.get(0) == keys ? 1 : 0));
        return new OverlayImport(sheet, header, keys, values, SheetNumbers.unitOf(target));
    }

    /** The row that names the keys' column beside another; or else the row above the first that has two numbers. */
    private static int header(Sheet sheet, Column key) {
        List<Sheet.SheetRow> lines = sheet.lines();
        int aboveNumbers = (int) lines.stream()
                        .takeWhile(line -> numberColumns(line).size() < 2)
                        .count()
                - 1;
        // The first rows may have no figure yet, and a header such as "Level, 2025, 2026" has two numbers itself.
        return IntStream.range(0, Math.min(lines.size(), Math.min(aboveNumbers + 2, Sheet.MOST_ABOVE_HEADER)))
                .filter(index -> lines.get(index).entries().size() > 1
                        && keyColumn(sheet, index, key).isPresent())
                .max()
                .orElse(aboveNumbers);
    }

    private static List<Integer> numberColumns(Sheet.SheetRow line) {
        return IntStream.range(0, line.entries().size())
                .filter(column -> line.get(column).startsAsNumber())
                .boxed()
                .toList();
    }

    private static Optional<Integer> keyColumn(Sheet sheet, int header, Column key) {
        return named(sheet, header, key.id()).or(() -> named(sheet, header, key.label()));
    }

    private static Optional<Integer> named(Sheet sheet, int header, String name) {
        String wanted = ColumnMapping.normalised(name);
        return IntStream.range(0, sheet.width())
                .filter(column -> !wanted.isEmpty()
                        && ColumnMapping.normalised(sheet.heading(header, column))
                                .equals(wanted))
                .boxed()
                .findFirst();
    }

    public OverlayImport with(int keyColumn, int valueColumn) {
        return new OverlayImport(sheet, header, keyColumn, valueColumn, unit);
    }

    public String heading(int column) {
        String text = sheet.heading(header, column);
        return text.isEmpty() ? "Column " + Sheet.letter(column) : text;
    }

    /** A row with no figure is a gap. */
    public Overlay overlay(Overlay.Target target) {
        List<Sheet.SheetRow> rows = sheet.under(header);
        SheetNumbers numbers = new SheetNumbers(sheet, rows, List.of(keys, values));
        Map<Rational, Overlay.Point> points = new HashMap<>();
        for (Sheet.SheetRow line : rows) {
            if (!line.get(values).text().isEmpty()) {
                if (!sheet.heading(header, values).isEmpty()) {
                    sheet.checkFit(header, line, column -> column == keys);
                }
                Rational key = number(numbers, line, keys);
                if (points.put(key, new Overlay.Point(key, number(numbers, line, values))) != null) {
                    throw new BadInputException(
                            line.cell(keys) + ": " + key + " has a figure already; keep one row for it");
                }
            }
        }
        if (points.isEmpty() || points.size() > Limits.LIST_ENTRIES) {
            throw new BadInputException(Names.quote(heading(values))
                    + Numbers.fill(" holds {} figures; an overlay takes 1 to {}", points.size(), Limits.LIST_ENTRIES));
        }
        return new Overlay(heading(values), target, List.copyOf(points.values()));
    }

    private Rational number(SheetNumbers numbers, Sheet.SheetRow line, int column) {
        try {
            return NumberReader.readStorable(
                    numbers.plain(line.get(column), column, column == keys ? "" : unit, column == keys));
        } catch (BadInputException e) {
            throw e.at(line.cell(column));
        }
    }
}
