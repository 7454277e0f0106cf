package levelwright.files.sheets;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.Numbers;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellRange;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/** A sheet's numbers as targets for one view. */
public final class TargetImport {
    private static final Pattern ONE_NUMBER = Pattern.compile("[-+−]?\\d[\\d.]*(,[\\d.]+)*");

    private TargetImport() {}

    /** From a sheet in the view's own shape, with any of its rows and columns. An empty cell is no target. */
    public static List<Target> shapedAs(Sheet sheet, String view, Table table) {
        List<Sheet.SheetRow> lines = sheet.lines();
        int header = IntStream.range(0, Math.min(Sheet.MOST_ABOVE_HEADER, lines.size()))
                .filter(index -> lines.get(index).entries().size() > 1)
                .findFirst()
                .orElseThrow(() -> new BadInputException("targets need a header and two columns, such as "
                        + Names.quote(table.key().id() + ","
                                + table.columns()
                                        .get(table.columns().size() - 1)
                                        .id())));
        Sheet.SheetRow heads = lines.get(header);
        int keys = IntStream.range(0, sheet.width())
                .filter(column -> Names.fold(heads.get(column).unguarded())
                        .equals(Names.fold(table.key().id())))
                .findFirst()
                .orElse(0);
        Map<Integer, Integer> columns = new LinkedHashMap<>();
        for (int column = 0; column < sheet.width(); column++) {
            try {
                if (column != keys) {
                    columns.put(column, column(table, heads.get(column).unguarded()));
                }
            } catch (BadInputException e) {
                throw e.at(heads.cell(column));
            }
        }
        columns.values().removeIf(column -> table.columns().get(column).format() == Format.TEXT);
        return read(
                sheet,
                sheet.under(header),
                OptionalInt.of(keys),
                columns,
                new CellRange(view, table, new Position(0, 0), new Position(0, 0)));
    }

    /** From a pasted column: figures alone, which run down from the range's first cell; row keys beside figures; or a sheet in the view's shape. */
    public static List<Target> pasted(Sheet sheet, CellRange from) {
        checkCommas(sheet);
        if (sheet.width() > 2) {
            return shapedAs(sheet, from.view(), from.table());
        }
        int figures = Math.max(0, sheet.width() - 1);
        List<Sheet.SheetRow> lines = sheet.lines().stream()
                .dropWhile(line -> !line.get(figures).startsAsNumber())
                .toList();
        return read(
                sheet,
                lines,
                figures == 0 ? OptionalInt.empty() : OptionalInt.of(0),
                Map.of(figures, from.first().column()),
                from);
    }

    /** Without a header, one column of figures such as 1,500 or 4,5 looks like row keys beside figures. */
    private static void checkCommas(Sheet sheet) {
        Function<Sheet.SheetRow, String> whole =
                line -> line.entries().stream().map(Sheet.SheetCell::text).collect(joining(","));
        List<Sheet.SheetRow> divided =
                sheet.lines().stream().filter(line -> line.entries().size() > 1).toList();
        if (sheet.commaSeparated()
                && !divided.isEmpty()
                && divided.stream().map(whole).allMatch(ONE_NUMBER.asMatchPredicate())) {
            throw new BadInputException(
                    "row " + divided.get(0).number() + ": " + Names.quote(whole.apply(divided.get(0)))
                            + " could be one figure, or a row and its figure; copy two columns from your spreadsheet, the rows and the figures");
        }
    }

    private static List<Target> read(
            Sheet sheet, List<Sheet.SheetRow> lines, OptionalInt keys, Map<Integer, Integer> columns, CellRange from) {
        Table table = from.table();
        SheetNumbers numbers = new SheetNumbers(sheet, lines, List.copyOf(columns.keySet()));
        List<Target> targets = new ArrayList<>();
        for (Sheet.SheetRow line : lines) {
            int row = keys.isPresent()
                    ? row(table, line, keys.getAsInt())
                    : from.first().row() + line.number() - lines.get(0).number();
            if (row >= table.rows().size()) {
                throw new BadInputException(
                        line.cell(0) + ": the figures run past the table's last row; select the cell where they start");
            }
            columns.forEach((own, column) -> {
                try {
                    if (!line.get(own).text().isEmpty()) {
                        targets.add(new Target(
                                table.reference(from.view(), new Position(row, column)),
                                NumberReader.read(numbers.plain(
                                                line.get(own),
                                                own,
                                                SheetNumbers.unitOf(
                                                        table.columns().get(column)),
                                                false))
                                        .toDouble()));
                    }
                } catch (BadInputException e) {
                    throw e.at(line.cell(own));
                }
            });
        }
        if (targets.isEmpty()) {
            throw new BadInputException("there are no figures to aim at");
        }
        return targets;
    }

    /** By its id, or by the same words with spaces for underscores. */
    private static int column(Table table, String header) {
        return table.findColumn(header.replace(' ', '_')).orElseGet(() -> table.column(header));
    }

    private static int row(Table table, Sheet.SheetRow line, int keys) {
        String key = line.get(keys).unguarded();
        try {
            return table.row(
                    table.key().format() == Format.TEXT
                            ? key
                            : Numbers.plain(NumberReader.read(key).toDouble()));
        } catch (BadInputException e) {
            throw e.at(line.cell(keys));
        }
    }
}
