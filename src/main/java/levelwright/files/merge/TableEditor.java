package levelwright.files.merge;

import static levelwright.files.merge.TableVersions.content;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lazy;
import levelwright.core.Names;
import levelwright.files.data.DataText;
import levelwright.files.data.TableFile;
import levelwright.files.formats.ValueStyle;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.DataCellText;
import levelwright.parameter.Value;
import levelwright.table.Content;
import levelwright.table.Position;

/** Changes cells of the table in a file. Each keeps its kind and style, and the result is read again before it is trusted. */
final class TableEditor {
    private record Edited(TableFile file, Value.DataTable table) {}

    private final TableFile file;
    private final TableMatch match;
    private final DataTableImport.Result held;
    private final TableVersions versions;
    private final Map<DataText, BiFunction<Content, ValueStyle, String>> writers = new HashMap<>();
    private final List<TableFile.Edit> edits = new ArrayList<>();
    private final Map<Position, Content> values = new HashMap<>();
    private final Map<Integer, List<ValueStyle>> styles = new HashMap<>();
    private final Map<Integer, Boolean> wholeColumns = new HashMap<>();
    private final List<String> guarded = new ArrayList<>();
    private final Lazy<Edited> edited = new Lazy<>(this::edit);

    TableEditor(TableFile file, LinkedTable table) {
        if (file.isWorkbook()) {
            throw new BadInputException(
                    "values can be written only into text files; to change a workbook, open the workbook itself");
        }
        this.file = file;
        match = TableMatch.find(file, table);
        held = match.read(table.rows());
        versions = TableVersions.of(table, match.reading(), held);
    }

    TableVersions versions() {
        return versions;
    }

    /** As the file has it, before any change. */
    Value.DataTable table() {
        return held.dataTable();
    }

    Content get(Position at) {
        return content(table().cell(at.row(), at.column()));
    }

    /** Whether the file has a field for it. */
    boolean contains(Position at) {
        return place(at).isPresent();
    }

    /** Whether the file writes all the column's numbers as whole ones. */
    boolean isWhole(int column) {
        return wholeColumns.computeIfAbsent(column, first -> {
            List<ValueStyle> numbers = stylesIn(column)
                    .filter(style -> style.kind() == ValueStyle.Kind.NUMBER)
                    .toList();
            return !numbers.isEmpty() && numbers.stream().allMatch(ValueStyle::isWhole);
        });
    }

    /** Gives the value as the file will spell it. */
    Content set(Position at, Content wanted) {
        TableFile.Place place = place(at).orElseThrow();
        if (!place.span().refusal().isEmpty()) {
            throw new BadInputException(place.span().refusal());
        }
        ValueStyle style = styleFor(at, wanted);
        Content value = style.spelled(wanted);
        String text = writers.computeIfAbsent(
                        place.file(), own -> file.writer(match.reading().sheet(), own))
                .apply(value, style);
        if (!match.reading().sheet().isRecords()
                && text.matches("(?s)\"?'.*")
                && !value.plain().startsWith("'")) {
            guarded.add(table().rows().get(at.row()).name() + ", "
                    + table().columns().get(at.column()));
        }
        edits.add(new TableFile.Edit(place, text));
        values.put(at, value);
        return value;
    }

    /** The cell's own, unless it is empty or another cell of its column shows how this kind of value is written. */
    private ValueStyle styleFor(Position at, Content wanted) {
        List<ValueStyle> known = new ArrayList<>(List.of(style(at)));
        if (wanted instanceof Content.Empty || known.get(0).accepts(wanted)) {
            return known.get(0);
        }
        known.addAll(styles.computeIfAbsent(at.column(), column -> {
            Set<ValueStyle.Kind> seen = EnumSet.noneOf(ValueStyle.Kind.class);
            return stylesIn(column)
                    .filter(style -> !style.written().isEmpty() && seen.add(style.kind()))
                    .toList();
        }));
        known.removeIf(style -> style.kind() == ValueStyle.Kind.EMPTY);
        ValueStyle nearest = known.isEmpty() ? ValueStyle.first(wanted) : known.get(0);
        return known.stream()
                .filter(style -> style.kind() == ValueStyle.Kind.of(wanted))
                .findFirst()
                .orElse(nearest);
    }

    private Stream<ValueStyle> stylesIn(int column) {
        return IntStream.range(0, table().rows().size()).mapToObj(row -> style(new Position(row, column)));
    }

    private ValueStyle style(Position at) {
        return new ValueStyle(place(at).map(TableFile.Place::text).orElse(""), get(at));
    }

    private Optional<TableFile.Place> place(Position at) {
        return match.place(file, held.lines().get(at.row()), at.column());
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        DataPatch.note(
                notes,
                "Written with an apostrophe in front, since a spreadsheet would run the text as a formula: ",
                guarded);
        Sheet sheet = match.reading().sheet();
        if (!sheet.isGathered() && (Sheet.visible(file.sheets()).size() > 1 || sheet.hidden())) {
            notes.add("Only the list " + Names.quote(match.reading().sheet().name()) + " is changed");
        }
        return notes;
    }

    /** Ask only once every cell is set. */
    TableFile edited() {
        return edited.get().file();
    }

    /** Likewise. */
    Value editedCell(Position at) {
        return edited.get().table().cell(at.row(), at.column());
    }

    private Edited edit() {
        if (edits.isEmpty()) {
            return new Edited(file, table());
        }
        return BadInputException.withPlace(file.path() + " cannot be patched safely, and was left as it is", () -> {
            TableFile patched = file.with(edits);
            Value.DataTable after = reread(patched);
            check(after);
            return new Edited(patched, after);
        });
    }

    private Value.DataTable reread(TableFile patched) {
        DataTableImport reading = match.reading();
        Sheet sheet = Names.<Sheet>find(reading.sheet().name(), patched.sheets(), Sheet::name)
                .orElseThrow(() -> new BadInputException("the table would no longer be found in it"));
        Map<Integer, Sheet.SheetRow> lines = (match.transposed() ? sheet.transposed() : sheet)
                .lines().stream().collect(Collectors.toMap(Sheet.SheetRow::number, line -> line));
        // The same lines are read as before, even if a row of totals no longer adds up.
        List<Sheet.SheetRow> same = Stream.concat(
                        Stream.of(reading.sheet().lines().get(reading.header())), held.lines().stream())
                .flatMap(line -> Stream.ofNullable(lines.get(line.number())))
                .toList();
        Sheet again = sheet.withLines(same).with(Set.of(Sheet.Option.KEEP_TOTALS));
        return new DataTableImport(again, 0, reading.names(), reading.columns())
                .read()
                .dataTable();
    }

    /** It must hold the new values, and no other may have moved. */
    private void check(Value.DataTable after) {
        // An item's key comes from one of its texts, which may be among the new values.
        boolean same = match.reading().sheet().isGathered()
                ? after.columns().equals(table().columns())
                        && after.rows().size() == table().rows().size()
                : after.hasShapeOf(table());
        if (!same) {
            throw new BadInputException("its rows would change");
        }
        for (int row = 0; row < after.rows().size(); row++) {
            for (int column = 0; column < after.columns().size(); column++) {
                Content wanted = values.get(new Position(row, column));
                Value now = after.cell(row, column);
                if (wanted == null
                        ? !readsAlike(now, table().cell(row, column))
                        : !wanted.plain().equals(content(now).plain())) {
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
