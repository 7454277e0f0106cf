package levelwright.files.sheets;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import levelwright.model.BadInputException;
import levelwright.model.CellRange;
import levelwright.model.Format;
import levelwright.model.Names;
import levelwright.model.NumberReader;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Table;
import levelwright.model.Target;

/** A sheet's numbers as targets for one view. */
public final class TargetImport {
    private static final int MOST_ABOVE_HEADER = 50;

    private TargetImport() {}

    /** From a sheet in the view's own shape, with any of its rows and columns. An empty cell is no target. */
    public static List<Target> shapedAs(Sheet sheet, String view, Table table) {
        List<Sheet.Line> lines = sheet.lines();
        int header = IntStream.range(0, Math.min(MOST_ABOVE_HEADER, lines.size()))
                .filter(index -> lines.get(index).entries().size() > 1)
                .findFirst()
                .orElseThrow(() -> new BadInputException("targets need a header and two columns, such as "
                        + Names.quote(table.key().id() + ","
                                + table.columns()
                                        .get(table.columns().size() - 1)
                                        .id())));
        Sheet.Line heads = lines.get(header);
        int keys = IntStream.range(0, sheet.width())
                .filter(column -> Names.fold(unguarded(heads.get(column)))
                        .equals(Names.fold(table.key().id())))
                .findFirst()
                .orElse(0);
        Map<Integer, Integer> columns = new LinkedHashMap<>();
        for (int column = 0; column < sheet.width(); column++) {
            try {
                if (column != keys) {
                    columns.put(column, column(table, unguarded(heads.get(column))));
                }
            } catch (BadInputException e) {
                throw e.at(heads.cell(column));
            }
        }
        columns.values().removeIf(column -> table.columns().get(column).format() == Format.TEXT);
        return read(
                sheet,
                lines.subList(header + 1, lines.size()),
                OptionalInt.of(keys),
                columns,
                new CellRange(view, table, new Position(0, 0), new Position(0, 0)));
    }

    /** From a pasted column: figures alone, which run down from the range's first cell; row keys beside figures; or a sheet in the view's shape. */
    public static List<Target> pasted(Sheet sheet, CellRange from) {
        if (sheet.width() > 2) {
            return shapedAs(sheet, from.view(), from.table());
        }
        int figures = Math.max(0, sheet.width() - 1);
        List<Sheet.Line> lines = sheet.lines().stream()
                .dropWhile(line -> !line.get(figures).text().matches("[-+−]?[.,]?\\d.*"))
                .toList();
        return read(
                sheet,
                lines,
                figures == 0 ? OptionalInt.empty() : OptionalInt.of(0),
                Map.of(figures, from.first().column()),
                from);
    }

    private static List<Target> read(
            Sheet sheet, List<Sheet.Line> lines, OptionalInt keys, Map<Integer, Integer> columns, CellRange from) {
        Table table = from.table();
        SheetNumbers numbers = new SheetNumbers(sheet, lines, List.copyOf(columns.keySet()));
        List<Target> targets = new ArrayList<>();
        for (Sheet.Line line : lines) {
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
                                NumberReader.read(numbers.plain(line.get(own), own, "", false))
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

    private static int row(Table table, Sheet.Line line, int keys) {
        String key = unguarded(line.get(keys));
        try {
            return table.row(
                    table.key().format() == Format.TEXT
                            ? key
                            : Numbers.plain(NumberReader.read(key).toDouble()));
        } catch (BadInputException e) {
            throw e.at(line.cell(keys));
        }
    }

    private static String unguarded(Sheet.Entry entry) {
        return entry.text().replaceFirst("^'(?=[=+\\-@])", "");
    }
}
