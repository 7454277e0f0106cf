package levelwright.files.data;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.DataCellText;
import levelwright.parameter.Value;
import levelwright.ruleset.capability.DataTables;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/**
 * A table's values, written into the designer's own file. Rows are matched by key and columns by name. Only the values
 * that differ change, and every other byte stays.
 */
public final class DataPatch {
    /** What becomes of a number with decimals where the file has only whole numbers. */
    public enum Decimals {
        REFUSE,
        ROUND,
        KEEP
    }

    /** One value, as the file has it and as it will have it. */
    public record Change(String row, String column, String was, String now) {}

    private record Edit(Span span, String text, Position inFile, Content value) {}

    private final Table table;
    private final TableFile file;
    private final TableMatch match;
    private final DataTableImport.Result held;
    private final ValueText valueText;
    private final Decimals decimals;
    private final List<Edit> edits = new ArrayList<>();
    private final List<Change> changes = new ArrayList<>();
    private final List<String> missingRows = new ArrayList<>();
    private final List<String> missingFields = new ArrayList<>();
    private final List<String> notWhole = new ArrayList<>();
    private final List<String> undone = new ArrayList<>();
    private final List<String> guarded = new ArrayList<>();
    private final Map<Integer, Boolean> wholeColumns = new HashMap<>();

    /** It changes nothing, and throws if the table cannot be found in the file or a value cannot be written. */
    public DataPatch(Table table, DataTables.Source source, TableFile file, Decimals decimals) {
        this.table = table;
        this.file = file;
        this.decimals = decimals;
        try {
            if (file.isWorkbook()) {
                throw new BadInputException(
                        "values can be written into JSON, YAML, CSV and plain lists; to change a workbook, open the workbook itself");
            }
            RowKeys rows = new RowKeys(
                    table.rows().stream().map(Table.Row::key).toList(),
                    table.key().format() != Format.TEXT);
            match = TableMatch.find(
                    file,
                    new TableMatch.Wanted(
                            table.key().id(),
                            rows,
                            table.columns().stream().map(Column::id).toList(),
                            source));
            held = match.read(rows);
            valueText = new ValueText(file.text(), match.reading().sheet());
            compare(rows, source.imported());
        } catch (BadInputException e) {
            throw e.at(file.path().toString());
        }
    }

    private void compare(RowKeys rows, Value.DataTable imported) {
        int[] inFile = rows.placesAmong(held.dataTable().rowNames());
        int[] inImported = rows.placesAmong(imported.rowNames());
        int[] columns = table.columns().stream()
                .mapToInt(column -> held.dataTable().column(column.id()))
                .toArray();
        for (int index = 0; index < inFile.length; index++) {
            Table.Row row = table.rows().get(index);
            int line = inFile[index];
            if (line < 0) {
                missingRows.add(row.label());
                continue;
            }
            for (int column = 0; column < columns.length; column++) {
                Content value =
                        columns[column] < 0 ? null : row.cells().get(column).content();
                if (value == null || isSame(value, held.dataTable().cell(line, columns[column]))) {
                    continue;
                }
                String id = table.columns().get(column).id();
                String place = row.label() + ", " + id;
                try {
                    boolean changed = change(row.label(), id, value, new Position(line, columns[column]));
                    if (changed
                            && inImported[index] >= 0
                            && imported.column(id) >= 0
                            && isSame(value, imported.cell(inImported[index], imported.column(id)))) {
                        undone.add(place);
                    }
                } catch (BadInputException e) {
                    throw e.at(place);
                }
            }
        }
    }

