package levelwright.files.sheets;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.table.Format;

/** The rows and numbers under a header, read by the same rules for lists, data tables, overlays and targets. */
final class TableReader {

    private final Sheet sheet;
    private final int header;
    private final SheetNumbers numbers;
    private final List<Sheet.SheetRow> rows;
    private final List<Sheet.Note> notes = new ArrayList<>();
    private final Optional<Sheet.SheetRow> units;

    /** For each column whose cells were converted, the first example. */
    private final Map<Integer, Sheet.Note> conversions = new TreeMap<>();

    /**
     * Sets aside the rows that are not data.
     *
     * @param header its index among the sheet's lines, or −1
     * @param keys the column that names each row, or −1
     * @param columns the other columns that are read as numbers
     */
    TableReader(Sheet sheet, int header, int keys, List<Integer> columns) {
        this.sheet = sheet;
        this.header = header;
        sheet.notes().forEach(this::note);
        if (sheet.isRecords()) {
            rows = sheet.under(header);
            units = Optional.empty();
            numbers = new SheetNumbers(sheet, List.of(), List.of());
            return;
        }
        if (sheet.hidden()) {
            note("The sheet " + Names.quote(sheet.name()) + " is hidden in the workbook");
        }
        List<Sheet.SheetRow> above = sheet.lines().subList(0, Math.max(0, header));
        noteRows("Left out, since above the header: ", filter(above, Sheet.SheetRow::isData));
        List<Sheet.SheetRow> body = sheet.under(header);
        if (header >= 0 && !sheet.lines().get(header).hasNumber()) {
            List<Sheet.Field> headings = sheet.lines().get(header).entries();
            body = without(
                    body,
                    "Left out, as a repeat of the header: ",
                    filter(body, row -> row.entries().equals(headings)));
        }
        units = body.stream().findFirst().filter(row -> header >= 0 && isUnits(row, keys, columns));
        body = without(body, "Taken as the columns' units: ", units.stream().toList());
        // Keys such as 5 and 1.500 say how numbers are written too, but names do not.
        boolean numbered =
                keys >= 0 && filter(body, row -> row.get(keys).startsAsNumber()).size() * 2 >= body.size();
        numbers = new SheetNumbers(sheet, body, numbered ? Lists.concat(List.of(keys), columns) : columns);
        if (!sheet.options().contains(Sheet.Option.KEEP_TOTALS)) {
            TotalRows found = new TotalRows(body, keys, numbered, columns, numbers);
            noteRows("Left out, as a total of other rows: ", found.totals(), Sheet.Note.Topic.TOTALS_LEFT_OUT);
            body = without(body, found.totals());
            noteRows("May be a total, but is imported: ", found.doubtful());
        }
        List<Sheet.SheetRow> hidden = filter(body, Sheet.SheetRow::hidden);
        if (sheet.options().contains(Sheet.Option.SKIP_HIDDEN_ROWS)) {
            body = without(body, "Left out, since hidden in the workbook: ", hidden);
        } else {
            noteRows("Hidden in the workbook, but imported: ", hidden);
        }
        rows = body;
    }

    /** A row of units under the header has no name and no number, and says something of a column of numbers. */
    private static boolean isUnits(Sheet.SheetRow row, int keys, List<Integer> columns) {
        return keys >= 0
                && row.get(keys).text().matches("[-–—]?|\\(.*\\)|\\[.*]")
                && row.entries().stream().noneMatch(cell -> cell.startsAsNumber() || cell.kind() != Sheet.Kind.TEXT)
                && columns.stream().anyMatch(row::has);
    }

    /** A column's heading, with its unit in brackets if a row of units gives one. */
    String heading(int column) {
        return sheet.heading(header, column)
                + units.map(row -> " (" + row.get(column).text() + ")").orElse("");
    }

    List<Sheet.SheetRow> rows() {
        return rows;
    }

    /** What was set aside, and how the cells that have been read so far were converted. */
    List<Sheet.Note> notes() {
        return Lists.concat(notes, conversions.values());
    }

    /** A cell's number, or a refusal that names the cell. */
    Rational numberAt(Sheet.SheetRow row, int column, NumberUnit unit) {
        try {
            return number(row, column, unit);
        } catch (BadInputException e) {
            throw e.at(row.cell(column));
        }
    }

