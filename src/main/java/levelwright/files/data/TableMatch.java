package levelwright.files.data;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;

/**
 * The place in a file that holds a table which is already known: its sheet, its key and its columns.
 *
 * @param part the index of the file's sheet
 * @param turned the table's entries run across the sheet
 */
record TableMatch(int part, boolean turned, DataTableImport reading, int rowsFound) {
    private static final int HEADER_CANDIDATES = 50;
    private static final Pattern DECIMAL = Pattern.compile("-?\\d{1,15}\\.\\d{1,15}");

    /** What is looked for. The sheet's name and block may be empty, and only decide among equals. */
    record Wanted(String key, List<String> rows, List<String> columns, String sheet, String cells) {}

    static TableMatch find(TableFile file, Wanted wanted) {
        Set<String> rows = wanted.rows().stream().map(TableMatch::comparable).collect(Collectors.toSet());
        List<TableMatch> matches = new ArrayList<>();
        for (int part = 0; part < file.parts().size(); part++) {
            Sheet whole = file.parts().get(part).sheet();
            boolean remembered = whole.name().equalsIgnoreCase(wanted.sheet());
            Sheet sheet = remembered && !whole.isRecords() ? whole.block(wanted.cells()) : whole;
            Optional<TableMatch> match = in(sheet, part, false, wanted, rows);
            if (match.isEmpty() && !sheet.isRecords() && sheet.lines().size() <= Limits.CHECKS) {
                match = in(sheet.turned(), part, true, wanted, rows);
            }
            if (remembered && match.isPresent()) {
                return match.get();
            }
            match.ifPresent(matches::add);
        }
        Comparator<TableMatch> byFit = Comparator.comparingInt(
                        (TableMatch match) -> match.reading().columns().size())
                .thenComparingInt(TableMatch::rowsFound);
        TableMatch best = matches.stream()
                .max(byFit)
                .orElseThrow(() -> new BadInputException("nothing in it has both the table's rows ("
                        + quoted(wanted.rows()) + ") and any of its columns (" + quoted(wanted.columns())
                        + "); check that this is the right file"));
        List<String> equals = matches.stream()
                .filter(match -> byFit.compare(match, best) == 0)
                .map(match -> match.reading().sheet().name())
                .toList();
        if (equals.size() > 1) {
            throw new BadInputException("several of its lists fit the table alike: " + quoted(equals)
                    + "; choose one, on the command line with `--sheet`");
        }
        return best;
    }

    static String quoted(List<String> names) {
        return Names.brief(names.stream().map(Names::quote).toList());
    }

    /** The form in which rows' keys are compared, so that 2.0 is 2. */
    static String comparable(String key) {
        return DECIMAL.matcher(key).matches()
                ? new BigDecimal(key).stripTrailingZeros().toPlainString()
                : Names.fold(key);
    }

    private static Optional<TableMatch> in(Sheet sheet, int part, boolean turned, Wanted wanted, Set<String> rows) {
        Set<String> ids = wanted.columns().stream().map(Names::fold).collect(Collectors.toSet());
        BiFunction<Integer, Integer, String> word =
                (header, column) -> Names.fold(Names.asWord(sheet.heading(header, column)));
        IntFunction<List<Integer>> named =
                header -> IntStream.range(0, sheet.lines().get(header).entries().size())
                        .filter(column -> ids.contains(word.apply(header, column)))
                        .boxed()
                        .toList();
        int header = IntStream.range(
                        0,
                        sheet.isRecords()
                                ? 1
                                : Math.min(HEADER_CANDIDATES, sheet.lines().size()))
                .boxed()
                .max(Comparator.comparingInt(line -> named.apply(line).size()))
                .orElseThrow();
        List<Integer> columns = named.apply(header);
        if (columns.isEmpty()) {
            return Optional.empty();
        }
        List<Sheet.SheetRow> lines = sheet.under(header);
        IntUnaryOperator found = column -> (int) IntStream.range(0, lines.size())
                .mapToObj(line -> column == DataTableImport.NUMBERED
                        ? Integer.toString(line + 1)
                        : comparable(DataTableImport.nameIn(lines.get(line), column)))
                .filter(rows::contains)
                .distinct()
                .count();
        // A number that only happens to equal a row's key must not be taken for it, so the heading or the file's own
        // key decides.
        int own = DataTableImport.guess(sheet, header).names();
        return IntStream.concat(
                        IntStream.range(0, sheet.width())
                                .filter(column -> word.apply(header, column).equals(Names.fold(wanted.key()))),
                        IntStream.concat(
                                IntStream.of(own),
                                IntStream.range(0, sheet.width())
                                        .filter(column ->
                                                word.apply(header, column).matches("id|name|key"))))
                .filter(column -> found.applyAsInt(column) > 0)
                .mapToObj(key -> new TableMatch(
                        part,
                        turned,
                        new DataTableImport(sheet, header, key, columns).taking(columns::contains),
                        found.applyAsInt(key)))
                .filter(match -> !match.reading().columns().isEmpty())
                .findFirst();
    }

    /** Where a cell of the table, as it was read, stands in the file's text. */
    Optional<Span> span(TableFile file, Sheet.SheetRow line, int column) {
        int own = reading.columns().get(column);
        TableFile.Places places = file.parts().get(part).places();
        return turned ? places.of(own + 1, line.number() - 1) : places.of(line.number(), own);
    }
}