    /** Says whether the file will change. */
    private boolean change(String row, String column, Content wanted, Position at) {
        if (wanted instanceof Content.Empty empty && empty.unreached()) {
            throw new BadInputException(
                    "this cell has no value, only " + Names.quote(empty.word()) + "; mend its formula first");
        }
        Value old = held.dataTable().cell(at.row(), at.column());
        Optional<Span> span = spanOf(at.row(), at.column());
        if (span.isEmpty()) {
            missingFields.add(row + ", " + column);
            return false;
        }
        Content value = wanted instanceof Content.Text text
                ? new Content.Text(valueText.asWritten(text.text(), span.get()))
                : wanted;
        if (wanted instanceof Content.Quantity number
                && Numbers.plain(number.value()).contains(".")
                && isWhole(at.column())) {
            notWhole.add(row + ", " + column + " is " + Numbers.plain(number.value()));
            value = decimals != Decimals.ROUND
                    ? wanted
                    : new Content.Quantity(new BigDecimal(Numbers.plain(number.value()))
                            .setScale(0, RoundingMode.HALF_UP)
                            .doubleValue());
        }
        if (isSame(value, old)) {
            return false;
        }
        if (value instanceof Content.Text text
                && span.get().syntax() == Span.Syntax.CSV
                && ValueText.needsGuard(text.text())) {
            guarded.add(row + ", " + column);
        }
        edits.add(new Edit(span.get(), valueText.of(value, span.get(), old instanceof Value.Amount), at, value));
        changes.add(new Change(
                row,
                column,
                old instanceof Value.Amount amount
                        ? Numbers.plain(amount.number().toDouble())
                        : ((Value.Text) old).text(),
                plain(value)));
        return true;
    }

    private Optional<Span> spanOf(int row, int column) {
        return match.span(file, held.lines().get(row), column);
    }

    private boolean isWhole(int column) {
        Value.DataTable data = held.dataTable();
        return wholeColumns.computeIfAbsent(
                column,
                absent -> data.numbersIn(column).findAny().isPresent()
                        && data.numbersIn(column).allMatch(Rational::isWhole)
                        && IntStream.range(0, data.rows().size())
                                .filter(row -> data.cell(row, column) instanceof Value.Amount)
                                .allMatch(row -> spanOf(row, column)
                                        .map(valueText::isWrittenWhole)
                                        .orElse(true)));
    }

    private static boolean isSame(Content content, Value cell) {
        if (content instanceof Content.Quantity number && cell instanceof Value.Amount amount) {
            return number.value() == amount.number().toDouble()
                    || Numbers.plain(number.value())
                            .equals(Numbers.plain(amount.number().toDouble()));
        }
        return !(content instanceof Content.Empty empty && empty.unreached())
                && plain(content)
                        .equals(
                                cell instanceof Value.Text text
                                        ? text.text()
                                        : ((Value.Amount) cell).number().toString());
    }

    private static String plain(Content content) {
        return content instanceof Content.Quantity number
                ? Numbers.plain(number.value())
                : content instanceof Content.Text text ? text.text() : "";
    }

    public List<Change> changes() {
        return List.copyOf(changes);
    }

    /** The rows and fields that the file lacks, which cannot be written. Empty if there are none. */
    public Optional<String> missing() {
        return Optional.of(Stream.of(
                                missingRows.isEmpty()
                                        ? ""
                                        : "the file has no " + (missingRows.size() == 1 ? "row " : "rows ")
                                                + TableMatch.quoted(missingRows),
                                missingFields.isEmpty()
                                        ? ""
                                        : "the file has no field for " + TableMatch.quoted(missingFields))
                        .filter(part -> !part.isEmpty())
                        .collect(joining(", and ")))
                .filter(text -> !text.isEmpty());
    }

    /** The numbers with decimals that would go where the file has only whole numbers. Empty if there are none. */
    public Optional<String> notWhole() {
        return Optional.of(notWhole)
                .filter(all -> !all.isEmpty())
                .map(all -> "the file has only whole numbers in that column, but " + all.get(0)
                        + (all.size() == 1
                                ? ""
                                : " (and " + Numbers.count(all.size() - 1, "other value has", "other values have")
                                        + " decimals too)"));
    }

