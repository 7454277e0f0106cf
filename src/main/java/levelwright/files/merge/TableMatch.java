package levelwright.files.merge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.data.TableFile;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;
import levelwright.ruleset.capability.DataTables;

/**
 * The place in a file that holds a table which is already known: its sheet, its key and its columns.
 *
 * @param part the index of the file's sheet
 * @param transposed the table's entries run across the sheet
 */
record TableMatch(int part, boolean transposed, DataTableImport reading, int rowsFound) {
    private static final int HEADER_CANDIDATES = 50;
    private static final int MAX_TRANSPOSED_LINES = 1000;

    private record Wanted(String key, RowKeys rows, List<String> columns) {}

    /** Where the table's source names one of the file's sheets, no other is tried. */
    static TableMatch find(TableFile file, LinkedTable table) {
        Wanted wanted = new Wanted(table.forFile().key().id(), table.rows(), table.columns());
        DataTables.Source source = table.source();
        List<Sheet> sheets = file.sheets();
        boolean imported = !source.imported().rows().isEmpty();
        List<String> names =
                sheets.stream().map(sheet -> Names.fold(sheet.name())).toList();
        int remembered = names.indexOf(Names.fold(source.part()));
        List<TableMatch> matches = new ArrayList<>();
        for (int part : remembered >= 0
                ? new int[] {remembered}
                : IntStream.range(0, sheets.size()).toArray()) {
            Sheet whole = sheets.get(part);
            // The items of inner lists are in their owners' table too, so they are tried only if nothing else fits.
            if (remembered < 0 && whole.isGathered() && whole.hidden() && !matches.isEmpty()) {
                continue;
            }
            Sheet sheet = remembered >= 0 && !whole.isRecords() ? whole.block(source.cells()) : whole;
            // A square table fits either way round, so an imported one is read only the way that it was.
            boolean mayTranspose = !sheet.isRecords()
                    && (imported ? source.transposed() : sheet.lines().size() <= MAX_TRANSPOSED_LINES);
            Optional<TableMatch> straight =
                    mayTranspose && imported ? Optional.empty() : in(sheet, part, false, wanted);
            straight.or(() -> mayTranspose ? in(sheet.transposed(), part, true, wanted) : Optional.empty())
                    .ifPresent(matches::add);
        }
        Comparator<TableMatch> byFit = Comparator.comparingInt(
                        (TableMatch match) -> match.reading().columns().size())
                .thenComparingInt(TableMatch::rowsFound);
        if (matches.isEmpty()) {
            throw new BadInputException(
                    "nothing in " + (remembered >= 0 && sheets.size() > 1 ? Names.quote(source.part()) : "it")
                            + " has both the table's rows ("
                            + Names.briefQuoted(wanted.rows().keys()) + ") and any of its columns ("
                            + Names.briefQuoted(wanted.columns()) + "); check that this is the right file");
        }
        TableMatch best = Collections.max(matches, byFit);
        List<String> equals = matches.stream()
                .filter(match -> byFit.compare(match, best) == 0)
                .map(match -> match.reading().sheet().name())
                .toList();
        if (equals.size() > 1) {
            throw new BadInputException("several of its lists fit the table alike: " + Names.briefQuoted(equals)
                    + "; choose one, on the command line with `--sheet`");
        }
        int expected = imported
                ? source.imported().rows().size()
                : wanted.rows().keys().size();
        int rows =
                best.reading().isNumbered() ? best.read(wanted.rows()).lines().size() : expected;
        if (rows != expected) {
            throw new BadInputException(Numbers.fill(
                    "its rows are told apart only by their places, and it has {} where the table had {}; import it again",
                    rows,
                    expected));
        }
        return best;
    }

    private static Optional<TableMatch> in(Sheet sheet, int part, boolean transposed, Wanted wanted) {
        Set<String> ids = Names.foldAll(wanted.columns());
        int header = IntStream.range(
                        0,
                        sheet.isRecords()
                                ? 1
                                : Math.min(HEADER_CANDIDATES, sheet.lines().size()))
                .boxed()
                .max(Comparator.comparingLong(
                        line -> words(sheet, line).filter(ids::contains).count()))
                .orElseThrow();
        List<String> words = words(sheet, header).toList();
        List<Integer> columns = sheet.columns(column -> ids.contains(words.get(column)));
        if (columns.isEmpty()) {
            return Optional.empty();
        }
        // A number that only happens to equal a row's key must not be taken for it, so the heading or the file's own
        // key decides.
        List<Integer> keys = Lists.concat(
                sheet.columns(column -> words.get(column).equals(Names.fold(wanted.key()))),
                List.of(DataTableImport.guess(sheet, header).names()),
                sheet.columns(column -> words.get(column).matches("id|name|key")));
        for (int key : keys) {
            int found = wanted.rows().foundAmong(DataTableImport.namesIn(sheet.under(header), key));
            if (found > 0 && !columns.equals(List.of(key))) {
                DataTableImport reading =
                        new DataTableImport(withoutUnnamed(sheet, key, wanted.rows()), header, key, columns);
                return Optional.of(new TableMatch(part, transposed, reading.taking(columns::contains), found));
            }
        }
        return Optional.empty();
    }

    private static Stream<String> words(Sheet sheet, int header) {
        return DataTableImport.words(sheet, header).stream().map(Names::fold);
    }

    /** A data file may have gained empty slots, or entries that share a name. They are passed over, unless the table has that name. */
    private static Sheet withoutUnnamed(Sheet sheet, int key, RowKeys wanted) {
        if (!sheet.isRecords() || key == DataTableImport.NUMBERED) {
            return sheet;
        }
        Function<Sheet.SheetRow, String> name = line -> Names.fold(DataTableImport.nameIn(line, key));
        Map<String, Long> counts = sheet.under(0).stream().collect(Collectors.groupingBy(name, Collectors.counting()));
        Set<String> own = Names.foldAll(wanted.keys());
        return sheet.withLines(sheet.lines().stream()
                .filter(line -> line.number() == 0
                        || own.contains(name.apply(line))
                        || (!name.apply(line).isEmpty() && counts.getOrDefault(name.apply(line), 0L) == 1))
                .toList());
    }

    /** A row that looks like a total is read too if the table has it. */
    DataTableImport.Result read(RowKeys wanted) {
        DataTableImport.Result usual = reading.read();
        boolean complete = wanted.foundAmong(usual.dataTable().rowNames()) >= rowsFound;
        return complete
                ? usual
                : reading.withOptions(Set.of(Sheet.Option.KEEP_TOTALS)).read();
    }

    /** Where a cell of the table, as it was read, stands in the file's text. */
    Optional<TableFile.Place> place(TableFile file, Sheet.SheetRow line, int column) {
        int own = reading.columns().get(column);
        return transposed ? file.place(part, own + 1, line.number() - 1) : file.place(part, line.number(), own);
    }
}