    private Rational number(Sheet.SheetRow row, int column, NumberUnit unit) {
        Sheet.Field cell = row.get(column);
        Rational number = numbers.read(cell, column, unit);
        boolean percentage = SheetNumbers.isPercentage(cell);
        if (unit.chance()) {
            return chance(cell, column, number);
        }
        if (!number.isWhole() && numbers.isGuessed(cell)) {
            noteConversion(column, () -> "the point in " + Names.quote(cell.text()) + " was read as a decimal point");
        }
        if (percentage && !unit.symbol().equals("%")) {
            noteConversion(cell, column, number, "");
        } else if (unit.time().isPresent()) {
            return time(cell, column, number, unit.time().get());
        }
        return number;
    }

    /** A data table's column: numbers, texts and blanks. Text among numbers is noted. */
    List<Value> dataIn(int column, String title) {
        // A long column repeats a few values, which are then read once and held once.
        Map<Sheet.Field, Value> known = new HashMap<>();
        List<Value> cells = rows.stream()
                .map(row -> known.computeIfAbsent(row.get(column), cell -> dataAt(row, column)))
                .toList();
        if (cells.stream().anyMatch(Value.Amount.class::isInstance)) {
            List<Sheet.SheetRow> texts = IntStream.range(0, cells.size())
                    .filter(row -> cells.get(row) instanceof Value.Text
                            && !rows.get(row).get(column).text().isEmpty())
                    .mapToObj(rows::get)
                    .toList();
            // A date among numbers is a fraction that a spreadsheet has spoilt, and reading it as a number says so.
            texts.stream()
                    .filter(row -> !sheet.isRecords() && SheetNumbers.isDate(row.get(column)))
                    .forEach(row -> numberAt(row, column, NumberUnit.PLAIN));
            if (!texts.isEmpty()) {
                note("The column " + Names.quote(title)
                        + " mixes numbers and text. Kept as text: "
                        + Names.brief(texts.stream()
                                .map(row -> Names.quote(row.get(column).text()) + " in " + row.cell(column))
                                .toList()));
            }
        } else if (!sheet.isRecords()) {
            rows.stream()
                    .filter(row -> SheetNumbers.isDate(row.get(column)))
                    .findFirst()
                    .ifPresent(
                            row -> note(
                                    Names.quote(row.get(column).text()) + " in " + row.cell(column)
                                            + " looks like a date, and its column was kept as text. If a fraction such as 1/2 was meant, type it again as 0.5"));
        }
        return cells;
    }

    private Value dataAt(Sheet.SheetRow row, int column) {
        Sheet.Field cell = row.get(column);
        if (cell.text().isEmpty()) {
            return cell.equals(Sheet.Field.ABSENT) ? Value.DataTable.ABSENT : Value.DataTable.BLANK;
        }
        if (cell.kind() == Sheet.Kind.STRING
                || (cell.kind() == Sheet.Kind.TEXT
                        && !cell.startsAsNumber()
                        && !cell.text().matches("['%][-+]?\\d.*"))) {
            return new Value.Text(cell.unguarded());
        }
        try {
            Rational number = numberAt(row, column, dataUnit(cell, column));
            return sheet.isRecords() && !DataTableParameter.isLegal(number)
                    ? new Value.Text(cell.text())
                    : new Value.Amount(number);
        } catch (BadInputException e) {
            if (cell.kind() == Sheet.Kind.ERROR || SheetNumbers.hasTwoReadings(cell)) {
                throw e;
            }
            return new Value.Text(cell.unguarded());
        }
    }

    /** A data table has no units, so a time is kept in the unit that its heading names. Failing that, 4:30 is hours. */
    private NumberUnit dataUnit(Sheet.Field cell, int column) {
        if (cell.kind() == Sheet.Kind.NUMBER
                || Durations.seconds(cell.text(), true).isEmpty()) {
            return NumberUnit.PLAIN;
        }
        // "30m" may as well be metres.
        Optional<ChronoUnit> usual =
                cell.text().matches("(?i).*[:h].*") ? Optional.of(ChronoUnit.HOURS) : Optional.empty();
        return new NumberUnit(
                "", false, false, NumberUnit.timeIn(heading(column)).or(() -> usual));
    }

    /** A cell that is not empty, as the value of a list's field. */
    Value value(Sheet.SheetRow row, int column, Scalar field) {
        if (!(field instanceof NumberParameter parameter)) {
            return field.parse(row.get(column).requireValue().unguarded());
        }
        Value value = new Value.Amount(number(row, column, NumberUnit.of(parameter)));
        parameter.check(value);
        return value;
    }