    /** What else the designer should know before writing. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        List<String> unwritten = table.columns().stream()
                .map(Column::id)
                .filter(id -> held.dataTable().column(id) < 0
                        && !id.equalsIgnoreCase(held.dataTable().key()))
                .toList();
        if (!unwritten.isEmpty()) {
            notes.add("Not written, since the file has no such column: " + TableMatch.quoted(unwritten));
        }
        int others = held.dataTable().rows().size() - (table.rows().size() - missingRows.size());
        if (others > 0) {
            notes.add(Numbers.count(
                    others,
                    "row of the file is not in the table, and stays as it is",
                    "rows of the file are not in the table, and stay as they are"));
        }
        if (!guarded.isEmpty()) {
            notes.add("Written with an apostrophe in front, since a spreadsheet would run the text as a formula: "
                    + TableMatch.quoted(guarded));
        }
        if (Sheet.visible(file.sheets()).size() > 1 || match.reading().sheet().hidden()) {
            notes.add("Only the list " + Names.quote(match.reading().sheet().name()) + " is changed");
        }
        if (!undone.isEmpty()) {
            notes.add("Changed in the file since the table was imported, and now changed back: "
                    + TableMatch.quoted(undone) + ". To keep the file's values, reload the table first");
        }
        return notes;
    }

    /** The patched file. It is read again first, to be sure that it holds the new values and that no other has moved. */
    public TableFile patched() {
        if (edits.isEmpty()) {
            return file;
        }
        StringBuilder text = new StringBuilder();
        int copied = 0;
        Span last = new Span(-1, -1, Span.Syntax.CSV);
        for (Edit edit : edits.stream()
                .sorted(Comparator.comparingInt((Edit each) -> each.span().start())
                        .thenComparingInt(each -> each.span().before().length()))
                .toList()) {
            // Several cells that one short row lacks share the separators in front of them.
            int written = last.end() == edit.span().start() ? last.before().length() : 0;
            text.append(file.text(), copied, edit.span().start())
                    .append(edit.span().before().substring(written))
                    .append(edit.text());
            copied = edit.span().end();
            last = edit.span();
        }
        try {
            TableFile patched = file.withText(
                    text.append(file.text(), copied, file.text().length()).toString());
            check(patched);
            return patched;
        } catch (BadInputException e) {
            throw e.at(file.path() + " cannot be patched safely, and was left as it is");
        }
    }

    private void check(TableFile patched) {
        DataTableImport reading = match.reading();
        Sheet sheet = Names.<Sheet>find(reading.sheet().name(), patched.sheets(), Sheet::name)
                .orElseThrow(() -> new BadInputException("the table would no longer be found in it"));
        Map<Integer, Sheet.SheetRow> lines = (match.turned() ? sheet.turned() : sheet)
                .lines().stream().collect(Collectors.toMap(Sheet.SheetRow::number, line -> line));
        // The same lines are read as before, even if a row of totals no longer adds up.
        List<Sheet.SheetRow> same = Stream.concat(
                        Stream.of(reading.sheet().lines().get(reading.header())), held.lines().stream())
                .flatMap(line -> Stream.ofNullable(lines.get(line.number())))
                .toList();
        Value.DataTable after = new DataTableImport(
                        new Sheet(
                                sheet.name(), same, sheet.origin(), false, List.of(), Set.of(Sheet.Option.KEEP_TOTALS)),
                        0,
                        reading.names(),
                        reading.columns())
                .read()
                .dataTable();
        if (!after.hasShapeOf(held.dataTable())) {
            throw new BadInputException("its rows would change");
        }
        Map<Position, Content> written = edits.stream().collect(Collectors.toMap(Edit::inFile, Edit::value));
        for (int row = 0; row < after.rows().size(); row++) {
            for (int column = 0; column < after.columns().size(); column++) {
                Content wanted = written.get(new Position(row, column));
                Value now = after.cell(row, column);
                if (wanted == null ? !readsAlike(now, held.dataTable().cell(row, column)) : !isSame(wanted, now)) {
                    throw new BadInputException(after.rows().get(row).name() + ", "
                            + after.columns().get(column) + " would be read back as "
                            + Names.quote(DataCellText.of(now)));
                }
            }
        }
    }

    /** A quoted "12" is read as text once other text has joined its column. */
    private static boolean readsAlike(Value one, Value other) {
        return one.equals(other)
                || DataCellText.read(DataCellText.of(one).replaceFirst("^'", ""))
                        .equals(DataCellText.read(DataCellText.of(other).replaceFirst("^'", "")));
    }
}
