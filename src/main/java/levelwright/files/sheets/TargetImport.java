package levelwright.files.sheets;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellRange;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/** A sheet's numbers as targets for one view. */
public final class TargetImport {
    private static final Pattern ONE_NUMBER = Pattern.compile("[-+−]?\\d[\\d.]*(,[\\d.]+)*");

    private TargetImport() {}

    /** From a sheet in the view's own shape, with any of its rows and columns. An empty cell is no target. */
    public static List<Target> shapedAs(Sheet sheet, String view, Table table, Consumer<String> notes) {
        int header = HeaderRow.findOrFirst(sheet, heading -> HeaderRow.names(heading, table.key()))
                .orElseThrow(() -> new BadInputException("targets need a header and two columns, such as "
                        + Names.quote(table.key().id() + ","
                                + table.columns()
                                        .get(table.columns().size() - 1)
                                        .id())));
        Sheet.SheetRow heads = sheet.lines().get(header);
        List<Integer> filled =
                sheet.columns(column -> sheet.under(header).stream().anyMatch(row -> row.has(column)));
        List<Integer> unknown = filled.stream()
                .filter(column -> column(table, heads.get(column).unguarded()).isEmpty())
                .toList();
        int keys = Sheet.firstColumn(
                        filled,
                        column -> HeaderRow.names(heads.get(column).unguarded(), table.key()),
                        column -> unknown.contains(column)
                                && HeaderRow.resembles(heads.get(column).text(), table.key()),
                        unknown::contains,
                        column -> true)
                .orElse(0);
        Map<Integer, Integer> columns = new LinkedHashMap<>();
        for (int own : filled) {
            OptionalInt column = column(table, heads.get(own).unguarded());
            if (own != keys
                    && column.isPresent()
                    && table.columns().get(column.getAsInt()).format() != Format.TEXT) {
                if (columns.containsValue(column.getAsInt())) {
                    throw new BadInputException(heads.cell(own) + ": "
                            + Names.quote(heads.get(own).text()) + " has a column already; keep one");
                }
                columns.put(own, column.getAsInt());
            }
        }
        for (int own : unknown) {
            List<String> ids = table.columns().stream().map(Column::id).toList();
            String heading = heads.get(own).text();
            // Numbers under a misspelt heading are targets that the solver would otherwise ignore.
            if (own != keys
                    && (columns.isEmpty()
                            || (Names.nearest(heading, ids).isPresent()
                                    && sheet.under(header).stream()
                                            .anyMatch(row -> row.get(own).startsAsNumber())))) {
                throw Names.unknown("column", heading, ids).at(heads.cell(own));
            }
        }
        sheet.under(header).forEach(row -> sheet.checkFit(header, row, column -> false));
        TableReader reader = new TableReader(sheet, header, keys, List.copyOf(columns.keySet()));
        reader.noteUnused(column -> column == keys || !unknown.contains(column));
        Position corner = new Position(0, 0);
        return read(reader, keys, columns, new CellRange(view, table, corner, corner), notes);
    }

    /**
     * From a pasted column: figures alone, which run down from the range's first cell; row keys beside figures; or a sheet in
     * the view's shape. {@code notes} is told what was converted or left out.
     */
    public static List<Target> pasted(Sheet sheet, CellRange from, Consumer<String> notes) {
        checkCommas(sheet);
        if (sheet.width() > 2) {
            return shapedAs(sheet, from.view(), from.table(), notes);
        }
        boolean keyed = sheet.width() == 2;
        int header = (int) sheet.lines().stream()
                        .takeWhile(line -> !line.get(keyed ? 1 : 0).startsAsNumber())
                        .count()
                - 1;
        Column key = from.table().key();
        boolean figuresFirst = HeaderRow.resembles(sheet.heading(header, 1), key)
                && HeaderRow.resembles(sheet.heading(header, 0), from.table().columnAt(from.first()))
                && !HeaderRow.resembles(sheet.heading(header, 0), key);
        int keys = !keyed ? -1 : figuresFirst ? 1 : 0;
        int figures = keys == 0 ? 1 : 0;
        TableReader reader = new TableReader(sheet, header, keys, List.of(figures));
        return read(reader, keys, Map.of(figures, from.first().column()), from, notes);
    }

    /** Without a header, one column of figures such as 1,500 or 4,5 looks like row keys beside figures. */
    private static void checkCommas(Sheet sheet) {
        Function<Sheet.SheetRow, String> whole =
                line -> line.entries().stream().map(Sheet.Field::text).collect(joining(","));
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

    /** {@code keys} is the column that names the rows, or −1 if the figures run down from the first cell. */
    private static List<Target> read(
            TableReader reader, int keys, Map<Integer, Integer> columns, CellRange from, Consumer<String> notes) {
        Table table = from.table();
        List<Target> targets = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (Sheet.SheetRow line : reader.rows()) {
            List<Integer> given = columns.keySet().stream().filter(line::has).toList();
            if (given.isEmpty()) {
                continue;
            }
            int row = keys >= 0
                    ? row(table, reader, line, keys)
                    : from.first().row() + line.number() - reader.rows().get(0).number();
            if (row >= table.rows().size()) {
                throw new BadInputException(
                        line.cell(0) + ": the figures run past the table's last row; select the cell where they start");
            }
            if (!seen.add(row) && table.key().format() != Format.TEXT) {
                throw new BadInputException(
                        "row " + line.number() + ": " + table.rows().get(row).key() + " has a row already; keep one");
            }
            for (int own : given) {
                Position at = new Position(row, requireNonNull(columns.get(own)));
                NumberUnit unit = NumberUnit.of(table.columns().get(at.column()));
                double figure = reader.numberAt(line, own, unit).toDouble();
                targets.add(new Target(table.reference(from.view(), at), figure));
            }
        }
        if (targets.isEmpty()) {
            throw new BadInputException("there are no figures to aim at");
        }
        reader.notes().forEach(note -> notes.accept(note.text()));
        return targets;
    }

    /** By its id, or else by words that only one column answers to. */
    private static OptionalInt column(Table table, String heading) {
        OptionalInt exact = table.findColumn(heading);
        OptionalInt byId = exact.isPresent() ? exact : table.findColumn(heading.replace(' ', '_'));
        if (byId.isPresent()) {
            return byId;
        }
        int[] named = IntStream.range(0, table.columns().size())
                .filter(column -> HeaderRow.names(heading, table.columns().get(column)))
                .toArray();
        return named.length == 1 ? OptionalInt.of(named[0]) : OptionalInt.empty();
    }

    private static int row(Table table, TableReader reader, Sheet.SheetRow line, int keys) {
        String key = table.key().format() == Format.TEXT
                ? line.get(keys).unguarded()
                : Numbers.plain(
                        reader.numberAt(line, keys, NumberUnit.ofKeys(table)).toDouble());
        return BadInputException.withPlace(line.cell(keys), () -> table.row(key));
    }
}