    /** Notes the columns that hold something and are not used. */
    void noteUnused(IntPredicate used) {
        List<String> unused = new ArrayList<>();
        for (int column :
                sheet.columns(each -> !used.test(each) && rows.stream().anyMatch(row -> row.has(each)))) {
            String heading = sheet.heading(header, column);
            String inBrackets = heading.isEmpty() ? "" : " (" + Names.quote(heading) + ")";
            unused.add(sheet.isRecords() ? Names.quote(heading) : Sheet.letter(column) + inBrackets);
        }
        if (!unused.isEmpty()) {
            note("Left out: column " + Names.brief(unused));
        }
    }

    void note(String text) {
        note(new Sheet.Note(text));
    }

    void note(Sheet.Note note) {
        notes.add(note);
    }

    private Rational chance(Sheet.Field cell, int column, Rational number) {
        boolean inPercent = !SheetNumbers.isPercentage(cell)
                && (sheet.options().contains(Sheet.Option.CHANCES_IN_PERCENT)
                        || heading(column).matches("(?is).*(%|percent).*"));
        Rational chance = inPercent ? number.dividedBy(Rational.of(100)) : number;
        if (Math.abs(chance.toDouble()) > 1) {
            throw new BadInputException(
                    inPercent || SheetNumbers.isPercentage(cell) || Math.abs(chance.toDouble()) > 100
                            ? Names.quote(cell.text()) + " is a chance of more than 100%"
                            : Names.quote(cell.text()) + " is a chance above 1. Is " + number + "% meant? Then write "
                                    + number + "% or " + number.dividedBy(Rational.of(100))
                                    + ", or put % in the column's header");
        }
        if (inPercent) {
            noteConversion(cell, column, number, "%");
        }
        return chance;
    }

    /** A plain number under "Minutes" is converted where hours are wanted. */
    private Rational time(Sheet.Field cell, int column, Rational number, ChronoUnit wanted) {
        boolean plain = Durations.seconds(cell.text(), true).isEmpty();
        ChronoUnit given = plain ? NumberUnit.timeIn(heading(column)).orElse(wanted) : wanted;
        Rational time = number.times(given.getDuration().toSeconds())
                .dividedBy(Rational.of(wanted.getDuration().toSeconds()));
        if (!plain || given != wanted) {
            noteConversion(cell, column, time, " " + Names.fold(wanted.toString()));
        }
        return time;
    }

    private void noteConversion(Sheet.Field cell, int column, Rational number, String unit) {
        noteConversion(
                column, () -> Names.quote(cell.text()) + " was read as " + Format.EXACT.show(number.toDouble()) + unit);
    }

    private void noteConversion(int column, Supplier<String> what) {
        conversions.computeIfAbsent(
                column, key -> new Sheet.Note("In column " + Sheet.letter(column) + ", " + what.get()));
    }

    private List<Sheet.SheetRow> without(List<Sheet.SheetRow> all, String reason, List<Sheet.SheetRow> leftOut) {
        noteRows(reason, leftOut);
        return without(all, leftOut);
    }

    private static List<Sheet.SheetRow> without(List<Sheet.SheetRow> all, List<Sheet.SheetRow> leftOut) {
        Set<Integer> gone = leftOut.stream().map(Sheet.SheetRow::number).collect(Collectors.toSet());
        return gone.isEmpty() ? all : filter(all, row -> !gone.contains(row.number()));
    }

    private static List<Sheet.SheetRow> filter(List<Sheet.SheetRow> rows, Predicate<Sheet.SheetRow> kept) {
        return rows.stream().filter(kept).toList();
    }

    private void noteRows(String reason, List<Sheet.SheetRow> noted) {
        noteRows(reason, noted, Sheet.Note.Topic.OTHER);
    }

    private void noteRows(String reason, List<Sheet.SheetRow> noted, Sheet.Note.Topic topic) {
        if (!noted.isEmpty()) {
            List<String> names = noted.stream()
                    .map(row -> row.number()
                            + (row.has(0) ? " (" + Names.quote(row.get(0).text()) + ")" : ""))
                    .toList();
            note(new Sheet.Note(reason + (noted.size() == 1 ? "row " : "rows ") + Names.brief(names), topic));
        }
    }
}
